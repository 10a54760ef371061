#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/position_operand.h"
#include "cli/variant.h"
#include "games/registry.h"
#include "play/duel.h"
#include "sys/args/progress.h"
#include "sys/console.h"
#include "sys/json.h"
#include "sys/numbers.h"

static const Flag FLAG_FIRST = {"first", FLAG_IS_TEXT, "BOT", .help = "The bot whose results are counted"};
static const Flag FLAG_SECOND = {"second", FLAG_IS_TEXT, "BOT", "Its opponent", .fallback = "random"};
static const Flag FLAG_GAMES = {"games", FLAG_IS_INTEGER, "N", "Games to play", "100", 1, 10000000};

static int64_t cpu_microseconds(void)
{
    return (int64_t)clock() * 1000000 / CLOCKS_PER_SEC;
}

static int games_in(const DuelTally *tally)
{
    return tally->wins + tally->draws + tally->losses;
}

static double score_of(const DuelTally *tally)
{
    return (tally->wins + 0.5 * tally->draws) / games_in(tally);
}

static void print_json(const Duel *duel, const DuelTally *tally)
{
    Json json = json_begin(stdout);

    json_string(&json, "variant", duel->rules->name);
    json_string(&json, "first", duel->bots[0]);
    json_string(&json, "second", duel->bots[1]);
    json_unsigned(&json, "seed", duel->seed);
    json_integer(&json, "games", games_in(tally));
    json_integer(&json, "wins", tally->wins);
    json_integer(&json, "draws", tally->draws);
    json_integer(&json, "losses", tally->losses);
    json_real(&json, "score", score_of(tally));
    json_begin_object(&json, "wins_by_side");
    for (Seat seat = SEAT_FIRST; seat < NO_SEAT; seat++)
        json_integer(&json, duel->rules->seat_names[seat], tally->seat_wins[seat]);
    json_end_object(&json);
    json_begin_object(&json, "endings");
    for (int i = 0; i < tally->cause_count; i++)
        json_integer(&json, tally->causes[i].name, tally->causes[i].games);
    json_end_object(&json);
    json_begin_object(&json, "averages");
    for (int i = 0; i < tally->total_count; i++)
        json_real(&json, tally->totals[i].name, tally->totals[i].value / games_in(tally));
    json_end_object(&json);
    json_end_object(&json);
}

static void print_text(const Duel *duel, const DuelTally *tally)
{
    const char *const *sides = duel->rules->seat_names;
    const double score = score_of(tally);
    const double variance = (tally->wins + 0.25 * tally->draws) / games_in(tally) - score * score;

    printf("%s, seed %" PRIu64 "\n", duel->rules->title, duel->seed);
    printf("Wins by side: %s %d, %s %d\nEndings:", sides[SEAT_FIRST], tally->seat_wins[SEAT_FIRST],
           sides[SEAT_SECOND], tally->seat_wins[SEAT_SECOND]);
    for (int i = 0; i < tally->cause_count; i++)
        printf("%s %s %d", i > 0 ? "," : "", tally->causes[i].name, tally->causes[i].games);
    for (int i = 0; i < tally->total_count; i++)
        printf("%s %s %.2f", i > 0 ? "," : "\nAverages:", tally->totals[i].name,
               tally->totals[i].value / games_in(tally));
    printf("\n%s against %s: %d won, %d drawn, %d lost; %.1f%%, standard error %.1f\n", duel->bots[0],
           duel->bots[1], tally->wins, tally->draws, tally->losses, 100 * score,
           100 * sqrt(fmax(variance, 0) / games_in(tally)));
}

/* To standard error, so that a seed repeats the output exactly. */
static void print_effort(const char *bot, const BotEffort *effort)
{
    const double milliseconds = (double)effort->microseconds / 1000;

    fprintf(stderr, "CPU time of %s: %.2f ms a decision, %.2f ms a turn, %.1f ms at most\n", bot,
            milliseconds / (double)max_int64(effort->decisions, 1),
            milliseconds / (double)max_int64(effort->turns, 1), (double)effort->slowest / 1000);
}

static bool play_games(const Duel *duel, int games, DuelTally *tally, Error *error)
{
    Progress progress = progress_begin("Playing");
    bool played = true;

    console_catch_interrupt();
    for (int number = 0; played && number < games && (number == 0 || !console_interrupted()); number++) {
        Match match;

        played = duel_play_game(duel, number, &match, tally, error);
        match_free(&match);
        progress_update(&progress, (double)(number + 1) / games);
    }
    progress_clear(&progress);
    return played;
}

static ExitCode run_duel(const Arguments *arguments, Error *error)
{
    DuelTally tally = {0};
    Duel duel = {.rules = game_named(flag_text(arguments, &FLAG_VARIANT), error),
                 .bots = {flag_text(arguments, &FLAG_FIRST), flag_text(arguments, &FLAG_SECOND)},
                 .seed = flags_seed(arguments) & INT64_MAX,
                 .cpu_microseconds = cpu_microseconds};

    if (duel.rules == NULL)
        return EXIT_BAD_INPUT;
    if (duel.bots[0] == NULL)
        return BAD_INPUT(error, "duel needs --first BOT; 'luft help duel' lists the bots");

    char *position = operands_joined(arguments, 0);
    duel.position = position;
    const bool played = play_games(&duel, (int)flag_integer(arguments, &FLAG_GAMES), &tally, error);
    free(position);
    if (!played)
        return EXIT_BAD_INPUT;
    for (int bot = 0; bot < DUEL_BOTS; bot++)
        print_effort(duel.bots[bot], &tally.effort[bot]);
    (flag_given(arguments, &FLAG_JSON) ? print_json : print_text)(&duel, &tally);
    return EXIT_DONE;
}

const Command DUEL_COMMAND = {
    .name = "duel",
    .operands = "[FEN]",
    .summary = "Play one bot against another",
    .details = "Games come in pairs, from one seeded random opening with the sides swapped.\n"
               "Chess has the bots 1 to 5, kids, and ratings such as 1500. The other games have\n"
               "easy, medium and hard; bidding also seven and share, and futchess greedy.\n"
               "Every game has random. Ctrl-C ends the duel with the games played so far.",
    .examples = "luft duel --first 2 --second 1 --games 20\n"
                "luft duel --variant superking --first medium --second easy --seed 1 --json",
    .flags = {&FLAG_VARIANT, &FLAG_FIRST, &FLAG_SECOND, &FLAG_GAMES, &FLAG_SEED, &FLAG_JSON},
    .run = run_duel,
};
