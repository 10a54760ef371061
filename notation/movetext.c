#include "notation/movetext.h"

#include "notation/pgn_read.h"
#include "notation/san.h"

static bool play_main_line(const PgnGame *game, GameRecord *record, Error *error)
{
    if (game->null_move_line > 0)
        return FAIL(error, "move %u: a null move cannot be played",
                    (unsigned)game->record.position.move_number);
    for (int i = 0; i < game->record.length; i++) {
        if (!game_record_play(record, game->record.played[i].move))
            return FAIL(error, "out of memory");
    }
    return true;
}

bool movetext_play(const char *text, GameRecord *record, Error *error)
{
    PgnGame game = {0};
    const bool played =
        (pgn_game_reset(&game, &record->position, DIALECT_STANDARD) || FAIL(error, "out of memory")) &&
        pgn_read_moves(text, &game, error) && play_main_line(&game, record, error);

    pgn_game_free(&game);
    return played;
}
