// The host's functions, in place of an extension's native code.

#include "host.h"

#define DESCRIBE "org.example.Gauge.describe"

static void describe(void *user, const katagami_value *arguments, size_t count,
                     katagami_call *call) {
    katagami_player *player = (katagami_player *)user;
    GIVES(WRONG_STATE, katagami_player_step(player, 1));
    GIVES(WRONG_STATE, katagami_player_free(player));
    GIVES(INVALID_ARGUMENT, katagami_call_return(call, NULL));
    CHECK(count == 2);
    char text[32];
    snprintf(text, sizeof text, "%g of %s", arguments[1].number, arguments[0].text);
    katagami_value result = value_of(KATAGAMI_VALUE_TEXT);
    result.text = text;
    OK(katagami_call_return(call, &result));
}

static void refuse(void *user, const katagami_value *arguments, size_t count, katagami_call *call) {
    (void)user, (void)arguments, (void)count;
    OK(katagami_call_fail(call, "no gauge"));
}

typedef struct {
    katagami_remote *remote;
    const katagami_value *arguments;
    uint32_t id;
} watcher;

static void watch(void *user, const katagami_value *arguments, size_t count, katagami_call *call) {
    (void)call;
    watcher *self = (watcher *)user;
    CHECK(count == 1 && arguments[0].kind == KATAGAMI_VALUE_NUMBER);
    self->id = (uint32_t)arguments[0].number;
    OK(katagami_remote_call_back(self->remote, self->id, "onLevel", self->arguments));
}

static void call_back(katagami_player *player) {
    katagami_value level = value_of(KATAGAMI_VALUE_NUMBER);
    level.key = "level";
    level.number = 80;
    katagami_value reading = value_of(KATAGAMI_VALUE_MAP), list = value_of(KATAGAMI_VALUE_LIST);
    reading.items = &level;
    list.items = &reading;
    reading.count = list.count = 1;
    watcher self = {NULL, &list, 0};
    OK(katagami_player_new_remote(player, &self.remote));
    OK(katagami_player_set_function(player, "org.example.Gauge.watch", watch, &self));
    OK(katagami_player_send_event(player, "watch"));
    OK(katagami_player_step(player, 1));
    CHECK(heard("high 80;"));

    GIVES(INVALID_ARGUMENT, katagami_player_call_back(player, self.id, "onLevel", &reading));
    OK(katagami_player_call_back(player, self.id, "onLevel", &list));
    OK(katagami_remote_release_callback(self.remote, self.id));
    OK(katagami_player_step(player, 1));
    CHECK(heard("high 80;"));
    GIVES(NOT_FOUND, katagami_player_call_back(player, self.id, "onLevel", NULL));

    OK(katagami_player_send_event(player, "watch"));
    OK(katagami_player_release_callback(player, self.id));
    GIVES(NOT_FOUND, katagami_player_call_back(player, self.id, "onLevel", NULL));
    OK(katagami_player_set_function(player, "org.example.Gauge.watch", NULL, NULL));
    katagami_remote_free(self.remote);
}

void test_functions(void) {
    katagami_player_options options = usual_options();
    katagami_player *player = start(CALLER, &options);
    GIVES(INVALID_ARGUMENT, katagami_player_set_function(player, NULL, describe, player));
    OK(katagami_player_set_function(player, DESCRIBE, describe, player));
    OK(katagami_player_send_event(player, "describe"));
    CHECK(heard("2 of fox;"));
    OK(katagami_player_set_function(player, DESCRIBE, refuse, NULL));
    OK(katagami_player_send_event(player, "describe"));
    CHECK(heard("caught " DESCRIBE " failed: no gauge;"));
    OK(katagami_player_set_function(player, DESCRIBE, NULL, NULL));
    OK(katagami_player_send_event(player, "describe"));
    CHECK(heard(""));
    call_back(player);
    OK(katagami_player_free(player));
}
