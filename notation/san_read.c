#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "notation/names.h"
#include "notation/san.h"

enum { LONGEST_TOKEN = 24 };

/* A token with all decoration gone: only letters and digits, as in "Ng1f3", "e8Q" or "OO". */
typedef struct {
    char text[LONGEST_TOKEN + 1];
    int length;
    bool captures;
} Bare;

/* The strict reading first, then one that only a slip of the shift key explains. Both have one target. */
typedef struct {
    MoveSketch sketches[2];
    int count;
} Readings;

static bool strip_suffix(Bare *bare, const char *suffix)
{
    const int length = (int)strlen(suffix);

    if (bare->length <= length + 1 || strcmp(bare->text + bare->length - length, suffix) != 0)
        return false;
    bare->length -= length;
    bare->text[bare->length] = '\0';
    return true;
}

/* Returns how many bytes the symbol takes, or 0 if it has no place in a move. */
static int take_symbol(const unsigned char *bytes, int available, Bare *bare)
{
    if (available >= 3 && bytes[0] == 0xe2 && bytes[1] == 0x99 && bytes[2] >= 0x94 && bytes[2] <= 0x9f) {
        bare->text[bare->length++] = "KQRBNP"[(bytes[2] - 0x94) % 6]; /* a figurine */
        return 3;
    }
    if (available >= 3 && bytes[0] == 0xe2 && bytes[1] == 0x80 && bytes[2] >= 0x90 && bytes[2] <= 0xa1)
        return 3; /* a dash, or a dagger for check */
    if (available >= 3 && bytes[0] == 0xe2 && bytes[1] == 0x88 && bytes[2] == 0x92)
        return 3; /* a minus sign */
    if (available >= 3 && bytes[0] == 0xef && bytes[1] == 0xb8 && (bytes[2] == 0x8e || bytes[2] == 0x8f))
        return 3; /* a figurine's emoji selector */
    if (available >= 2 && bytes[0] == 0xc3 && bytes[1] == 0x97) {
        bare->captures = true; /* the multiplication sign */
        return 2;
    }
    return 0;
}

static bool strip(Word token, Bare *bare)
{
    const unsigned char *bytes = (const unsigned char *)token.start;

    *bare = (Bare){0};
    if (token.length > LONGEST_TOKEN)
        return false;
    for (int i = 0, taken = 1; i < token.length; i += taken) {
        taken = bytes[i] < 0x80 ? 1 : take_symbol(bytes + i, token.length - i, bare);
        if (taken == 0)
            return false;
        if (bytes[i] == 'x' || bytes[i] == 'X' || bytes[i] == ':')
            bare->captures = true;
        else if (bytes[i] < 0x80 && isalnum(bytes[i]))
            bare->text[bare->length++] = (char)bytes[i];
        else if (bytes[i] < 0x80 && strchr("-+#!?=()/. ", bytes[i]) == NULL)
            return false;
    }
    strip_suffix(bare, "ep");
    return true;
}

static PieceType type_from_letter(char letter)
{
    return piece_type(piece_from_letter(letter));
}

/* `text` is what follows the piece's letter: an optional origin, the target and an optional promotion. */
static bool sketch_squares(const char *text, MoveSketch *sketch)
{
    char lower[LONGEST_TOKEN + 1] = {0};
    int length = (int)strlen(text);
    int at = 0;

    for (int i = 0; i < length; i++)
        lower[i] = (char)tolower((unsigned char)text[i]);
    if (length > 2 && isalpha((unsigned char)lower[length - 1])) {
        sketch->promotion = type_from_letter(lower[--length]);
        if (sketch->promotion == NO_PIECE_TYPE)
            return false;
    }
    if (length < 2)
        return false;
    length -= 2;
    sketch->to = square_from_name(lower + length);
    if (at < length && lower[at] >= 'a' && lower[at] <= 'h')
        sketch->from_file = lower[at++] - 'a';
    if (at < length && lower[at] >= '1' && lower[at] <= '8')
        sketch->from_rank = lower[at++] - '1';
    return sketch->to != NO_SQUARE && at == length;
}

/* With `names_piece` the first character is the piece's letter; without, it is part of a square. */
static bool sketch_bare(const Bare *bare, bool names_piece, MoveSketch *sketch)
{
    *sketch = (MoveSketch){CASTLES_NOT, PAWN, UNSAID, UNSAID, NO_SQUARE, NO_PIECE_TYPE, bare->captures};
    if ((bare->length == 2 || bare->length == 3) && strspn(bare->text, "Oo0") == (size_t)bare->length) {
        sketch->castles = bare->length == 2 ? CASTLES_SHORT : CASTLES_LONG;
        sketch->piece = KING;
        return true;
    }
    if (names_piece) {
        sketch->piece = type_from_letter(bare->text[0]);
        return sketch->piece != NO_PIECE_TYPE && sketch_squares(bare->text + 1, sketch);
    }
    if (!sketch_squares(bare->text, sketch))
        return false;
    if (sketch->from_file != UNSAID && sketch->from_rank != UNSAID)
        sketch->piece = NO_PIECE_TYPE;
    /* Nobody writes a pawn's step as bb3 or dd4. */
    if (sketch->piece == PAWN && sketch->from_file == (int)square_file(sketch->to))
        return false;
    /* A capital before a square is a piece in some language, as in Dd4 or Fc4, and never a file. */
    return sketch->from_rank != UNSAID ? sketch->from_file != UNSAID
                                       : sketch->from_file == UNSAID || islower((unsigned char)bare->text[0]);
}

