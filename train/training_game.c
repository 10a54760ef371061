#include "train/training_game.h"

#include <stdlib.h>

#include "movegen/moves.h"

/* Scores are in centipawns. */
enum {
    MOST_RANDOM_PLIES = 4,
    LOST_START_SCORE = 350,
    WON_SCORE = 600,
    WON_PLIES = 4,
    DEAD_SCORE = 10,
    DEAD_PLIES = 12,
    DEAD_FROM_PLY = 50,
    PLAYED_OUT_ONE_IN = 8 /* without some won games played to mate, the network never learns to finish */
};

typedef struct {
    bool plays_out_wins;
    int won_plies; /* in a row; below zero when Black is winning */
    int dead_plies;
} Referee;

static bool play_random_plies(Position *position, Rng *rng)
{
    MoveList list;

    for (int left = 1 + rng_below(rng, MOST_RANDOM_PLIES); left > 0; left--) {
        moves_legal(position, &list);
        if (list.count == 0)
            return false;
        position_advance(position, list.moves[rng_below(rng, list.count)]);
    }
    return true;
}

static bool adjudicate(Referee *referee, int white_score, RecordedGame *game)
{
    const int leader = (white_score >= WON_SCORE) - (white_score <= -WON_SCORE);

    referee->won_plies = referee->won_plies * leader > 0 ? referee->won_plies + leader : leader;
    referee->dead_plies = abs(white_score) <= DEAD_SCORE ? referee->dead_plies + 1 : 0;
    if (abs(referee->won_plies) >= WON_PLIES && !referee->plays_out_wins) {
        game->result = leader > 0 ? WHITE_WON : BLACK_WON;
        return true;
    }
    return (referee->dead_plies >= DEAD_PLIES && game->length >= DEAD_FROM_PLY) ||
           game->length == MAX_RECORDED_PLIES;
}

static bool play(Player *player, GameRecord *record, Referee *referee, RecordedGame *game, Error *error)
{
    while (game_record_status(record) == STATUS_ONGOING) {
        Label label;

        if (!player->label(player, record, &label, error))
            return false;
        if (game->length == 0 && abs(label.score) > LOST_START_SCORE)
            return true;
        game->labels[game->length++] = label;
        if (adjudicate(referee, record->position.side == WHITE ? label.score : -label.score, game))
            return true;
        if (!game_record_play(record, label.move))
            return FAIL(error, "out of memory");
    }
    if (game_record_status(record) == STATUS_CHECKMATE)
        game->result = record->position.side == WHITE ? BLACK_WON : WHITE_WON;
    return true;
}

bool training_game_play(Player *player, const Position *opening, Rng *rng, RecordedGame *game, Error *error)
{
    Referee referee = {.plays_out_wins = rng_below(rng, PLAYED_OUT_ONE_IN) == 0};
    GameRecord record = {0};

    game->start = *opening;
    game->result = DRAWN;
    game->length = 0;
    if (!play_random_plies(&game->start, rng))
        return true;
    game_record_reset(&record, &game->start);

    const bool played = play(player, &record, &referee, game, error);
    game_record_free(&record);
    return played;
}
