/* `luft-server serve`: finds the database and the site, and runs. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "server/command_line.h"
#include "server/memory.h"
#include "server/net/network.h"
#include "sys/data_folder.h"

const Flag DATABASE_FLAG = {
    .name = "database",
    .kind = FLAG_IS_TEXT,
    .value_name = "FILE|URL",
    .help = "An SQLite file or postgresql://...; or else LUFT_DATABASE, or one in the data folder"};

static const Flag LISTEN = {.name = "listen",
                            .kind = FLAG_IS_TEXT,
                            .value_name = "HOST:PORT",
                            .help = "Where to listen; port 0 picks a free one",
                            .fallback = "127.0.0.1:8080"};
static const Flag SITE = {
    .name = "site",
    .kind = FLAG_IS_TEXT,
    .value_name = "FOLDER",
    .help = "The browser app; or else the one that was built or installed with the program"};
static const Flag TRUST_PROXY = {.name = "trust-proxy",
                                 .kind = FLAG_IS_TEXT,
                                 .value_name = "ADDRESS",
                                 .help = "Believe X-Forwarded-For from this address"};
static const Flag BOT_THREADS = {.name = "bot-threads",
                                 .kind = FLAG_IS_INTEGER,
                                 .value_name = "N",
                                 .help = "How many bots may think at once",
                                 .fallback = "1",
                                 .min = 1,
                                 .max = MOST_POOL_THREADS};
static const Flag NO_RATE_LIMITS = {.name = "no-rate-limits",
                                    .kind = FLAG_IS_SWITCH,
                                    .help = "Let one address do any amount, for tests of load"};
static const Flag TEST_CLOCK = {.name = "test-clock",
                                .kind = FLAG_IS_SWITCH,
                                .help = "Stop time, and let anyone move it on; only for tests"};

bool database_location(const Arguments *arguments, char location[PATH_SIZE], Error *error)
{
    const char *given = flag_given(arguments, &DATABASE_FLAG) ? flag_text(arguments, &DATABASE_FLAG)
                                                              : getenv("LUFT_DATABASE");
    char folder[PATH_SIZE];

    COPY_TEXT(folder, getenv("LUFT_HOME"));
    if (given == NULL &&
        ((folder[0] == '\0' && !folder_for_data("luft", folder, error)) || !folder_make(folder, error)))
        return false;
    if (given != NULL && given[0] == '\0')
        return FAIL(error, "the database has no name");
    return (given != NULL ? snprintf(location, PATH_SIZE, "%s", given)
                          : snprintf(location, PATH_SIZE, "%s/server.sqlite", folder)) < PATH_SIZE ||
           FAIL(error, "the database's name is too long");
}

static bool holds_site(const char *folder, char site[PATH_MAX])
{
    char page[PATH_MAX + sizeof "/index.html"];

    if (realpath(folder, site) == NULL)
        return false;
    snprintf(page, sizeof page, "%s/index.html", site);
    return file_is_ordinary(page);
}

/* Where `make install-server` puts it, or else `make site`. */
static bool find_site(char site[PATH_MAX])
{
    static const char *const PLACES[] = {"../share/luft/site", "web/dist"};
    char program[PATH_MAX];
    char folder[2 * PATH_MAX];

    if (realpath("/proc/self/exe", program) == NULL)
        return false;
    *strrchr(program, '/') = '\0';
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        snprintf(folder, sizeof folder, "%s/%s", program, PLACES[i]);
        if (holds_site(folder, site))
            return true;
    }
    return false;
}

/* Two servers on one SQLite file would each keep their own idea of the games. */
static FILE *claim_file(const char *location, Error *error)
{
    char path[PATH_SIZE + sizeof "-lock"];

    snprintf(path, sizeof path, "%s-lock", location);

    FILE *lock = fopen(path, "ae");
    if (lock == NULL) {
        error_set(error, "%s: %s", location, strerror(errno));
    } else if (!lock_try(lock, 0)) {
        error_set(error, "another luft-server is using %s; several need PostgreSQL", location);
        fclose(lock);
        return NULL;
    }
    return lock;
}

static bool serve_from(const Arguments *arguments, const char *location, const char *site, Error *error)
{
    const RefereeSettings settings = {.limits_rates = !flag_given(arguments, &NO_RATE_LIMITS),
                                      .has_test_clock = flag_given(arguments, &TEST_CLOCK),
                                      .bot_threads = (int)flag_integer(arguments, &BOT_THREADS)};
    Db *db = db_open(location, error);
    Referee *referee = db != NULL ? referee_create(db, settings, error) : NULL;

    if (referee == NULL)
        return false;
    if (site == NULL)
        fputs("luft-server: no site was found, so only the routes are served: see --site\n", stderr);

    const bool has_served = network_serve(
        referee, (NetworkSettings){flag_text(arguments, &LISTEN), site, flag_text(arguments, &TRUST_PROXY)},
        error);
    referee_destroy(referee);
    return has_served;
}

static ExitCode serve(const Arguments *arguments, Error *error)
{
    char location[PATH_SIZE];
    char site[PATH_MAX];
    const bool names_site = flag_given(arguments, &SITE);
    const bool has_site = names_site ? holds_site(flag_text(arguments, &SITE), site) : find_site(site);

    if (names_site && !has_site)
        return BAD_INPUT(error, "%s has no index.html", flag_text(arguments, &SITE));
    if (!database_location(arguments, location, error))
        return EXIT_BAD_INPUT;

    FILE *lock = db_location_is_postgres(location) ? NULL : claim_file(location, error);
    if (lock == NULL && !db_location_is_postgres(location))
        return EXIT_BAD_INPUT;

    const bool has_served = serve_from(arguments, location, has_site ? site : NULL, error);
    if (lock != NULL)
        fclose(lock);
    return has_served ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command SERVE_COMMAND = {
    .name = "serve",
    .summary = "Serve the site and the games until SIGTERM",
    .examples = "luft-server\nluft-server --listen 127.0.0.1:9000 --database postgresql:///luft "
                "--trust-proxy 127.0.0.1",
    .flags = {&LISTEN, &DATABASE_FLAG, &SITE, &TRUST_PROXY, &BOT_THREADS, &NO_RATE_LIMITS, &TEST_CLOCK},
    .run = serve,
};
