/* luft-load: plays random legal games on a luft-server on this machine, with a WebSocket for each seat, and
 * times each action from being sent until the opponent has it. Start the server with --no-rate-limits. */
#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/resource.h>
#include <uv.h>

#include "sys/clock.h"
#include "sys/numbers.h"
#include "sys/rng.h"
#include "sys/text_buffer.h"

enum {
    TEXT_SIZE = 100,
    MOST_OPENING = 100,
    WARM_UP_SECONDS = 3,
    SET_UP_SECONDS = 120,
    MICROSECONDS = 1000000
};

typedef struct Table Table;

typedef struct {
    Table *table;
    int seat;
    struct lws *wsi;
    bool is_signed_in;
    bool is_watching;
    long last_event;
    char action[TEXT_SIZE]; /* empty unless it is awaited */
    TextBuffer incoming;
    TextBuffer outgoing; /* a message a line */
} Seat;

struct Table {
    STAILQ_ENTRY(Table) link;
    Seat seats[2];
    bool has_begun;
    bool is_queued;
    char game[TEXT_SIZE];
    Seat *mover; /* whose action is on its way */
    long mover_event;
    int64_t sent_at;
};

static struct {
    int port;
    int games;
    int rate;
    int seconds;
    const char *variant;
    struct lws_context *context;
    Table *tables;
    STAILQ_HEAD(, Table) ready;
    Rng rng;
    int opened;
    int begun;
    int64_t created_at;
    int64_t started_at;
    int64_t sent;
    int finished;
    int *delays;
    int delay_count;
} load;

static void fail(const char *cause, const char *detail)
{
    fprintf(stderr, "luft-load: %s %.300s\n", cause, detail);
    exit(1);
}

static void *or_fail(void *made)
{
    if (made == NULL)
        fail("out of memory, or libwebsockets cannot start", "");
    return made;
}

PRINTF_LIKE(2, 3) static void say(Seat *seat, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    text_buffer_add_list(&seat->outgoing, format, arguments);
    va_end(arguments);
    text_buffer_add(&seat->outgoing, "\n");
    lws_callback_on_writable(seat->wsi);
}

static void post(Seat *seat, const char *path, const char *fields)
{
    say(seat, "{\"command\": \"request\", \"method\": \"POST\", \"path\": \"/api/%s\", \"body\": {%s}}", path,
        fields);
}

/* Parsing whole messages would cost more than the server's own work, on the cores that they share. */
static const char *after(const char *message, const char *marker)
{
    const char *found = strstr(message, marker);

    return found != NULL ? found + strlen(marker) : NULL;
}

static void copy_quoted(char copy[TEXT_SIZE], const char *text)
{
    snprintf(copy, TEXT_SIZE, "%.*s", (int)strcspn(text, "\""), text);
}

static void create_game(Table *table)
{
    char fields[2 * TEXT_SIZE];

    table->game[0] = '\0';
    table->seats[0].is_watching = table->seats[1].is_watching = false;
    snprintf(fields, sizeof fields, "\"variant\": \"%s\", \"side\": 0, \"clock\": \"30+20\"", load.variant);
    post(&table->seats[0], "games", fields);
}

static void choose_action(Seat *seat, const char *message)
{
    const char *chosen = NULL;
    uint64_t count = 0;

    for (const char *at = after(message, "\"actions\": ["); *at == '"';) {
        chosen = rng_next(&load.rng) % ++count == 0 ? at + 1 : chosen;
        at = strchr(at + 1, '"') + 1;
        at += strspn(at, ", ");
    }
    copy_quoted(seat->action, chosen != NULL ? chosen : "");
}

static void note_arrival(Table *table)
{
    const int64_t now = clock_microseconds();

    if (table->sent_at >= load.started_at + (int64_t)WARM_UP_SECONDS * MICROSECONDS &&
        load.delay_count < load.rate * (load.seconds + 1))
        load.delays[load.delay_count++] = (int)(now - table->sent_at);
    table->sent_at = 0;
}

