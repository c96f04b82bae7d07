// Two games side by side in one SDL2 window, with drawing of the app's own around them.

#include <katagami.h>

#include <SDL.h>
#include <SDL_opengles2.h>
#include <stdio.h>
#include <stdlib.h>

enum { PANES = 2, MARGIN = 16, BORDER = 4, BAR_HEIGHT = 12, FULL_SCORE = 700 };

typedef struct {
    katagami_player *player;
    SDL_Rect area; // In pixels from the bottom left, as GL counts.
    double score;
} pane;

typedef struct {
    SDL_Window *window;
    pane panes[PANES];
    pane *active;
    bool quitting;
} app;

static void check(katagami_status status) {
    if (status != KATAGAMI_STATUS_OK) {
        fprintf(stderr, "two-games: %s\n", katagami_last_error());
        exit(EXIT_FAILURE);
    }
}

static void print_line(void *path, const char *line) {
    printf("%s: %s\n", (const char *)path, line);
}

static void *load_gl(void *user, const char *name) {
    (void)user;
    return SDL_GL_GetProcAddress(name);
}

static katagami_player *start(char *path) {
    katagami_game *game = NULL;
    katagami_player *player = NULL;
    katagami_player_options options = {.size = sizeof options,
                                       .log = print_line,
                                       .log_user = path,
                                       .services = KATAGAMI_SERVICE_EXIT};
    katagami_gl_options gl = {.size = sizeof gl, .loader = load_gl};
    check(katagami_game_open(path, &game));
    check(katagami_player_new(game, &options, &player));
    katagami_game_free(game);
    check(katagami_player_attach_gl(player, &gl));
    check(katagami_player_open_sound_device(player));
    check(katagami_player_watch_attribute(player, "Score", true));
    return player;
}

static void lay_out(app *self) {
    int width = 0, height = 0;
    SDL_GL_GetDrawableSize(self->window, &width, &height);
    for (int index = 0; index < PANES; index++) {
        SDL_Rect *area = &self->panes[index].area;
        area->w = SDL_max(1, (width - MARGIN) / PANES - MARGIN);
        area->h = SDL_max(1, height - 3 * MARGIN - BAR_HEIGHT);
        area->x = MARGIN + index * (area->w + MARGIN);
        area->y = 2 * MARGIN + BAR_HEIGHT;
        katagami_surface surface = {
            .size = sizeof surface, .width = (uint32_t)area->w, .height = (uint32_t)area->h};
        check(katagami_player_resize(self->panes[index].player, &surface));
    }
}

static void tell(const pane *to, katagami_input input) {
    input.size = sizeof input;
    check(katagami_player_input(to->player, &input));
}

// SDL gives the mouse in points, which on a dense display are larger than pixels.
static void point(app *self, katagami_input_kind kind, int x, int y) {
    int width = 1, pixel_width = 1;
    SDL_GetWindowSize(self->window, &width, NULL);
    SDL_GL_GetDrawableSize(self->window, &pixel_width, NULL);
    double density = (double)pixel_width / width;
    pane *under = &self->panes[SDL_clamp(x * PANES / width, 0, PANES - 1)];
    if (kind == KATAGAMI_INPUT_POINTER_DOWN && under != self->active) {
        tell(self->active, (katagami_input){.kind = KATAGAMI_INPUT_RELEASE_ALL});
        self->active = under;
    }
    tell(self->active, (katagami_input){.kind = kind,
                                        .x = x * density - self->active->area.x,
                                        .y = y * density - MARGIN});
}

static void press(const app *self, katagami_input_kind kind, SDL_Scancode key) {
    static const char *const names[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_LEFT] = "ArrowLeft", [SDL_SCANCODE_RIGHT] = "ArrowRight",
        [SDL_SCANCODE_UP] = "ArrowUp",     [SDL_SCANCODE_DOWN] = "ArrowDown",
        [SDL_SCANCODE_SPACE] = "Space",    [SDL_SCANCODE_RETURN] = "Enter",
        [SDL_SCANCODE_ESCAPE] = "Escape",
    };
    char letter[] = {'K', 'e', 'y', (char)('A' + key - SDL_SCANCODE_A), 0};
    const char *name = key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z ? letter : names[key];
    if (name) {
        tell(self->active, (katagami_input){.kind = kind, .text = name});
    }
}

