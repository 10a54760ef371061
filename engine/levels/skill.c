/* A move is chosen as a person chooses it: notice some moves, glance at each, and perhaps calculate the few
 * that look best. */
#include "engine/levels/skill.h"

#include "engine/engine.h"
#include "engine/levels/skill_sight.h"
#include "engine/timing.h"
#include "sys/numbers.h"
#include "sys/rng.h"

enum {
    UNHURRIED_NODES = 2048, /* no limit ends the glances sooner, so that there is a real move */
    KING_HUNT_NODES = 4000,
    PAWN_ENDING_NODES = 200,
    HUNTED_PAWNS = 2,  /* that a king may have, and still be hunted as if alone */
    OPENING_MOVES = 8, /* in which several lines are calculated, so that games vary */
    OPENING_LINES = 3,
    GREED_VAGUENESS = 250 /* at which material counts twice */
};

/* `appeal` is the score as taste and error colour it. */
typedef struct {
    Score appeal;
    Line line;
} Opinion;

struct Skill {
    Engine *engine;
    Clock clock;
    Opinion opinions[MAX_MOVES]; /* the most appealing first */
    Line lines[SKILL_MOST_LINES];
};

typedef struct {
    Skill *skill;
    const GameRecord *record;
    const SearchLimits *limits;
    SearchListener listener;
    Traits traits;
    Sight sight;
    Rng rng;
    Milliseconds started;
    int64_t nodes;
    int opinion_count;
} Decision;

