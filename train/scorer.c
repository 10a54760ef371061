#include "train/scorer.h"

#include <stdlib.h>

#include "train/ramble.h"
#include "train/teacher.h"

/* Positions that are alike teach little, so most come from rambles that lead well away from the game. */
enum {
    MOVES_A_QUESTION = 3,
    GAME_POSITIONS_ONE_IN = 2,
    RAMBLE_LEGS = 3,
    SHORTEST_LEG = 4,
    LONGEST_LEG = 9,
    DECIDED_SCORE = 320,
    DECIDED_KEPT_ONE_IN = 3,
    MIDDLEGAME_MEN = 22,
    SHUFFLING_PLIES = 24 /* without a capture or a pawn move */
};

struct Scorer {
    Teacher *teacher;
    Engine *judge;
};

Scorer *scorer_create(const char *program, Error *error)
{
    Scorer *scorer = calloc(1, sizeof *scorer);

    if (scorer == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    scorer->judge = engine_create(1, 1, error);
    if (scorer->judge != NULL)
        scorer->teacher = teacher_create(&(PlayerSettings){.teacher = program, .depth = 1}, error);
    if (scorer->teacher != NULL)
        return scorer;
    scorer_destroy(scorer);
    return NULL;
}

void scorer_destroy(Scorer *scorer)
{
    if (scorer == NULL)
        return;
    teacher_destroy(scorer->teacher);
    engine_destroy(scorer->judge);
    free(scorer);
}

static void choose_quiet_moves(const Position *position, Rng *rng, MoveList *chosen)
{
    MoveList left;
    Position after;

    chosen->count = 0;
    for (moves_legal(position, &left); left.count > 0 && chosen->count < MOVES_A_QUESTION;) {
        const Move move = take_random_move(&left, rng);

        position_play(&after, position, move);
        if (move_kind(move) != MOVE_CASTLING && move_kind(move) != MOVE_EN_PASSANT &&
            position_is_quiet(&after))
            chosen->moves[chosen->count++] = move;
    }
}

static bool ask_about(Scorer *scorer, const Position *position, Rng *rng, SampleGroup *group, Error *error)
{
    LineEnd ends[MOVES_A_QUESTION];
    MoveList moves;

    choose_quiet_moves(position, rng, &moves);

    const int count =
        moves.count > 0 ? teacher_score_moves(scorer->teacher, position, &moves, ends, error) : 0;
    for (int i = 0; i < count && group->count < MAX_GROUP_SAMPLES; i++) {
        if (position_is_quiet(&ends[i].position))
            group->samples[group->count++] = sample_without_result(&ends[i].position, ends[i].score);
    }
    return count >= 0;
}

static bool ramble_one_leg(Scorer *scorer, Position *position, Rng *rng)
{
    return ramble(scorer->judge, position, SHORTEST_LEG + rng_below(rng, LONGEST_LEG - SHORTEST_LEG + 1),
                  rng) &&
           (abs(engine_evaluate(scorer->judge, position)) < DECIDED_SCORE ||
            rng_below(rng, DECIDED_KEPT_ONE_IN) == 0);
}

static bool score_from(Scorer *scorer, Position position, Rng *rng, SampleGroup *group, Error *error)
{
    if (rng_below(rng, GAME_POSITIONS_ONE_IN) == 0 && position_is_quiet(&position) &&
        !ask_about(scorer, &position, rng, group, error))
        return false;
    for (int leg = 0; leg < RAMBLE_LEGS && ramble_one_leg(scorer, &position, rng); leg++) {
        if (!ask_about(scorer, &position, rng, group, error))
            return false;
    }
    return true;
}

/* Games spend most of their plies in endings and in won positions, but are decided before those. */
static int visits_for(const Position *position, int score, Rng *rng)
{
    if (position->halfmove_clock > SHUFFLING_PLIES)
        return 0;
    if (abs(score) >= DECIDED_SCORE)
        return rng_below(rng, DECIDED_KEPT_ONE_IN) == 0;
    return bits_count(position_occupied(position)) >= MIDDLEGAME_MEN ? 2 : 1;
}

bool scorer_score_around(Scorer *scorer, const RecordedGame *game, Rng *rng, SampleGroup *group, Error *error)
{
    Position position = game->start;

    group->start_key = (uint32_t)game->start.key;
    group->count = 0;
    for (int ply = 0; ply < game->length; position_advance(&position, game->labels[ply++].move)) {
        for (int left = visits_for(&position, game->labels[ply].score, rng); left > 0; left--) {
            if (!score_from(scorer, position, rng, group, error))
                return false;
        }
    }
    return true;
}