static void hear_state(Seat *seat, const char *message)
{
    Table *table = seat->table;
    const Seat *other = &table->seats[1 - seat->seat];

    seat->last_event = strtol(after(message, "\"last_event\": "), NULL, 10);
    choose_action(seat, message);
    if (table->mover == other && table->sent_at != 0 && seat->last_event > table->mover_event)
        note_arrival(table);
    if (!seat->is_watching || !other->is_watching || seat->last_event != other->last_event ||
        (table->mover != NULL && seat->last_event == table->mover_event))
        return;
    table->mover = NULL;
    load.begun += !table->has_begun;
    table->has_begun = true;
    if (strstr(message, "\"status\": \"over\"") != NULL) {
        load.finished++;
        for (int i = 0; i < 2; i++)
            say(&table->seats[i], "{\"command\": \"unwatch\", \"game\": \"%s\"}", table->game);
        create_game(table);
    } else if (!table->is_queued) {
        table->is_queued = true;
        STAILQ_INSERT_TAIL(&load.ready, table, link);
    }
}

static bool is(const char *message, const char *type)
{
    return strncmp(message + strlen("{\"type\": \""), type, strlen(type)) == 0;
}

static void hear(Seat *seat, const char *message)
{
    Table *table = seat->table;
    char text[TEXT_SIZE];
    char fields[2 * TEXT_SIZE];

    if (is(message, "update") || is(message, "game")) {
        seat->is_watching |= is(message, "game");
        hear_state(seat, message);
    } else if (is(message, "refused")) {
        fail("refused:", message);
    } else if (is(message, "hello") && after(message, "\"name\": null") != NULL) {
        post(seat, "guests", "");
    } else if (is(message, "hello")) {
        seat->is_signed_in = true;
        if (table->seats[1 - seat->seat].is_signed_in)
            create_game(table);
    } else if (is(message, "started")) {
        copy_quoted(table->game, after(message, "\"id\": \""));
        say(seat, "{\"command\": \"watch\", \"game\": \"%s\"}", table->game);
    } else if (is(message, "answer") && after(message, "\"token\": \"") != NULL) {
        copy_quoted(text, after(message, "\"token\": \""));
        say(seat, "{\"command\": \"sign-in\", \"token\": \"%s\"}", text);
    } else if (is(message, "answer") && after(message, "\"code\": \"") != NULL) {
        copy_quoted(text, after(message, "\"code\": \""));
        snprintf(fields, sizeof fields, "\"code\": \"%s\"", text);
        post(&table->seats[1], "games/join", fields);
    }
}

static void write_outgoing(Seat *seat)
{
    unsigned char frame[LWS_PRE + 4 * TEXT_SIZE];

    for (const char *line = text_buffer_text(&seat->outgoing); *line != '\0'; line = strchr(line, '\n') + 1) {
        const size_t length = strcspn(line, "\n");

        memcpy(frame + LWS_PRE, line, length);
        lws_write(seat->wsi, frame + LWS_PRE, length, LWS_WRITE_TEXT);
    }
    text_buffer_clear(&seat->outgoing);
}

static int handle(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in, size_t length)
{
    Seat *seat = user;

    if (reason == LWS_CALLBACK_CLIENT_CONNECTION_ERROR || reason == LWS_CALLBACK_CLIENT_CLOSED)
        fail("a connection was lost", reason == LWS_CALLBACK_CLIENT_CONNECTION_ERROR && in != NULL ? in : "");
    if (reason == LWS_CALLBACK_CLIENT_WRITEABLE)
        write_outgoing(seat);
    if (reason == LWS_CALLBACK_CLIENT_RECEIVE) {
        text_buffer_append(&seat->incoming, in, length);
        if (lws_is_final_fragment(wsi)) {
            hear(seat, text_buffer_text(&seat->incoming));
            text_buffer_clear(&seat->incoming);
        }
    }
    return 0;
}

static void open_table(Table *table)
{
    static const lws_retry_bo_t NO_IDLE_TIMERS = {0};

    for (int i = 0; i < 2; i++) {
        table->seats[i] = (Seat){.table = table, .seat = i};
        lws_client_connect_via_info(
            &(struct lws_client_connect_info){.context = load.context,
                                              .address = "127.0.0.1",
                                              .host = "127.0.0.1",
                                              .port = load.port,
                                              .path = "/api/live",
                                              .userdata = &table->seats[i],
                                              .retry_and_idle_policy = &NO_IDLE_TIMERS,
                                              .pwsi = &table->seats[i].wsi});
    }
}

