/* A move is chosen in three steps: survey every move briefly, draw as people would, and at the highest
 * ratings calculate the few that were drawn. */
#include "engine/levels/skill.h"

#include "engine/engine.h"
#include "engine/levels/builtin_model.h"
#include "engine/levels/human_model.h"
#include "movegen/see.h"
#include "sys/numbers.h"

enum {
    KING_HUNT_NODES = 4000,
    HUNTED_PAWNS = 2,  /* that a king may have, and still be hunted as if alone */
    OPENING_MOVES = 6, /* in which few moves are drawn, so that games vary at every rating */
    OPENING_CANDIDATES = 2,
    GLARING_PERCENT = 75,
    /* A move that is this many times less likely than the favourite is a slip of the mouse. */
    FREAK_RATIO = 100
};

struct Skill {
    Engine *engine;
    Clock clock;
    const HumanModel *model;
    Survey survey;
    int chances[MAX_MOVES]; /* of the survey's moves */
    Line lines[SKILL_MOST_LINES];
};

typedef struct {
    Skill *skill;
    const GameRecord *record;
    const SearchLimits *limits;
    SearchListener quiet_listener; /* hears no reports */
    Traits traits;
    Rng rng;
    Milliseconds started;
    int64_t nodes;
    int line_count;
} Decision;