static Readings readings_of(Word token)
{
    Readings readings = {.count = 0};
    Bare bare;

    if (strip(token, &bare)) {
        const bool capital = isupper((unsigned char)bare.text[0]);

        readings.count += sketch_bare(&bare, capital, &readings.sketches[readings.count]);
        readings.count += sketch_bare(&bare, !capital, &readings.sketches[readings.count]);
    }
    return readings;
}

bool san_sketch(Word token, MoveSketch *sketch)
{
    const Readings readings = readings_of(token);

    if (readings.count > 0)
        *sketch = readings.sketches[0];
    return readings.count > 0;
}

static bool castling_fits(const MoveSketch *sketch, Move move)
{
    const Square king = move_from(move);

    if (sketch->castles != CASTLES_NOT)
        return (sketch->castles == CASTLES_SHORT) == (move_to(move) > king);
    /* Kxh1 or Kg1 with no origin is more likely a slip than castling. */
    return sketch->from_file != UNSAID && sketch->from_rank != UNSAID && sketch->promotion == NO_PIECE_TYPE &&
           (sketch->to == move_to(move) ||
            (sketch->to == move_destination(move) && square_distance(king, sketch->to) > 1));
}

bool san_sketch_fits(const MoveSketch *sketch, const Position *position, Move move)
{
    const Square from = move_from(move);

    if (move_kind(move) != MOVE_CASTLING && move_to(move) != sketch->to)
        return false;
    if ((sketch->piece != NO_PIECE_TYPE && sketch->piece != piece_type(position->board[from])) ||
        (sketch->from_file != UNSAID && sketch->from_file != (int)square_file(from)) ||
        (sketch->from_rank != UNSAID && sketch->from_rank != (int)square_rank(from)))
        return false;
    if (move_kind(move) == MOVE_CASTLING)
        return castling_fits(sketch, move);
    /* A bare square is a pawn's step, never its capture. */
    if (sketch->piece == PAWN && sketch->from_file == UNSAID && !sketch->captures &&
        square_file(from) != square_file(sketch->to))
        return false;
    if (!move_is_promotion(move))
        return sketch->promotion == NO_PIECE_TYPE;
    return move_promotion(move) == (sketch->promotion == NO_PIECE_TYPE ? QUEEN : sketch->promotion);
}

static SanVerdict refuse_foreign(Word token, Error *error)
{
    error_set(error,
              "'%.*s' has a piece letter that may be from another language; the English letters are K, Q, R, "
              "B and N",
              token.length, token.start);
    return SAN_UNREADABLE;
}

/* As in Sf3, Кf3 or e8=D. */
static bool has_foreign_letter(Word token)
{
    MoveSketch sketch;
    Bare bare;
    int skipped = 0;

    while (skipped < token.length && (token.start[skipped] & 0x80))
        skipped++;
    if (token.length > LONGEST_TOKEN ||
        !strip((Word){token.start + skipped, token.length - skipped}, &bare) || bare.length < 2)
        return false;
    if (skipped > 0)
        return sketch_squares(bare.text, &sketch);
    if (isupper((unsigned char)bare.text[0]) && sketch_squares(bare.text + 1, &sketch))
        return true;

    const bool ends_in_capital = isupper((unsigned char)bare.text[--bare.length]);
    bare.text[bare.length] = '\0';
    return ends_in_capital && sketch_squares(bare.text, &sketch) &&
           (square_rank(sketch.to) == RANK_1 || square_rank(sketch.to) == RANK_8);
}

static SanVerdict refuse_unreadable(Word token, Error *error)
{
    if (has_foreign_letter(token))
        return refuse_foreign(token, error);
    error_set(error, "'%.*s' is not a move", word_quoted_length(token), token.start);
    return SAN_UNREADABLE;
}

static SanVerdict refuse_ambiguous(const Position *position, const MoveList *fitting, Word token,
                                   Error *error)
{
    char candidates[256] = "";

    for (int i = 0; i < fitting->count; i++) {
        const size_t used = strlen(candidates);
        const char *separator = i == 0 ? "" : i + 1 < fitting->count ? ", " : " or ";

        snprintf(candidates + used, sizeof candidates - used, "%s%s", separator,
                 san_among(position, fitting->moves[i], fitting).text);
    }
    error_set(error, "'%.*s' is ambiguous: it could be %s", token.length, token.start, candidates);
    return SAN_AMBIGUOUS;
}