static void act(Table *table)
{
    Seat *mover = &table->seats[table->seats[0].action[0] == '\0'];

    STAILQ_REMOVE_HEAD(&load.ready, link);
    table->is_queued = false;
    table->mover = mover;
    table->mover_event = mover->last_event;
    table->sent_at = clock_microseconds();
    say(mover, "{\"command\": \"act\", \"game\": \"%s\", \"action\": \"%s\", \"key\": \"%ld\"}", table->game,
        mover->action, mover->last_event);
}

static int compare(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static double percentile(double part)
{
    return load.delays[(int)(part * (load.delay_count - 1))] / 1000.0;
}

static void report(void)
{
    if (load.delay_count == 0)
        fail("no action arrived", "");
    qsort(load.delays, (size_t)load.delay_count, sizeof *load.delays, compare);
    printf("%d games of %s at once, %d finished; %d actions a second\n", load.games, load.variant,
           load.finished, load.delay_count / load.seconds);
    printf("To the opponent: median %.1f ms, 99th percentile %.1f ms, worst %.1f ms\n", percentile(0.5),
           percentile(0.99), percentile(1));
    exit(0);
}

/* Actions go out by the clock, whether or not earlier ones have been answered. */
static void tick(uv_timer_t *timer)
{
    const int64_t now = clock_microseconds();

    (void)timer;
    while (load.opened < load.games && load.opened - load.begun < MOST_OPENING)
        open_table(&load.tables[load.opened++]);
    if (load.begun < load.games) {
        if (now - load.created_at > (int64_t)SET_UP_SECONDS * MICROSECONDS)
            fail("the games did not all begin", "");
        return;
    }
    if (load.started_at == 0)
        load.started_at = now;
    if (now - load.started_at > (int64_t)(WARM_UP_SECONDS + load.seconds) * MICROSECONDS)
        report();
    for (; load.sent < (now - load.started_at) * load.rate / MICROSECONDS && !STAILQ_EMPTY(&load.ready);
         load.sent++)
        act(STAILQ_FIRST(&load.ready));
}

static int read_number(const char *text)
{
    int64_t number;

    if (!parse_integer(text, &number) || number < 1 || number > UINT16_MAX)
        fail("not a usable number:", text);
    return (int)number;
}

int main(int argc, char **argv)
{
    static const struct lws_protocols PROTOCOLS[] = {
        {.name = "luft", .callback = handle, .rx_buffer_size = 4096}, {0}};
    struct rlimit files;
    uv_timer_t timer;

    if (argc < 5 || argc > 6)
        fail("usage: luft-load PORT GAMES ACTIONS_A_SECOND SECONDS [VARIANT]", "");
    load.port = read_number(argv[1]);
    load.games = read_number(argv[2]);
    load.rate = read_number(argv[3]);
    load.seconds = min_int(read_number(argv[4]), 3600);
    load.variant = argc > 5 ? argv[5] : "chess";
    load.tables = or_fail(calloc((size_t)load.games, sizeof *load.tables));
    load.delays = or_fail(calloc((size_t)load.rate * (size_t)(load.seconds + 1), sizeof *load.delays));
    STAILQ_INIT(&load.ready);
    load.rng = rng_seeded(1);
    load.created_at = clock_microseconds();
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = (rlim_t)load.games * 2 + 50;
    if (setrlimit(RLIMIT_NOFILE, &files) != 0)
        fail("each game needs two files: see ulimit -Hn", "");
    lws_set_log_level(LLL_ERR, NULL);
    load.context = or_fail(lws_create_context(&(struct lws_context_creation_info){
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = PROTOCOLS,
        .options = LWS_SERVER_OPTION_LIBUV,
        .foreign_loops = (void *[]){uv_default_loop()},
        .gid = -1,
        .uid = -1,
    }));
    uv_timer_init(uv_default_loop(), &timer);
    uv_timer_start(&timer, tick, 1, 1);
    return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
