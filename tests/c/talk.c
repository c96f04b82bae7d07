// Attributes, events, requests, and all of them from other threads.

#include "host.h"

#include <pthread.h>

static katagami_value text_value(const char *text) {
    katagami_value value = value_of(KATAGAMI_VALUE_TEXT);
    value.text = text;
    return value;
}

void test_attributes(void) {
    katagami_player *player = start_guest();
    katagami_value entries[2] = {value_of(KATAGAMI_VALUE_NUMBER), value_of(KATAGAMI_VALUE_BOOLEAN)};
    entries[0].key = "price";
    entries[0].number = 2.5;
    entries[1].key = "sold";
    entries[1].boolean = true;
    katagami_value items[4] = {text_value("\xe5\x9e\x8b\xe7\xb4\x99"), value_of(KATAGAMI_VALUE_MAP),
                               value_of(KATAGAMI_VALUE_NULL), value_of(KATAGAMI_VALUE_LIST)};
    items[1].items = entries;
    items[1].count = 2;
    katagami_value bag = value_of(KATAGAMI_VALUE_LIST), name = text_value("crab");
    bag.items = items;
    bag.count = 4;
    OK(katagami_player_set_attribute(player, "Bag", &bag));
    OK(katagami_player_set_attribute(player, "Name", &name));
    OK(katagami_player_send_event(player, "report"));
    CHECK(heard("crab 4 0 en;"));

    katagami_value *copy = NULL, *names = NULL;
    GIVES(NOT_FOUND, katagami_player_get_attribute(player, "Lives", &copy));
    CHECK(copy == NULL && error_mentions("Lives"));
    GIVES(NOT_FOUND, katagami_player_set_attribute(player, "Lives", &name));
    OK(katagami_player_get_attribute(player, "Bag", &copy));
    OK(katagami_player_get_attribute_names(player, &names));
    OK(katagami_player_free(player));

    CHECK(copy->kind == KATAGAMI_VALUE_LIST && copy->count == 4);
    CHECK(strcmp(copy->items[0].text, items[0].text) == 0);
    const katagami_value *map = &copy->items[1];
    CHECK(map->kind == KATAGAMI_VALUE_MAP && map->count == 2);
    CHECK(strcmp(map->items[0].key, "price") == 0 && map->items[0].number == 2.5);
    CHECK(map->items[1].kind == KATAGAMI_VALUE_BOOLEAN && map->items[1].boolean);
    CHECK(copy->items[2].kind == KATAGAMI_VALUE_NULL);
    CHECK(copy->items[3].kind == KATAGAMI_VALUE_LIST && copy->items[3].count == 0);
    CHECK(names->count == 4 && names->items[0].kind == KATAGAMI_VALUE_TEXT);
    katagami_value_free(copy);
    katagami_value_free(names);
}

static const katagami_event *next_event(katagami_player *player) {
    const katagami_event *event = NULL;
    OK(katagami_player_next_event(player, &event));
    return event;
}

static bool is(const katagami_event *event, katagami_event_kind kind, const char *words) {
    return event && event->kind == kind && strstr(event->text, words);
}

void test_events(void) {
    katagami_player *player = start_guest();
    CHECK(is(next_event(player), KATAGAMI_EVENT_SCENE_STARTED, "Main"));
    OK(katagami_player_watch_attribute(player, "Score", true));
    CHECK(next_event(player) == NULL);

    katagami_input jump = input_of(KATAGAMI_INPUT_KEY_DOWN, "Space");
    OK(katagami_player_input(player, &jump));
    OK(katagami_player_step(player, 1));
    OK(katagami_player_send_event(player, "fail"));
    const katagami_event *event = next_event(player);
    OK(katagami_player_step(player, 1));
    CHECK(is(event, KATAGAMI_EVENT_ATTRIBUTE_CHANGED, "Score") && event->value->number == 1);
    CHECK(is(next_event(player), KATAGAMI_EVENT_SCRIPT_ERROR, ".design:"));

    katagami_value seven = text_value("7");
    OK(katagami_player_watch_attribute(player, "Score", false));
    OK(katagami_player_set_attribute(player, "Score", &seven));
    CHECK(next_event(player) == NULL);
    OK(katagami_player_watch_attribute(player, NULL, true));
    OK(katagami_player_set_attribute(player, "Name", &seven));
    CHECK(is(next_event(player), KATAGAMI_EVENT_ATTRIBUTE_CHANGED, "Name"));
    OK(katagami_player_watch_attribute(player, NULL, false));
    OK(katagami_player_set_attribute(player, "Luck", &seven));

    GIVES(NOT_FOUND, katagami_player_switch_scene(player, "Nowhere"));
    OK(katagami_player_switch_scene(player, "Other"));
    OK(katagami_player_step(player, 1));
    CHECK(is(next_event(player), KATAGAMI_EVENT_SCENE_STARTED, "Other"));
    CHECK(next_event(player) == NULL && strcmp(info_of(player).scene, "Other") == 0);
    OK(katagami_player_free(player));

    katagami_player_options options = usual_options();
    options.scene = "Other";
    player = start(GUEST, &options);
    CHECK(strcmp(info_of(player).scene, "Other") == 0);
    OK(katagami_player_free(player));
}