static void add_fitting(const MoveSketch *sketch, const Position *position, const MoveList *moves,
                        MoveList *fitting)
{
    for (int i = 0; i < moves->count; i++) {
        if (san_sketch_fits(sketch, position, moves->moves[i]))
            fitting->moves[fitting->count++] = moves->moves[i];
    }
}

static bool fits_as(PieceType piece, MoveSketch sketch, const Position *position, const MoveList *moves)
{
    MoveList fitting;

    fitting.count = 0;
    sketch.piece = piece;
    add_fitting(&sketch, position, moves, &fitting);
    return fitting.count > 0;
}

static SanVerdict refuse_illegal(const Position *position, const MoveList *moves, Word token,
                                 const MoveSketch *sketch, Error *error)
{
    const bool may_be_french = token.start[0] == 'R' && fits_as(KING, *sketch, position, moves);

    error_set(error, "'%.*s' is not a legal move for %s%s", token.length, token.start,
              color_name(position->side),
              may_be_french ? " (R is the rook, though in another language it may be the king)" : "");
    return SAN_ILLEGAL;
}

static SanVerdict choose(const Position *position, const MoveList *moves, Word token,
                         const Readings *readings, Move *move, Error *error)
{
    const MoveSketch *reading = &readings->sketches[0];
    MoveList fitting;

    *move = NO_MOVE;
    if (readings->count == 0)
        return refuse_unreadable(token, error);
    /* P is a pawn in English, but a knight in Dutch. */
    if (token.start[0] == 'P' && fits_as(KNIGHT, *reading, position, moves))
        return refuse_foreign(token, error);
    fitting.count = 0;
    add_fitting(reading, position, moves, &fitting);
    /* Without its x, bc4 is no more exactly the pawn than the bishop. */
    if (readings->count > 1 && (fitting.count == 0 || (reading->piece == PAWN && !reading->captures))) {
        reading += fitting.count == 0;
        add_fitting(&readings->sketches[1], position, moves, &fitting);
    }
    if (fitting.count == 0)
        return refuse_illegal(position, moves, token, &readings->sketches[0], error);
    if (fitting.count > 1)
        return refuse_ambiguous(position, &fitting, token, error);
    *move = fitting.moves[0];
    if (!move_is_promotion(*move) || reading->promotion != NO_PIECE_TYPE)
        return SAN_READ;
    error_set(error, "'%.*s' does not say what the pawn becomes, as in %s", token.length, token.start,
              san_among(position, *move, moves).text);
    return SAN_NEEDS_PROMOTION;
}

static void add_if_legal(const Position *position, Move move, MoveList *list)
{
    if (move_is_legal(position, move))
        list->moves[list->count++] = move;
}

/* The few legal moves that a sketch could mean. Generating all would take most of a PGN file's time. */
static void find_candidates(const Position *position, const MoveSketch *sketch, MoveList *list)
{
    const Color side = position->side;
    const Square to = sketch->to;

    list->count = 0;
    if (to == NO_SQUARE || (square_bit(to) & back_rank_bits(side))) {
        for (Bitboard rooks = position->castling_rooks & position->by_color[side]; rooks;)
            add_if_legal(position, move_of(position_king(position, side), bits_pop(&rooks), MOVE_CASTLING),
                         list);
    }
    if (sketch->castles != CASTLES_NOT)
        return;

    const Bitboard steppers = position->by_type[PAWN] & file_bits(square_file(to));
    Bitboard origins =
        (position_attackers(position, to, position_occupied(position)) | steppers) & position->by_color[side];
    while (origins) {
        const Square from = bits_pop(&origins);
        const bool is_pawn = piece_type(position->board[from]) == PAWN;

        if (is_pawn && square_rank(to) == rank_relative(side, RANK_8)) {
            for (MoveKind kind = MOVE_PROMOTE_KNIGHT; kind <= MOVE_PROMOTE_QUEEN; kind++)
                add_if_legal(position, move_of(from, to, kind), list);
        } else {
            add_if_legal(
                position,
                move_of(from, to, is_pawn && to == position->en_passant ? MOVE_EN_PASSANT : MOVE_NORMAL),
                list);
        }
    }
}

SanVerdict san_read_among(const Position *position, const MoveList *moves, Word token, Move *move,
                          Error *error)
{
    const Readings readings = readings_of(token);

    return choose(position, moves, token, &readings, move, error);
}

SanVerdict san_read(const Position *position, Word token, Move *move, Error *error)
{
    const Readings readings = readings_of(token);
    MoveList candidates;

    candidates.count = 0;
    if (readings.count > 0)
        find_candidates(position, &readings.sketches[0], &candidates);
    return choose(position, &candidates, token, &readings, move, error);
}
