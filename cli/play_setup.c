#include "cli/play_setup.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/flags.h"
#include "cli/position_operand.h"
#include "cli/variant.h"
#include "engine/levels/skill_scale.h"
#include "games/chess/chess.h"
#include "games/registry.h"
#include "notation/san.h"

const Flag FLAG_PLAY_LEVEL = {"level", FLAG_IS_TEXT, "LEVEL",
                              .help = "1 to 5 for chess (default 2); else easy (default), medium or hard"};
const Flag FLAG_PLAY_ELO = {
    "elo",          FLAG_IS_INTEGER, "N", "A chess opponent of about this rating", .min = ELO_WEAKEST,
    .max = ELO_FULL};
const Flag FLAG_PLAY_SIDE = {"side", FLAG_IS_TEXT, "white|black|random",
                             .help = "Which side you play; by default, the one to move"};
const Flag FLAG_TWO_PLAYERS = {"two-players", FLAG_IS_SWITCH, .help = "Two people at one keyboard"};
const Flag FLAG_CLOCK = {"clock", FLAG_IS_TEXT, "CLOCK",
                         "Minutes+seconds a move, or bullet, blitz, rapid, classical, match",
                         .fallback = "none"};
const Flag FLAG_HINTS = {"hints", FLAG_IS_INTEGER, "N", "Hints for each player", "3", 0, 1000000};
const Flag FLAG_KIDS = {"kids", FLAG_IS_SWITCH,
                        .help = "The gentlest opponent, free hints, and a warning before a slip"};
const Flag FLAG_TURN_SECONDS = {"turn-seconds", FLAG_IS_INTEGER, "N",
                                "In futchess, the time for a turn; 0 is no limit", .max = 86400};

const Flag *play_setup_flag_given(const Arguments *arguments)
{
    static const Flag *const FLAGS[] = {PLAY_SETUP_FLAGS, POSITION_FLAGS, &FLAG_SEED};

    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        if (flag_given(arguments, FLAGS[i]))
            return FLAGS[i];
    }
    return NULL;
}

static bool check_flags(const Arguments *arguments, Error *error)
{
    static const Flag *const RIVALS[][2] = {
        {&FLAG_PLAY_LEVEL, &FLAG_PLAY_ELO},
        {&FLAG_TWO_PLAYERS, &FLAG_PLAY_LEVEL},
        {&FLAG_TWO_PLAYERS, &FLAG_PLAY_ELO},
    };
    const Variant variant = variant_chosen(arguments);
    const struct {
        const Flag *flag;
        bool applies;
    } SPECIAL[] = {{&FLAG_PLAY_ELO, variant_is_chess(variant)},
                   {&FLAG_GAME, variant_is_chess(variant)},
                   {&FLAG_PLY, variant_is_chess(variant)},
                   {&FLAG_STAR, variant == VARIANT_BIDDING},
                   {&FLAG_TURN_SECONDS, variant == VARIANT_FUTCHESS}};

    for (int i = 0; i < COUNT_OF(RIVALS); i++) {
        if (flag_given(arguments, RIVALS[i][0]) && flag_given(arguments, RIVALS[i][1]))
            return FAIL(error, "give --%s or --%s, not both", RIVALS[i][0]->name, RIVALS[i][1]->name);
    }
    for (int i = 0; i < COUNT_OF(SPECIAL); i++) {
        if (flag_given(arguments, SPECIAL[i].flag) && !SPECIAL[i].applies)
            return FAIL(error, "--%s does not apply to %s", SPECIAL[i].flag->name,
                        flag_text(arguments, &FLAG_VARIANT));
    }
    return true;
}

/* By its name, or by the points that it is worth. */
static const BotLevel *find_level(const GameRules *rules, const char *text, Error *error)
{
    TextBuffer names = {0};

    for (const BotLevel *bot = rules->bots; bot->name != NULL; bot++) {
        if (strcasecmp(bot->name, text) == 0 ||
            (bot->points > 0 && text[0] == '0' + bot->points && text[1] == '\0')) {
            text_buffer_free(&names);
            return bot;
        }
        if (bot->points > 0)
            text_buffer_add(&names, "%s%s", names.length > 0 ? ", " : "", bot->name);
    }
    error_set(error, "--level for %s is one of %s; not '%.40s'", rules->name, text_buffer_text(&names), text);
    text_buffer_free(&names);
    return NULL;
}

static bool choose_opponent(const Arguments *arguments, const MatchSetup *setup, Participant *opponent,
                            Error *error)
{
    const bool chess = variant_is_chess(variant_chosen(arguments));
    const char *usual = !chess ? "easy" : setup->kids ? "kids" : "2";

    if (flag_given(arguments, &FLAG_PLAY_ELO)) {
        snprintf(opponent->bot, NAME_SIZE, "elo%d", (int)flag_integer(arguments, &FLAG_PLAY_ELO));
        snprintf(opponent->name, NAME_SIZE, "Luft %d", (int)flag_integer(arguments, &FLAG_PLAY_ELO));
    } else {
        const BotLevel *level = find_level(
            setup->rules,
            flag_given(arguments, &FLAG_PLAY_LEVEL) ? flag_text(arguments, &FLAG_PLAY_LEVEL) : usual, error);

        if (level == NULL)
            return false;
        snprintf(opponent->bot, NAME_SIZE, "%s", level->name);
        snprintf(opponent->name, NAME_SIZE, "Luft %s%s", chess && level->points > 0 ? "level " : "",
                 level->name);
    }

    /* Tried now, while a refusal can still be an ordinary error. */
    GameBot *bot = setup->rules->bot_create(opponent->bot, 0, error);
    if (bot != NULL)
        setup->rules->bot_destroy(bot);
    return bot != NULL;
}

