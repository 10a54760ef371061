#include "cli/play_setup.h"

#include <stdlib.h>

#include "cli/flags.h"
#include "cli/position_operand.h"
#include "cli/variant.h"
#include "engine/levels/skill_scale.h"
#include "games/registry.h"
#include "notation/san.h"
#include "play/setup.h"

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

typedef struct {
    TextBuffer position;
    TextBuffer moves;
} Start;

const Flag *play_setup_flag_given(const Arguments *arguments)
{
    static const Flag *const FLAGS[] = {PLAY_SETUP_FLAGS, POSITION_FLAGS, &FLAG_SEED};

    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        if (flag_given(arguments, FLAGS[i]))
            return FLAGS[i];
    }
    return NULL;
}

static bool check_flags(const Arguments *arguments, const GameRules *rules, Error *error)
{
    static const Flag *const RIVALS[][2] = {
        {&FLAG_PLAY_LEVEL, &FLAG_PLAY_ELO},
        {&FLAG_TWO_PLAYERS, &FLAG_PLAY_LEVEL},
        {&FLAG_TWO_PLAYERS, &FLAG_PLAY_ELO},
    };
    const struct {
        const Flag *flag;
        bool applies;
    } SPECIAL[] = {{&FLAG_PLAY_ELO, rules->level_of_rating != NULL},
                   {&FLAG_GAME, rules->record != NULL},
                   {&FLAG_PLY, rules->record != NULL},
                   {&FLAG_STAR, game_has_option(rules, "star")},
                   {&FLAG_TURN_SECONDS, game_has_option(rules, "seconds")}};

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

/* The moves that led to the position are kept: they count for repetition, and belong in the record. */
static bool read_chess_start(const Arguments *arguments, MatchRequest *request, Start *start, Error *error)
{
    GivenPosition given;
    const bool read = position_operand_read(arguments, 0, &given, error);

    if (read) {
        Position position = given.record.start;

        text_buffer_add(&start->position, "%s", fen_of(&position).text);
        if (given.dialect == DIALECT_CHESS960)
            request->variant = "chess960";
        for (int i = 0; i < given.record.length; i++) {
            text_buffer_add(&start->moves, "%s ", san_of(&position, given.record.played[i].move).text);
            position_advance(&position, given.record.played[i].move);
        }
    }
    game_record_free(&given.record);
    return read;
}

static bool read_start(const Arguments *arguments, const GameRules *rules, MatchRequest *request,
                       Start *start, Error *error)
{
    const bool has_moves = flag_given(arguments, &FLAG_MOVES);

    if (rules->record != NULL)
        return (arguments->operand_count == 0 && !has_moves) ||
               read_chess_start(arguments, request, start, error);
    text_buffer_add(&start->moves, "%s", has_moves ? flag_text(arguments, &FLAG_MOVES) : "");
    if (arguments->operand_count == 0)
        return true;

    char *text = position_operand_text(arguments, 0, error);
    const bool read = text != NULL;
    text_buffer_add(&start->position, "%s", read ? text : "");
    free(text);
    return read;
}

/* Each game has at most one. */
static void write_option(const Arguments *arguments, char option[NAME_SIZE])
{
    if (flag_given(arguments, &FLAG_STAR))
        snprintf(option, NAME_SIZE, "star=%s", flag_text(arguments, &FLAG_STAR));
    else if (flag_given(arguments, &FLAG_TURN_SECONDS))
        snprintf(option, NAME_SIZE, "seconds=%d", (int)flag_integer(arguments, &FLAG_TURN_SECONDS));
}

bool play_setup_begin(const Arguments *arguments, Match *match, Error *error)
{
    char option[NAME_SIZE] = "";
    MatchRequest request = {
        .variant = flag_text(arguments, &FLAG_VARIANT),
        .level = flag_text(arguments, &FLAG_PLAY_LEVEL),
        .elo = (int)flag_integer(arguments, &FLAG_PLAY_ELO),
        .two_players = flag_given(arguments, &FLAG_TWO_PLAYERS),
        .side = flag_text(arguments, &FLAG_PLAY_SIDE),
        .clock = flag_text(arguments, &FLAG_CLOCK),
        .hints = flag_given(arguments, &FLAG_HINTS) ? (int)flag_integer(arguments, &FLAG_HINTS) : USUAL_HINTS,
        .kids = flag_given(arguments, &FLAG_KIDS),
        .option = option,
        .seed = flags_seed(arguments),
    };
    const GameRules *rules = game_named(request.variant, error);
    Start start = {0};

    *match = (Match){0};
    write_option(arguments, option);

    bool begun = rules != NULL && check_flags(arguments, rules, error) &&
                 read_start(arguments, rules, &request, &start, error);
    request.position = text_buffer_text(&start.position);
    request.moves = text_buffer_text(&start.moves);
    begun = begun && match_set_up(match, &request, error);
    text_buffer_free(&start.position);
    text_buffer_free(&start.moves);
    return begun;
}
