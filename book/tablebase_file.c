#include "book/tablebase_file.h"

#include <inttypes.h>
#include <string.h>

#include "notation/names.h"
#include "sys/folders.h"

/* A file holds up to eight parts: one for each side to move and, if there are pawns, for each file from a to
 * d of the leading pawn. In order it has: the parts' pieces, their compression headers, value maps (DTZ
 * only), their indexes, their blocks of data, and a checksum. */
enum { MAX_PARTS = 8, PAWN_FILES = 4, BLOCK_ALIGNMENT = 64, CHECKSUM_SIZE = 16 };
enum { LARGEST_BLOCK_SHIFT = 24, LARGEST_INDEX_SHIFT = 48 }; /* far beyond any real table */
enum { FILE_HAS_BOTH_SIDES = 1, FILE_HAS_PAWNS = 2 };
enum { PART_HAS_MAPS = 2, PART_HAS_WIDE_MAPS = 16, PART_HAS_ONE_VALUE = 128 };

static const struct {
    const char *suffix;
    uint32_t signature;
} KINDS[] = {[TABLEBASE_WDL] = {".rtbw", 0x5d23e871}, [TABLEBASE_DTZ] = {".rtbz", 0xa50c66d7}};

typedef struct {
    int64_t position_count;
    uint32_t flags;
    int64_t index_size;
    int64_t data_size;
} Part;

typedef struct {
    FILE *file;
    int64_t offset; /* goes on past the end of a file that is too short */
    bool is_malformed;
    Part parts[MAX_PARTS];
    int part_count;
} Reader;

typedef struct {
    int of[PIECE_COUNT];
} Material;

bool tablebase_name_parse(const char *file_name, TablebaseName *name)
{
    const char *text = file_name;

    name->piece_count = 0;
    for (Color color = WHITE; color <= BLACK; color++) {
        if ((color == BLACK && *text++ != 'v') || *text != 'K')
            return false;
        do {
            if (name->piece_count == MAX_TABLEBASE_PIECES)
                return false;
            name->pieces[name->piece_count++] = piece_of(color, piece_type(piece_from_letter(*text++)));
        } while (strspn(text, "QRBNP") > 0);
    }
    name->kind = strcmp(text, KINDS[TABLEBASE_WDL].suffix) == 0 ? TABLEBASE_WDL : TABLEBASE_DTZ;
    return strcmp(text, KINDS[name->kind].suffix) == 0;
}

/* Little-endian; zero beyond the end of the file. */
static uint32_t read_number(Reader *reader, int size)
{
    uint32_t value = 0;

    if (fseeko(reader->file, reader->offset, SEEK_SET) != 0 ||
        fread(&value, (size_t)size, 1, reader->file) != 1)
        value = 0;
    reader->offset += size;
    return value;
}

static void align(Reader *reader, int64_t alignment)
{
    reader->offset += -reader->offset & (alignment - 1);
}

static int64_t ways_to_choose(int from, int count)
{
    int64_t ways = 1;

    for (int i = 0; i < count; i++)
        ways = ways * (from - i) / (i + 1);
    return ways;
}

/* The placements of a set of pieces, which is emptied, when `taken` squares are already in use. */
static int64_t place_rest(Material *material, int taken)
{
    int64_t ways = 1;

    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        ways *= ways_to_choose(SQUARE_COUNT - taken, material->of[piece]);
        taken += material->of[piece];
        material->of[piece] = 0;
    }
    return ways;
}

/* The board's symmetry is spent on three pieces that have no twin, or else on the two kings. */
static int64_t count_pawnless_positions(Material material)
{
    enum { WAYS_FOR_KINGS = 462, WAYS_FOR_THREE = 31332 };
    int leaders = 0;

    for (int piece = 0; piece < PIECE_COUNT && leaders < 3; piece++) {
        if (material.of[piece] == 1) {
            material.of[piece] = 0;
            leaders++;
        }
    }
    return (leaders == 3 ? WAYS_FOR_THREE : WAYS_FOR_KINGS) * place_rest(&material, leaders);
}

/* The leading pawn is the one nearest the edge, and then lowest; the others of its colour come after it. */
static int64_t count_pawn_positions(Material material, Color leader, File file)
{
    enum { PAWN_RANKS = 6, PAWN_SQUARES = 48 };
    const int leading = material.of[piece_of(leader, PAWN)];
    const int others = material.of[piece_of(opponent_of(leader), PAWN)];
    int64_t ways = 0;

    for (int rank = 0; rank < PAWN_RANKS; rank++)
        ways += ways_to_choose(PAWN_SQUARES - 1 - 2 * (PAWN_RANKS * (int)file + rank), leading - 1);
    material.of[WHITE_PAWN] = material.of[BLACK_PAWN] = 0;
    return ways * ways_to_choose(PAWN_SQUARES - leading, others) * place_rest(&material, leading + others);
}

/* A table may store its position with the colours changed. */
static Material material_named(const TablebaseName *name, bool swapped)
{
    Material material = {0};

    for (int i = 0; i < name->piece_count; i++)
        material.of[name->pieces[i] ^ swapped]++;
    return material;
}

static bool is_named_material(const Material *material, const TablebaseName *name)
{
    const Material straight = material_named(name, false);
    const Material swapped = material_named(name, true);

    return memcmp(material, &straight, sizeof straight) == 0 ||
           memcmp(material, &swapped, sizeof swapped) == 0;
}

