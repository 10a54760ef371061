#include "train/games_file.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <stddef.h>
#include <string.h>
#include <sys/file.h>

#include "movegen/moves.h"
#include "sys/checksum.h"
#include "sys/files.h"

enum { FORMAT_VERSION = 1, CASTLING_ROOK_CODE = PIECE_COUNT /* plus its colour */ };

typedef struct {
    char magic[8];
    uint64_t version;
} FileHeader;

typedef struct {
    uint64_t checksum; /* of the rest of the game */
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

static const FileHeader FILE_HEADER = {{'L', 'U', 'F', 'T', 'G', 'A', 'M', 'E'}, FORMAT_VERSION};

static size_t stored_size(const StoredGame *stored)
{
    return GAME_HEADER_BYTES + stored->length * sizeof(Label);
}

static uint64_t stored_checksum(const StoredGame *stored)
{
    return checksum_of((const char *)stored + sizeof stored->checksum,
                       stored_size(stored) - sizeof stored->checksum);
}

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
    stored->checksum = stored_checksum(stored);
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
    if (stored->checksum != stored_checksum(stored) || stored->result > WHITE_WON ||
        !unpack_start(stored, &game->start))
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

/* A file that ends inside its header was torn before its first game, and counts as empty. */
static bool read_header(GamesFile *file, Error *error)
{
    FileHeader header = FILE_HEADER;
    const size_t size = fread(&header, 1, sizeof header, file->stream);

    if (memcmp(header.magic, FILE_HEADER.magic, sizeof header.magic) != 0)
        return FAIL(error, "'%s' is not a file of Luft's training games", file->path);
    if (header.version != FORMAT_VERSION)
        return FAIL(error, "'%s' has format version %" PRIu64 ", and this Luft reads version %d", file->path,
                    header.version, FORMAT_VERSION);
    file->whole_bytes = size == sizeof header ? (int64_t)size : 0;
    return true;
}

static bool open_with_mode(GamesFile *file, const char *path, const char *mode, Error *error)
{
    *file = (GamesFile){.stream = file_open(path, mode, error), .path = path};
    if (file->stream == NULL)
        return false;
    rewind(file->stream);
    if (read_header(file, error))
        return true;
    games_file_close(file);
    return false;
}

bool games_file_visit(const char *path, GameVisitor visit, void *context, Error *error)
{
    GamesFile file;
    RecordedGame game;
    ReadOutcome outcome;

    if (!open_with_mode(&file, path, "rb", error))
        return false;
    while ((outcome = games_file_read(&file, &game, error)) == READ_OK)
        visit(context, &game);
    games_file_close(&file);
    return outcome == READ_END;
}

bool games_file_open_to_append(GamesFile *file, const char *path, Error *error)
{
    if (!open_with_mode(file, path, "a+be", error))
        return false;
    if (flock(fileno(file->stream), LOCK_EX | LOCK_NB) == 0)
        return true;
    games_file_close(file);
    return FAIL(error, "another run is writing to '%s'", path);
}

/* After a power cut a file may end in zeros where its last blocks were never written. */
static bool only_zeros_follow(FILE *stream)
{
    int byte;

    while ((byte = fgetc(stream)) == 0)
        continue;
    return byte == EOF;
}

ReadOutcome games_file_read(GamesFile *file, RecordedGame *game, Error *error)
{
    StoredGame stored;

    if (fread(&stored, GAME_HEADER_BYTES, 1, file->stream) == 1 && stored.length <= MAX_RECORDED_PLIES &&
        fread(stored.labels, sizeof(Label), stored.length, file->stream) == stored.length &&
        unpack(&stored, game)) {
        file->whole_bytes += (int64_t)stored_size(&stored);
        return READ_OK;
    }
    if (only_zeros_follow(file->stream) && !ferror(file->stream))
        return READ_END;
    error_set(error, "'%s' is damaged at byte %" PRId64, file->path, file->whole_bytes);
    return READ_BAD;
}

static bool write_out(GamesFile *file, const void *data, size_t size, Error *error)
{
    if (fwrite(data, size, 1, file->stream) != 1 || fflush(file->stream) != 0)
        return FAIL(error, "cannot write '%s': %s", file->path, strerror(errno));
    file->whole_bytes += (int64_t)size;
    return true;
}

bool games_file_begin_appending(GamesFile *file, Error *error)
{
    if (!file_truncate(file->stream, file->whole_bytes) || fseek(file->stream, 0, SEEK_END) != 0)
        return FAIL(error, "cannot write '%s': %s", file->path, strerror(errno));
    return file->whole_bytes > 0 || write_out(file, &FILE_HEADER, sizeof FILE_HEADER, error);
}

bool games_file_append(GamesFile *file, const RecordedGame *game, Error *error)
{
    StoredGame stored;

    pack(game, &stored);
    return write_out(file, &stored, stored_size(&stored), error);
}

void games_file_close(GamesFile *file)
{
    if (file->stream != NULL)
        fclose(file->stream);
    file->stream = NULL;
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
