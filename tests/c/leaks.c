// Players come and go, and the process returns to where it began.

#include "host.h"

#include <dirent.h>
#include <malloc.h>
#include <unistd.h>

// Mesa and the C library fill their caches in these.
enum { WARM_UP = 10 };
// What those may yet move by. A player holds a hundred times as much.
enum { HEAP_SLACK = 16 << 10 };

#ifdef __SANITIZE_ADDRESS__
extern size_t __sanitizer_get_current_allocated_bytes(void);
#endif

static size_t heap_bytes(void) {
#ifdef __SANITIZE_ADDRESS__
    return __sanitizer_get_current_allocated_bytes();
#else
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#endif
}

static int entries(const char *path) {
    DIR *folder = opendir(path);
    CHECK(folder != NULL);
    int count = 0;
    while (readdir(folder)) {
        count++;
    }
    closedir(folder);
    return count;
}

static int gl_objects(unsigned rounds) {
    int count = 0;
    for (GLuint name = 1; name < 64 * (WARM_UP + rounds); name++) {
        count += glIsTexture(name) + glIsBuffer(name) + glIsFramebuffer(name) +
                 glIsRenderbuffer(name) + glIsProgram(name) + glIsShader(name);
    }
    return count;
}

// Even rounds detach before they free, and free the other handles first.
static void play(unsigned round, const char *saves) {
    katagami_player_options options = usual_options();
    options.saves = saves;
    katagami_player *player = start(round % 4 < 2 ? GUEST : EXAMPLE_PACK, &options);
    katagami_mixer *mixer = NULL;
    katagami_remote *remote = NULL;
    const katagami_event *event = NULL;
    float samples[256];
    attach(player, KATAGAMI_BACKGROUND_OPAQUE);
    OK(katagami_player_open_mixer(player, 44100, &mixer));
    OK(katagami_player_new_remote(player, &remote));
    OK(katagami_remote_send_event(remote, "save"));
    OK(katagami_player_advance(player, 0.1));
    OK(katagami_player_draw(player, 0, 0));
    // This stands for the swap. Mesa keeps the textures of frames that were never finished.
    glFinish();
    OK(katagami_mixer_fill(mixer, samples, 256));
    OK(katagami_player_next_event(player, &event));
    CHECK(round > 0 || gl_objects(0) > 0);
    if (round % 2 == 0) {
        OK(katagami_player_detach_gl(player));
    } else {
        OK(katagami_player_free(player));
        player = NULL;
    }
    katagami_mixer_free(mixer);
    katagami_remote_free(remote);
    OK(katagami_player_free(player));
}

void test_leaks(unsigned rounds) {
    char saves[] = "saves-XXXXXX";
    CHECK(mkdtemp(saves) != NULL);
    // A thread that has been joined is still listed for a moment.
    usleep(100000);
    int threads = entries("/proc/self/task"), descriptors = entries("/proc/self/fd");
    for (unsigned round = 0; round < WARM_UP; round++) {
        play(round, saves);
    }
    size_t before = heap_bytes();
    for (unsigned round = 0; round < rounds; round++) {
        play(WARM_UP + round, saves);
    }
    size_t after = heap_bytes();
    printf("  %u players: the heap went from %zu to %zu bytes\n", rounds, before, after);
    CHECK(after <= before + HEAP_SLACK);
    CHECK(gl_objects(rounds) == 0);
    CHECK(entries("/proc/self/fd") == descriptors);
    for (int attempt = 0; entries("/proc/self/task") > threads; attempt++) {
        CHECK(attempt < 1000);
        usleep(1000);
    }
}