static katagami_player *start_serving(void) {
    katagami_player_options options = usual_options();
    options.services = KATAGAMI_SERVICE_EXIT | KATAGAMI_SERVICE_WEB;
    return start(GUEST, &options);
}

static const katagami_request *request_after(katagami_player *player, const char *event) {
    const katagami_request *request = NULL;
    OK(katagami_player_send_event(player, event));
    OK(katagami_player_step(player, 1));
    OK(katagami_player_next_request(player, &request));
    return request;
}

static katagami_answer success(const katagami_request *request, const char *text) {
    DEFAULTS(katagami_answer, answer);
    answer.kind = KATAGAMI_ANSWER_SUCCEEDED;
    answer.id = request->id;
    answer.texts[0] = text;
    return answer;
}

void test_requests(void) {
    katagami_player *player = start_guest();
    CHECK(request_after(player, "quit") == NULL);
    OK(katagami_player_free(player));

    // The exit block only asks, and both we and the game go on.
    player = start_serving();
    const katagami_request *request = request_after(player, "quit");
    CHECK(request && request->kind == KATAGAMI_REQUEST_EXIT && request->id == 0);

    request = request_after(player, "fetch");
    CHECK(request && request->kind == KATAGAMI_REQUEST_WEB_GET && request->id != 0);
    CHECK(strcmp(request->texts[0], "https://example.org/news") == 0 && !*request->texts[2]);
    katagami_answer answer = success(request, "rain");
    OK(katagami_player_answer(player, &answer));
    GIVES(NOT_FOUND, katagami_player_answer(player, &answer));
    OK(katagami_player_step(player, 1));
    CHECK(heard("got rain;") && info_of(player).steps == 3);
    OK(katagami_player_free(player));
}

enum { THREADS = 4, COMMANDS = 200 };

static void *use_remote(void *user) {
    const katagami_remote *remote = (const katagami_remote *)user;
    katagami_value name = text_value("crab");
    for (int count = 0; count < COMMANDS; count++) {
        katagami_value *value = NULL;
        OK(katagami_remote_set_attribute(remote, "Name", &name));
        OK(katagami_remote_get_attribute(remote, "Bag", &value));
        CHECK(value->count == 1);
        katagami_value_free(value);
    }
    GIVES(NOT_FOUND, katagami_remote_switch_scene(remote, "Nowhere"));
    CHECK(error_mentions("Nowhere"));
    return NULL;
}

void test_remote(void) {
    katagami_player *player = start_serving();
    katagami_remote *remote = NULL;
    OK(katagami_player_new_remote(player, &remote));
    GIVES(NOT_FOUND, katagami_player_switch_scene(player, "Elsewhere"));
    pthread_t threads[THREADS];
    for (int index = 0; index < THREADS; index++) {
        CHECK(pthread_create(&threads[index], NULL, use_remote, remote) == 0);
    }
    for (int count = 0; count < COMMANDS; count++) {
        OK(katagami_player_step(player, 1));
    }
    for (int index = 0; index < THREADS; index++) {
        CHECK(pthread_join(threads[index], NULL) == 0);
    }
    CHECK(error_mentions("Elsewhere"));

    katagami_answer answer = success(request_after(player, "fetch"), "sun");
    katagami_input touch = input_of(KATAGAMI_INPUT_POINTER_DOWN, NULL);
    touch.x = 100;
    resize(player, 800, 480);
    OK(katagami_remote_send_event(remote, "report"));
    OK(katagami_remote_input(remote, &touch));
    OK(katagami_remote_answer(remote, &answer));
    CHECK(heard(""));
    OK(katagami_player_step(player, 1));
    CHECK(heard("crab 1 0 en;touch 0 10 0;got sun;"));
    OK(katagami_remote_switch_scene(remote, "Other"));
    OK(katagami_player_step(player, 1));
    CHECK(strcmp(info_of(player).scene, "Other") == 0);

    OK(katagami_player_free(player));
    GIVES(WRONG_STATE, katagami_remote_send_event(remote, "report"));
    katagami_remote_free(remote);
}