static bool choose_side(const Arguments *arguments, const Match *match, Seat *seat, Error *error)
{
    static const char *const COLORS[SEAT_COUNT] = {"white", "black"};
    const char *text = flag_text(arguments, &FLAG_PLAY_SIDE);

    if (text == NULL) {
        *seat =
            match_next_seat(match) == SEAT_SECOND && (match->length > 0 || match->setup.position[0] != '\0')
                ? SEAT_SECOND
                : SEAT_FIRST;
        return true;
    }
    for (*seat = SEAT_FIRST; *seat < NO_SEAT; (*seat)++) {
        if (strcasecmp(text, COLORS[*seat]) == 0 ||
            strcasecmp(text, match->setup.rules->seat_names[*seat]) == 0)
            return true;
    }
    *seat = (Seat)(rng_mix(match->setup.seed + 1) % SEAT_COUNT);
    return strcmp(text, "random") == 0 || FAIL(error, "--side is white, black or random; not '%.40s'", text);
}

static bool seat_players(const Arguments *arguments, Match *match, Error *error)
{
    Participant *players = match->setup.players;
    Seat seat;

    if (!choose_side(arguments, match, &seat, error))
        return false;
    if (flag_given(arguments, &FLAG_TWO_PLAYERS)) {
        for (seat = SEAT_FIRST; seat < NO_SEAT; seat++)
            snprintf(players[seat].name, NAME_SIZE, "%s", match->setup.rules->seat_names[seat]);
        return true;
    }
    snprintf(players[seat].name, NAME_SIZE, "You");
    return choose_opponent(arguments, &match->setup, &players[other_seat(seat)], error);
}

/* The moves that led to the position are kept: they count for repetition, and belong in the record. */
static bool read_chess_start(const Arguments *arguments, MatchSetup *setup, TextBuffer *opening, Error *error)
{
    GivenPosition given;
    const bool read = position_operand_read(arguments, 0, &given, error);

    if (read) {
        Position position = given.record.start;

        snprintf(setup->position, sizeof setup->position, "%s", fen_of(&position).text);
        if (given.dialect == DIALECT_CHESS960)
            setup->rules = &CHESS960_RULES;
        for (int i = 0; i < given.record.length; i++) {
            text_buffer_add(opening, "%s ", san_of(&position, given.record.played[i].move).text);
            position_advance(&position, given.record.played[i].move);
        }
    }
    game_record_free(&given.record);
    return read;
}

static bool read_start(const Arguments *arguments, MatchSetup *setup, TextBuffer *opening, Error *error)
{
    const bool has_moves = flag_given(arguments, &FLAG_MOVES);

    if (variant_is_chess(variant_chosen(arguments)))
        return (arguments->operand_count == 0 && !has_moves) ||
               read_chess_start(arguments, setup, opening, error);
    text_buffer_add(opening, "%s", has_moves ? flag_text(arguments, &FLAG_MOVES) : "");
    if (arguments->operand_count == 0)
        return true;

    char *text = position_operand_text(arguments, 0, error);
    const bool read =
        text != NULL && (snprintf(setup->position, sizeof setup->position, "%s", text) < SETUP_TEXT_SIZE ||
                         FAIL(error, "that is too long to be a position"));
    free(text);
    return read;
}

/* Each game has at most one. */
static void write_option(const Arguments *arguments, MatchSetup *setup)
{
    if (flag_given(arguments, &FLAG_STAR))
        snprintf(setup->options, sizeof setup->options, "star=%s", flag_text(arguments, &FLAG_STAR));
    else if (flag_given(arguments, &FLAG_TURN_SECONDS))
        snprintf(setup->options, sizeof setup->options, "seconds=%d",
                 (int)flag_integer(arguments, &FLAG_TURN_SECONDS));
    else if (setup->kids && variant_is_chess(variant_chosen(arguments)))
        snprintf(setup->options, sizeof setup->options, "kids=yes");
}

bool play_setup_begin(const Arguments *arguments, Match *match, Error *error)
{
    MatchSetup setup = {.rules = game_named(flag_text(arguments, &FLAG_VARIANT), error),
                        .seed = flags_seed(arguments),
                        .hints = (int)flag_integer(arguments, &FLAG_HINTS),
                        .kids = flag_given(arguments, &FLAG_KIDS)};
    TextBuffer opening = {0};

    *match = (Match){0};
    if (setup.kids && !flag_given(arguments, &FLAG_HINTS))
        setup.hints = UNLIMITED_HINTS;
    write_option(arguments, &setup);

    const bool begun = setup.rules != NULL && check_flags(arguments, error) &&
                       time_control_parse(flag_text(arguments, &FLAG_CLOCK), &setup.clock, error) &&
                       read_start(arguments, &setup, &opening, error) && match_begin(match, &setup, error) &&
                       match_play_opening(match, text_buffer_text(&opening), error) &&
                       seat_players(arguments, match, error);
    text_buffer_free(&opening);
    return begun;
}
