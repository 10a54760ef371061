#include "train/scorer.h"

#include <stdlib.h>

#include "train/playout.h"
#include "train/teacher.h"

/* Positions that are alike teach little, so most come from playouts that lead well away from the game. */
enum { MOVES_A_QUESTION = 3, GAME_POSITIONS_ONE_IN = 2, PLAYOUT_LEGS = 3, SHORTEST_LEG = 4, LONGEST_LEG = 9 };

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

static bool play_one_leg(Scorer *scorer, Position *position, Rng *rng)
{
    return playout_run(scorer->judge, position, SHORTEST_LEG + rng_below(rng, LONGEST_LEG - SHORTEST_LEG + 1),
                       rng) &&
           playout_goes_on(scorer->judge, position, rng);
}

static bool score_from(Scorer *scorer, Position position, Rng *rng, SampleGroup *group, Error *error)
{
    if (rng_below(rng, GAME_POSITIONS_ONE_IN) == 0 && position_is_quiet(&position) &&
        !ask_about(scorer, &position, rng, group, error))
        return false;
    for (int leg = 0; leg < PLAYOUT_LEGS && play_one_leg(scorer, &position, rng); leg++) {
        if (!ask_about(scorer, &position, rng, group, error))
            return false;
    }
    return true;
}

bool scorer_score_around(Scorer *scorer, const RecordedGame *game, Rng *rng, SampleGroup *group, Error *error)
{
    Position position = game->start;

    group->start_key = (uint32_t)game->start.key;
    group->count = 0;
    for (int ply = 0; ply < game->length; position_advance(&position, game->labels[ply++].move)) {
        for (int left = playouts_deserved(&position, game->labels[ply].score, rng); left > 0; left--) {
            if (!score_from(scorer, position, rng, group, error))
                return false;
        }
    }
    return true;
}