Skill *skill_create(Clock clock, Error *error)
{
    Skill *skill = calloc(1, sizeof *skill);

    if (skill == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    skill->clock = clock;
    skill->model = human_model_of(builtin_human_model().data, builtin_human_model().size, error);
    skill->engine = skill->model != NULL ? engine_create_small(error) : NULL;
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

/* Returns the nodes that it took. */
static int64_t weigh_moves(Skill *skill, const GameRecord *record, SearchLimits limits,
                           const SearchListener *listener, Traits traits)
{
    const Outlook outlook = outlook_of(record);

    limits.nodes = min_int64(limits.nodes, SURVEY_MOST_NODES);
    limits.mate = NO_LIMIT;
    skill->survey.kind = limits.depth <= 1 ? SURVEY_GLANCE : SURVEY_FULL;

    const int64_t nodes = engine_survey(skill->engine, record, &limits, listener, &skill->survey);
    human_model_predict(skill->model, &outlook, &skill->survey, traits.rating, traits.boldness,
                        skill->chances);
    return nodes;
}

static int likeliest(const Skill *skill)
{
    int best = 0;

    for (int i = 1; i < skill->survey.count; i++)
        best = skill->chances[i] > skill->chances[best] ? i : best;
    return best;
}

/* Draws one of the survey's moves, which cannot then be drawn again. */
static const Prospect *draw(Decision *decision)
{
    Skill *skill = decision->skill;
    int drawn = likeliest(skill);
    const int least = max_int(1, skill->chances[drawn] / FREAK_RATIO);
    int total = 0;

    for (int i = 0; i < skill->survey.count; i++) {
        if (skill->chances[i] < least)
            continue;
        total += skill->chances[i];
        if (rng_below(&decision->rng, total) < skill->chances[i])
            drawn = i;
    }
    skill->chances[drawn] = -1;
    return &skill->survey.prospects[drawn];
}

/* A survey proves no mate but one that the move or its reply gives. */
static Line line_of(const Prospect *prospect)
{
    const Score score = prospect_score(prospect);
    const bool is_proven =
        score == score_mating_in(1) || (score == score_mated_in(2) && prospect->reply != NO_MOVE);

    return (Line){.score =
                      is_proven ? score : clamp_int(score, -SCORE_LARGEST_ESTIMATE, SCORE_LARGEST_ESTIMATE),
                  .bound = BOUND_EXACT,
                  .depth = 1,
                  .selective_depth = 2,
                  .length = prospect->reply != NO_MOVE ? 2 : 1,
                  .moves = {prospect->move, prospect->reply}};
}

static void calculate(Decision *decision, const MoveList *candidates, int nodes)
{
    SearchLimits limits = *decision->limits;

    limits.only = *candidates;
    limits.tablebase_pieces = 0;
    limits.line_count = decision->line_count;
    limits.nodes = min_int64(limits.nodes - decision->nodes, nodes);
    limits.waited += decision->skill->clock() - decision->started;

    const SearchReport report =
        engine_search(decision->skill->engine, decision->record, &limits, &decision->quiet_listener);
    decision->nodes += report.nodes;
    for (int i = 0; i < report.line_count; i++)
        decision->skill->lines[i] = report.lines[i];
}

/* What every beginner is taught: to mate a king with a queen or rook. */
static bool hunts_king(const Position *position)
{
    const Bitboard other = position->by_color[opponent_of(position->side)];

    return (position_straight_sliders(position) & ~other) &&
           !(other & ~(position->by_type[PAWN] | position->by_type[KING])) &&
           bits_count(other) <= 1 + HUNTED_PAWNS;
}

/* Below the games' ratings the model is blind even to these, but somebody who learnt the moves today is not.
 */
static void notice_the_glaring(Decision *decision)
{
    const Prospect *best = decision->skill->survey.prospects;
    const Position *position = &decision->record->position;
    const bool wins_queen = position_victim(position, best->move) == QUEEN &&
                            see_at_least(position, best->move, SEE_VALUES[ROOK]);

    if ((prospect_score(best) == score_mating_in(1) || wins_queen) && happens(decision, GLARING_PERCENT))
        decision->skill->chances[0] = CERTAIN * (FREAK_RATIO + 1);
}

static void decide(Decision *decision, MoveList *moves)
{
    const Traits *traits = &decision->traits;
    const Position *position = &decision->record->position;
    const bool is_opening =
        position->move_number <= OPENING_MOVES && bits_count(position_occupied(position)) == 32;

    if (hunts_king(position) && happens(decision, traits->technique)) {
        calculate(decision, moves, max_int(traits->nodes, KING_HUNT_NODES));
        return;
    }
    decision->nodes =
        weigh_moves(decision->skill, decision->record, *decision->limits, &decision->quiet_listener, *traits);
    if (traits->elo < WEAK_RATING)
        notice_the_glaring(decision);
    if (!happens(decision, traits->diligence)) {
        for (int i = 0; i < decision->line_count; i++)
            decision->skill->lines[i] = line_of(draw(decision));
        return;
    }
    moves->count =
        clamp_int(is_opening ? OPENING_CANDIDATES : traits->candidates, decision->line_count, moves->count);
    for (int i = 0; i < moves->count; i++)
        moves->moves[i] = draw(decision)->move;
    calculate(decision, moves, traits->nodes);
}

/* Clients expect lines of one depth in the order of their scores, so none is shown as better than the one
 * chosen. */
static SearchReport report_decision(const Decision *decision)
{
    Line *lines = decision->skill->lines;

    for (int i = 1; i < decision->line_count; i++) {
        lines[i].score = min_int(lines[i].score, lines[i - 1].score);
        lines[i].depth = lines[0].depth;
    }
    return (SearchReport){.lines = lines,
                          .line_count = decision->line_count,
                          .nodes = decision->nodes,
                          .time = decision->skill->clock() - decision->started};
}

SearchReport skill_search(Skill *skill, Strength strength, const GameRecord *record,
                          const SearchLimits *limits, const SearchListener *listener)
{
    Decision decision = {
        .skill = skill,
        .record = record,
        .limits = limits,
        .traits = skill_traits(strength.elo),
        .rng = rng_seeded(rng_mix(strength.seed) ^ record->position.key ^ record->position.halfmove_clock),
        .started = skill->clock(),
    };
    MoveList moves;

    if (listener != NULL)
        decision.quiet_listener = (SearchListener){.context = listener->context, .poll = listener->poll};
    engine_clear(skill->engine);
    engine_root_moves(&record->position, &limits->only, &moves);
    if (moves.count == 0 || engine_book_move(record, limits) != NO_MOVE)
        return engine_search(skill->engine, record, limits, listener);
    decision.line_count = clamp_int(limits->line_count, 1, min_int(moves.count, SKILL_MOST_LINES));
    decide(&decision, &moves);

    const SearchReport report = report_decision(&decision);
    if (listener != NULL && listener->report != NULL)
        listener->report(listener->context, &report);
    return report;
}

void skill_likely(Skill *skill, int elo, const GameRecord *record, Likely *likely)
{
    Traits traits = skill_traits(elo);

    likely->count = moves_count(&record->position);
    if (likely->count == 0)
        return;
    /* Below the games' ratings boldness stands in for what they cannot teach. Above, it is only the level's.
     */
    traits.boldness = max_int(traits.boldness, 100);
    engine_clear(skill->engine);
    weigh_moves(skill, record, search_limits_none(), NULL, traits);
    for (int i = 0; i < likely->count; i++) {
        const int best = likeliest(skill);

        likely->moves[i] = skill->survey.prospects[best].move;
        likely->chances[i] = (double)skill->chances[best] / CERTAIN;
        skill->chances[best] = -1;
    }
}