/* Each piece is half a byte: its colour, then its type from 1. The other half is for the other side. */
static void read_pieces(Reader *reader, const TablebaseName *name, int side, File file)
{
    Material material = {0};
    Color leader = WHITE;

    for (int i = 0; i < name->piece_count; i++) {
        const uint32_t code = read_number(reader, 1) >> (4 * side);
        const Color color = code & 8 ? BLACK : WHITE;

        material.of[piece_of(color, (PieceType)(((code & 7) + KING) % PIECE_TYPE_COUNT))]++;
        leader = i == 0 ? color : leader;
    }
    reader->is_malformed |= !is_named_material(&material, name);
    reader->parts[reader->part_count++].position_count = material.of[WHITE_PAWN] + material.of[BLACK_PAWN] > 0
                                                             ? count_pawn_positions(material, leader, file)
                                                             : count_pawnless_positions(material);
}

static void read_parts(Reader *reader, const TablebaseName *name)
{
    const Material material = material_named(name, false);
    const int sides_with_pawns = (material.of[WHITE_PAWN] > 0) + (material.of[BLACK_PAWN] > 0);
    const uint32_t flags = read_number(reader, 1);
    const int sides = name->kind == TABLEBASE_WDL && (flags & FILE_HAS_BOTH_SIDES) ? 2 : 1;

    reader->is_malformed |= ((flags & FILE_HAS_PAWNS) != 0) != (sides_with_pawns > 0);
    for (int file = 0; file < (sides_with_pawns > 0 ? PAWN_FILES : 1); file++) {
        /* After one or two bytes that give the order in which the pieces are counted. */
        const int64_t pieces_offset = reader->offset + (sides_with_pawns == 2 ? 2 : 1);

        for (int side = 0; side < sides; side++) {
            reader->offset = pieces_offset;
            read_pieces(reader, name, side, (File)file);
        }
    }
    align(reader, 2);
}

static void read_compression(Reader *reader, Part *part)
{
    part->flags = read_number(reader, 1);
    if (part->flags & PART_HAS_ONE_VALUE) {
        reader->offset++;
        return;
    }

    const uint32_t block_shift = read_number(reader, 1);
    const uint32_t index_shift = read_number(reader, 1);
    const int64_t spare_blocks = read_number(reader, 1);
    const int64_t blocks = read_number(reader, 4);
    const int64_t longest_code = read_number(reader, 1);
    const int64_t shortest_code = read_number(reader, 1);

    if (block_shift > LARGEST_BLOCK_SHIFT || index_shift > LARGEST_INDEX_SHIFT ||
        longest_code < shortest_code) {
        reader->is_malformed = true;
        return;
    }
    reader->offset += 2 * (longest_code - shortest_code + 1);

    const int64_t symbols = read_number(reader, 2);
    reader->offset += 3 * symbols + symbols % 2;
    part->index_size = 6 * (((part->position_count - 1) >> index_shift) + 1) + 2 * (blocks + spare_blocks);
    part->data_size = blocks << block_shift;
}

/* One map for each of win, loss, cursed win and blessed loss, each after its length. */
static void skip_maps(Reader *reader, const Part *part)
{
    const int width = part->flags & PART_HAS_WIDE_MAPS ? 2 : 1;

    align(reader, width);
    for (int map = 0; map < 4; map++) {
        const int64_t length = read_number(reader, width);

        reader->offset += width * length;
    }
}

static void read_codes(Reader *reader, TablebaseKind kind)
{
    for (int i = 0; i < reader->part_count; i++)
        read_compression(reader, &reader->parts[i]);
    for (int i = 0; i < reader->part_count && kind == TABLEBASE_DTZ; i++) {
        if (reader->parts[i].flags & PART_HAS_MAPS)
            skip_maps(reader, &reader->parts[i]);
    }
    align(reader, 2);
}

static int64_t promised_size(Reader *reader)
{
    for (int i = 0; i < reader->part_count; i++)
        reader->offset += reader->parts[i].index_size;
    for (int i = 0; i < reader->part_count; i++) {
        align(reader, BLOCK_ALIGNMENT);
        reader->offset += reader->parts[i].data_size;
    }
    align(reader, BLOCK_ALIGNMENT);
    return reader->offset + CHECKSUM_SIZE;
}

static bool check_open_file(FILE *file, const char *path, const TablebaseName *name, bool *has_wide_maps,
                            Error *error)
{
    Reader reader = {.file = file};
    const int64_t size = file_size(file);

    if (read_number(&reader, 4) != KINDS[name->kind].signature)
        return FAIL(error, "'%s' is not a Syzygy table of the kind that its name says", path);
    read_parts(&reader, name);
    if (reader.offset <= size && reader.is_malformed)
        return FAIL(error, "'%s' is damaged or renamed: its header does not fit its name", path);
    read_codes(&reader, name->kind);
    if (reader.offset > size)
        return FAIL(error, "'%s' is truncated: it ends inside its header", path);
    if (reader.is_malformed)
        return FAIL(error, "'%s' is damaged: its header makes no sense", path);
    *has_wide_maps = false;
    for (int i = 0; i < reader.part_count && name->kind == TABLEBASE_DTZ; i++)
        *has_wide_maps |=
            (reader.parts[i].flags & PART_HAS_MAPS) && (reader.parts[i].flags & PART_HAS_WIDE_MAPS);

    const int64_t promised = promised_size(&reader);
    if (size < promised || size % BLOCK_ALIGNMENT != CHECKSUM_SIZE)
        return FAIL(error, "'%s' is %s: it has %" PRId64 " bytes, and should have %" PRId64, path,
                    size < promised ? "truncated" : "damaged", size, promised);
    return true;
}

bool tablebase_file_check(const char *path, const TablebaseName *name, bool *has_wide_maps, Error *error)
{
    FILE *file = file_open(path, "rb", error);

    if (file == NULL)
        return false;
    const bool is_whole = check_open_file(file, path, name, has_wide_maps, error);
    fclose(file);
    return is_whole;
}
