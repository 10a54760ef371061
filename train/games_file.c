#include "train/games_file.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "movegen/moves.h"

enum { CASTLING_ROOK_CODE = PIECE_COUNT /* plus its colour */ };

typedef struct {
    uint64_t checksum;
    Bitboard occupied;
    uint8_t pieces[16]; /* four bits each, in the order of the squares */
    Color side;
    Square en_passant;
    uint8_t halfmove_clock;
    GameResult result;
    uint32_t length;
    Label labels[MAX_RECORDED_PLIES];
} StoredGame;

enum { GAME_HEADER_BYTES = offsetof(StoredGame, labels) };
static_assert(GAME_HEADER_BYTES == 40 && sizeof(Label) == 4, "the layout on disk is fixed");

static const RecordFormat GAMES_FORMAT = {
    .header = {{'L', 'U', 'F', 'T', 'G', 'A', 'M', 'E'}, 1},
    .contents = "training games",
    .head_bytes = GAME_HEADER_BYTES,
    .item_bytes = sizeof(Label),
    .most_items = MAX_RECORDED_PLIES,
};

typedef struct {
    GameVisitor visit;
    void *context;
} Visit;

static void pack(const RecordedGame *game, StoredGame *stored)
{
    const Position *start = &game->start;
    int index = 0;

    memset(stored, 0, GAME_HEADER_BYTES);
    stored->occupied = position_occupied(start);
    for (Bitboard squares = stored->occupied; squares; index++) {
        const Square square = bits_pop(&squares);
        const Piece piece = start->board[square];
        const int code =
            bits_contain(start->castling_rooks, square) ? CASTLING_ROOK_CODE + piece_color(piece) : piece;

        stored->pieces[index / 2] |= (uint8_t)(code << (index % 2 * 4));
    }
    stored->side = start->side;
    stored->en_passant = start->en_passant;
    stored->halfmove_clock = start->halfmove_clock < UINT8_MAX ? (uint8_t)start->halfmove_clock : UINT8_MAX;
    stored->result = game->result;
    stored->length = (uint32_t)game->length;
    memcpy(stored->labels, game->labels, stored->length * sizeof(Label));
}

static bool unpack_start(const StoredGame *stored, Position *start)
{
    Error ignored;
    int index = 0;

    if (bits_count(stored->occupied) > 2 * MAX_PIECES_A_SIDE || stored->side > BLACK ||
        stored->en_passant > NO_SQUARE)
        return false;
    position_clear(start);
    for (Bitboard squares = stored->occupied; squares; index++) {
        const Square square = bits_pop(&squares);
        const int code = stored->pieces[index / 2] >> (index % 2 * 4) & 15;

        position_put(start, code < CASTLING_ROOK_CODE ? (Piece)code : piece_of((Color)(code & 1), ROOK),
                     square);
        if (code >= CASTLING_ROOK_CODE)
            start->castling_rooks |= square_bit(square);
    }
    start->side = stored->side;
    start->en_passant = stored->en_passant;
    start->halfmove_clock = stored->halfmove_clock;
    return position_finish(start, &ignored);
}

static bool unpack(const StoredGame *stored, RecordedGame *game)
{
    if (stored->result > WHITE_WON || !unpack_start(stored, &game->start))
        return false;
    game->result = stored->result;
    game->length = (int)stored->length;
    memcpy(game->labels, stored->labels, stored->length * sizeof(Label));

    Position position = game->start;
    for (int ply = 0; ply < game->length; ply++) {
        if (!move_is_legal(&position, game->labels[ply].move))
            return false;
        position_advance(&position, game->labels[ply].move);
    }
    return true;
}

static bool read_game(void *context, const void *record)
{
    const Visit *visit = context;
    RecordedGame game;

    if (!unpack(record, &game))
        return false;
    visit->visit(visit->context, &game);
    return true;
}

bool games_file_visit(const char *path, GameVisitor visit, void *context, Error *error)
{
    return record_file_read(path, &GAMES_FORMAT, read_game, &(Visit){visit, context}, error);
}

bool games_file_resume(RecordFile *file, const char *path, GameVisitor visit, void *context, Error *error)
{
    return record_file_resume(file, path, &GAMES_FORMAT, read_game, &(Visit){visit, context}, error);
}

bool games_file_append(RecordFile *file, const RecordedGame *game, Error *error)
{
    StoredGame stored;

    pack(game, &stored);
    return record_file_append(file, &stored, error);
}

int recorded_game_trainable_count(const RecordedGame *game)
{
    Position position = game->start;
    int count = 0;

    for (int ply = 0; ply < game->length; ply++) {
        count += label_is_trainable(&position, game->labels[ply]);
        position_advance(&position, game->labels[ply].move);
    }
    return count;
}