static void handle(app *self, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        self->quitting = true;
        break;
    case SDL_WINDOWEVENT:
        lay_out(self);
        break;
    case SDL_MOUSEBUTTONDOWN:
        point(self, KATAGAMI_INPUT_POINTER_DOWN, event->button.x, event->button.y);
        break;
    case SDL_MOUSEBUTTONUP:
        point(self, KATAGAMI_INPUT_POINTER_UP, event->button.x, event->button.y);
        break;
    case SDL_MOUSEMOTION:
        point(self, KATAGAMI_INPUT_POINTER_MOVE, event->motion.x, event->motion.y);
        break;
    case SDL_KEYDOWN:
        press(self, KATAGAMI_INPUT_KEY_DOWN, event->key.keysym.scancode);
        break;
    case SDL_KEYUP:
        press(self, KATAGAMI_INPUT_KEY_UP, event->key.keysym.scancode);
        break;
    default:
        break;
    }
}

static void hear(app *self, pane *to) {
    const katagami_event *event = NULL;
    while (check(katagami_player_next_event(to->player, &event)), event) {
        if (event->kind == KATAGAMI_EVENT_ATTRIBUTE_CHANGED) {
            to->score = event->value->number;
        } else if (event->kind == KATAGAMI_EVENT_SCRIPT_ERROR) {
            fprintf(stderr, "%s\n", event->text);
        }
    }
    const katagami_request *request = NULL;
    while (check(katagami_player_next_request(to->player, &request)), request) {
        self->quitting |= request->kind == KATAGAMI_REQUEST_EXIT;
    }
}

static void fill(SDL_Rect area, float red, float green, float blue) {
    glScissor(area.x, area.y, area.w, area.h);
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

// The scissor test stays on throughout, since the games leave our GL state as they find it.
static void draw(const app *self) {
    SDL_Rect whole = {0, 0, 0, 0};
    SDL_GL_GetDrawableSize(self->window, &whole.w, &whole.h);
    fill(whole, 0.10f, 0.13f, 0.22f);
    SDL_Rect area = self->active->area;
    fill((SDL_Rect){area.x - BORDER, area.y - BORDER, area.w + 2 * BORDER, area.h + 2 * BORDER},
         0.95f, 0.90f, 0.78f);
    for (int index = 0; index < PANES; index++) {
        const pane *shown = &self->panes[index];
        check(katagami_player_draw(shown->player, shown->area.x, shown->area.y));
        SDL_Rect bar = {shown->area.x, MARGIN, shown->area.w, BAR_HEIGHT};
        fill(bar, 0.22f, 0.27f, 0.40f);
        bar.w = shown->score > 0 ? (int)(bar.w * SDL_min(shown->score / FULL_SCORE, 1)) : 0;
        fill(bar, 0.90f, 0.42f, 0.25f);
    }
    SDL_GL_SwapWindow(self->window);
}

static SDL_Window *open_window(void) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return NULL;
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 2);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_Window *window =
        SDL_CreateWindow("Two games", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1008, 380,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    return window && SDL_GL_CreateContext(window) ? window : NULL;
}

int main(int count, char **arguments) {
    if (count != 1 + PANES && count != 2 + PANES) {
        fprintf(stderr, "usage: two-games GAME GAME [FRAMES]\n");
        return 2;
    }
    long last_frame = count > 1 + PANES ? strtol(arguments[1 + PANES], NULL, 10) : -1;
    app self = {.window = open_window()};
    if (!self.window) {
        fprintf(stderr, "two-games: %s\n", SDL_GetError());
        return EXIT_FAILURE;
    }
    SDL_GL_SetSwapInterval(1);
    glEnable(GL_SCISSOR_TEST);
    for (int index = 0; index < PANES; index++) {
        self.panes[index].player = start(arguments[1 + index]);
    }
    self.active = &self.panes[0];
    lay_out(&self);

    Uint64 before = SDL_GetPerformanceCounter();
    for (long frame = 0; !self.quitting && frame != last_frame; frame++) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            handle(&self, &event);
        }
        Uint64 now = SDL_GetPerformanceCounter();
        double seconds = (double)(now - before) / (double)SDL_GetPerformanceFrequency();
        before = now;
        for (int index = 0; index < PANES; index++) {
            check(katagami_player_advance(self.panes[index].player, seconds));
            hear(&self, &self.panes[index]);
        }
        draw(&self);
    }

    for (int index = 0; index < PANES; index++) {
        check(katagami_player_free(self.panes[index].player));
    }
    SDL_GL_DeleteContext(SDL_GL_GetCurrentContext());
    SDL_DestroyWindow(self.window);
    SDL_Quit();
    return EXIT_SUCCESS;
}
