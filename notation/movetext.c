#include "notation/movetext.h"

#include "notation/pgn_read.h"
#include "notation/san.h"

static bool play_main_line(const PgnGame *game, History *history, Error *error)
{
    if (game->null_move_line > 0)
        return FAIL(error, "move %u: a null move cannot be played",
                    (unsigned)game->history.position.move_number);
    for (int i = 0; i < game->history.length; i++) {
        if (!history_play(history, game->history.played[i].move))
            return FAIL(error, "out of memory");
    }
    return true;
}

bool movetext_play(const char *text, History *history, Error *error)
{
    PgnGame game = {0};
    const bool played =
        (pgn_game_reset(&game, &history->position, DIALECT_STANDARD) || FAIL(error, "out of memory")) &&
        pgn_read_moves(text, &game, error) && play_main_line(&game, history, error);

    pgn_game_free(&game);
    return played;
}

void movetext_print(const Position *start, const Move *moves, int count, FILE *out)
{
    Position position = *start;

    for (int i = 0; i < count; i++) {
        if (i > 0)
            fputc(' ', out);
        if (position.side == WHITE || i == 0)
            fprintf(out, "%u%s ", (unsigned)position.move_number, position.side == WHITE ? "." : "...");
        fputs(san_of(&position, moves[i]).text, out);
        position_advance(&position, moves[i]);
    }
}