Skill *skill_create(Clock clock, Error *error)
{
    Skill *skill = calloc(1, sizeof *skill);

    if (skill == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    skill->clock = clock;
    skill->engine = engine_create_small(error);
    if (skill->engine == NULL) {
        free(skill);
        return NULL;
    }
    engine_set_clock(skill->engine, clock);
    return skill;
}

void skill_destroy(Skill *skill)
{
    if (skill != NULL)
        engine_destroy(skill->engine);
    free(skill);
}

static bool happens(Decision *decision, int percent)
{
    return rng_below(&decision->rng, 100) < percent;
}

/* Small errors are commoner than large ones. */
static Score misjudgement(Decision *decision, int largest)
{
    const int over = rng_below(&decision->rng, largest + 1);

    return over - rng_below(&decision->rng, largest + 1);
}

static void add_opinion(Decision *decision, const Line *line, Score colouring)
{
    Opinion *opinions = decision->skill->opinions;
    const Score appeal = line->score + (score_is_decisive(line->score) ? 0 : colouring);
    int place = decision->opinion_count++;

    for (; place > 0 && opinions[place - 1].appeal < appeal; place--)
        opinions[place] = opinions[place - 1];
    opinions[place] = (Opinion){appeal, *line};
}

/* The game after one more move, with only as much of its past as can still be repeated. */
static GameRecord imagine(const GameRecord *record, Move move, PlayedMove recent[FIFTY_MOVE_PLIES + 1])
{
    GameRecord imagined = {.played = recent, .length = min_int(record->length, FIFTY_MOVE_PLIES)};

    for (int i = 0; i < imagined.length; i++)
        recent[i] = record->played[record->length - imagined.length + i];
    recent[imagined.length++] = (PlayedMove){record->position.key, move};
    position_play(&imagined.position, &record->position, move);
    return imagined;
}

/* With some replies unseen no mate is proven, except one that the reply itself gives. */
static Score score_before(Score after_move)
{
    return after_move == score_mating_in(1)
               ? score_mated_in(2)
               : clamp_int(-after_move, -SCORE_LARGEST_ESTIMATE, SCORE_LARGEST_ESTIMATE);
}

/* Looks at the replies that it notices, and at the exchanges that follow. */
static void glance_at(Decision *decision, Move move)
{
    PlayedMove recent[FIFTY_MOVE_PLIES + 1];
    const GameRecord imagined = imagine(decision->record, move, recent);
    const Status status = game_record_status(&imagined);
    const int vagueness = decision->traits.vagueness;
    Line line = {.bound = BOUND_EXACT, .depth = 1, .selective_depth = 1, .length = 1, .moves = {move}};
    SearchLimits limits = search_limits_none();

    line.score = status == STATUS_CHECKMATE ? score_mating_in(1) : SCORE_DRAW;
    decision->nodes++;
    if (status == STATUS_ONGOING) {
        limits.depth = 1;
        limits.nodes = UNHURRIED_NODES;
        moves_legal(&imagined.position, &limits.only);
        sight_narrow_replies(decision->sight, &imagined, &limits.only);

        const SearchReport report = engine_search(decision->skill->engine, &imagined, &limits, NULL);
        decision->nodes += report.nodes;
        line.score = score_before(report.lines[0].score);
        line.moves[line.length++] = report.lines[0].moves[0];
        line.depth = line.selective_depth = line.length;
    }

    /* To the network one won or lost position is much like another, but a person still counts the pieces. */
    const int greed =
        max_int(vagueness, sight_is_lopsided(&decision->record->position) ? GREED_VAGUENESS : 0);
    const Score material =
        sight_material(&decision->record->position, move, &imagined.position, &limits.only);
    add_opinion(decision, &line,
                material * greed / GREED_VAGUENESS +
                    sight_instinct(decision->record, move) * vagueness / 100 +
                    misjudgement(decision, vagueness));
}

static bool must_hurry(const Decision *decision)
{
    const SearchListener *listener = &decision->listener;
    const SearchOrder order = listener->poll != NULL ? listener->poll(listener->context) : ORDER_SEARCH;

    if (decision->nodes < UNHURRIED_NODES || order == ORDER_PONDER)
        return false;
    return order == ORDER_STOP ||
           decision->skill->clock() - decision->started >= timing_budget(decision->limits).hard;
}

/* Captures first, in case there is no time for the rest. */
static void glance_at_all(Decision *decision, const MoveList *moves)
{
    for (int quiet = 0; quiet <= 1; quiet++) {
        for (int i = 0; i < moves->count; i++) {
            if (position_is_noisy(&decision->record->position, moves->moves[i]) != quiet &&
                !must_hurry(decision))
                glance_at(decision, moves->moves[i]);
        }
    }
}

static void keep_candidates(const Decision *decision, int most, MoveList *moves)
{
    moves->count = min_int(decision->opinion_count, most);
    for (int i = 0; i < moves->count; i++)
        moves->moves[i] = decision->skill->opinions[i].line.moves[0];
}

/* Replaces the first impressions with what a real search of the candidates finds. */
static void calculate(Decision *decision, const MoveList *candidates, int nodes)
{
    const SearchListener listener = {.context = decision->listener.context, .poll = decision->listener.poll};
    const bool is_opening = decision->record->position.move_number <= OPENING_MOVES;
    const Milliseconds spent = decision->skill->clock() - decision->started;
    SearchLimits limits = *decision->limits;

    limits.only = *candidates;
    limits.tablebase_pieces = 0;
    limits.line_count = clamp_int(limits.line_count, is_opening ? OPENING_LINES : 1, SKILL_MOST_LINES);
    limits.nodes = min_int64(limits.nodes - decision->nodes, nodes + misjudgement(decision, nodes / 2));
    limits.waited += spent;

    const SearchReport report = engine_search(decision->skill->engine, decision->record, &limits, &listener);
    decision->nodes += report.nodes;
    decision->opinion_count = 0;
    for (int i = 0; i < report.line_count; i++)
        add_opinion(decision, &report.lines[i], misjudgement(decision, 2 * decision->traits.vagueness));
}

/* What every beginner is taught: to mate a king with a queen or rook, to keep a lone king out of it, and to
 * count the steps of a passed pawn. Returns the nodes that this takes, or 0 in any other position. */
static int nodes_of_technique(const Position *position)
{
    const Bitboard own = position->by_color[position->side];
    const Bitboard other = position->by_color[opponent_of(position->side)];
    const Bitboard pieces =
        position_occupied(position) & ~(position->by_type[PAWN] | position->by_type[KING]);

    if (!bits_several(own) || ((own & position_straight_sliders(position)) && !(other & pieces) &&
                               bits_count(other) <= 1 + HUNTED_PAWNS))
        return KING_HUNT_NODES;
    return pieces == 0 ? PAWN_ENDING_NODES : 0;
}

static void decide(Decision *decision, MoveList *moves)
{
    const Traits *traits = &decision->traits;
    const int candidates = max_int(traits->candidates, decision->limits->line_count);
    const int technique_nodes = nodes_of_technique(&decision->record->position);

    if (technique_nodes > 0 && happens(decision, traits->technique)) {
        calculate(decision, moves, max_int(traits->nodes, technique_nodes));
        return;
    }
    sight_narrow_moves(decision->sight, decision->record, moves);

    const bool calculates = happens(decision, traits->diligence);
    if (!calculates || moves->count > candidates) {
        glance_at_all(decision, moves);
        keep_candidates(decision, candidates, moves);
    }
    if (calculates)
        calculate(decision, moves, traits->nodes);
}

/* Clients expect lines in the order of their scores, so none is shown as better than the one chosen. */
static SearchReport report_opinions(const Decision *decision)
{
    Skill *skill = decision->skill;
    const SearchReport report = {
        .lines = skill->lines,
        .line_count =
            clamp_int(decision->limits->line_count, 1, min_int(decision->opinion_count, SKILL_MOST_LINES)),
        .nodes = decision->nodes,
        .time = skill->clock() - decision->started,
    };

    for (int i = 0; i < report.line_count; i++) {
        skill->lines[i] = skill->opinions[i].line;
        if (i > 0)
            skill->lines[i].score = min_int(skill->lines[i].score, skill->lines[i - 1].score);
    }
    if (decision->listener.report != NULL)
        decision->listener.report(decision->listener.context, &report);
    return report;
}

SearchReport skill_search(Skill *skill, Strength strength, const GameRecord *record,
                          const SearchLimits *limits, const SearchListener *listener)
{
    Decision decision = {
        .skill = skill,
        .record = record,
        .limits = limits,
        .listener = listener != NULL ? *listener : (SearchListener){0},
        .traits = skill_traits(strength.elo),
        .rng = rng_seeded(rng_mix(strength.seed) ^ record->position.key ^ record->position.halfmove_clock),
        .started = skill->clock(),
    };
    MoveList moves;

    engine_clear(skill->engine);
    engine_root_moves(&record->position, &limits->only, &moves);
    if (moves.count == 0 || engine_book_move(record, limits) != NO_MOVE)
        return engine_search(skill->engine, record, limits, listener);
    decision.sight = (Sight){decision.traits.carelessness, rng_next(&decision.rng)};
    decide(&decision, &moves);
    return report_opinions(&decision);
}
