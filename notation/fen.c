#include "notation/fen.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "notation/names.h"
#include "sys/numbers.h"
#include "sys/words.h"

enum { LARGEST_MOVE_NUMBER = 1000000000 };

static Bitboard home_rooks(const Position *position, Color color)
{
    return position_pieces(position, color, ROOK) & back_rank_bits(color);
}

/* The rook that a K, Q, k or q flag means: the outermost on that side of the king. */
static Bitboard outermost_rook(const Position *position, Color color, PieceType wing)
{
    const Bitboard king = position_pieces(position, color, KING) & back_rank_bits(color);
    const Bitboard rooks = home_rooks(position, color) & (wing == QUEEN ? king - 1 : ~(king - 1));

    if (king == 0 || rooks == 0)
        return 0;
    return square_bit(wing == QUEEN ? bits_first(rooks) : bits_last(rooks));
}

static Bitboard standard_castling_rooks(const Position *position)
{
    const Bitboard corners = file_bits(FILE_A) | file_bits(FILE_H);

    return (position->board[E1] == WHITE_KING ? corners & back_rank_bits(WHITE) : 0) |
           (position->board[E8] == BLACK_KING ? corners & back_rank_bits(BLACK) : 0);
}

bool fen_needs_chess960(const Position *position)
{
    return (position->castling_rooks & ~standard_castling_rooks(position)) != 0;
}

static char *write_board(const Position *position, char *out)
{
    for (int rank = RANK_8; rank >= RANK_1; rank--) {
        for (File file = FILE_A; file <= FILE_H; file++) {
            const Piece piece = position->board[square_at(file, (Rank)rank)];

            if (piece != NO_PIECE)
                *out++ = piece_letter(piece);
            else if (file > FILE_A && isdigit((unsigned char)out[-1]))
                out[-1]++;
            else
                *out++ = '1';
        }
        *out++ = rank > RANK_1 ? '/' : ' ';
    }
    return out;
}

static char *write_castling(const Position *position, Color color, char *out)
{
    for (Bitboard rooks = position->castling_rooks & back_rank_bits(color); rooks;) {
        const Square rook = bits_last(rooks);
        const PieceType wing = rook > position_king(position, color) ? KING : QUEEN;

        if (square_bit(rook) == outermost_rook(position, color, wing))
            *out++ = piece_letter(piece_of(color, wing));
        else
            *out++ = (char)((color == WHITE ? 'A' : 'a') + square_file(rook));
        rooks ^= square_bit(rook);
    }
    return out;
}

Fen fen_of(const Position *position)
{
    Fen fen;
    char *out = write_board(position, fen.text);

    *out++ = position->side == WHITE ? 'w' : 'b';
    *out++ = ' ';
    out = write_castling(position, BLACK, write_castling(position, WHITE, out));
    snprintf(out, sizeof fen.text - (size_t)(out - fen.text), "%s %s %u %u",
             position->castling_rooks ? "" : "-", square_name(position->en_passant),
             (unsigned)position->halfmove_clock, (unsigned)position->move_number);
    return fen;
}

static bool read_rank(const char **cursor, const char *end, Rank rank, Position *position, Error *error)
{
    int squares = 0;

    for (; *cursor < end && **cursor != '/'; ++*cursor) {
        const char letter = **cursor;
        const Piece piece = piece_from_letter(letter);

        if (letter >= '1' && letter <= '8')
            squares += letter - '0';
        else if (piece == NO_PIECE)
            return FAIL(error, "'%c' on rank %d is not one of the pieces PNBRQK, or a count from 1 to 8",
                        isascii((unsigned char)letter) ? letter : '?', rank + 1);
        else if (squares++ < 8)
            position_put(position, piece, square_at((File)(squares - 1), rank));
    }
    return squares == 8 || FAIL(error, "rank %d has %d squares instead of 8", rank + 1, squares);
}

static bool read_board(Word word, Position *position, Error *error)
{
    const char *cursor = word.start;
    const char *end = word.start + word.length;
    int ranks = 1;

    if (word.length == 0)
        return FAIL(error, "the FEN is empty");
    end -= end[-1] == '/';
    for (const char *letter = cursor; letter < end; letter++)
        ranks += *letter == '/';
    if (ranks != 8)
        return FAIL(error, "a FEN's board has 8 ranks, but '%.*s' has %d", min_int(word.length, 80),
                    word.start, ranks);
    for (int rank = RANK_8; rank >= RANK_1; rank--, cursor++) {
        if (!read_rank(&cursor, end, (Rank)rank, position, error))
            return false;
    }
    return true;
}

/* In Chess960 both armies start alike, so sides that can both still castle must mirror each other. */
static bool castling_is_mirrored(const Position *position)
{
    const Bitboard rooks = position->castling_rooks;
    const Bitboard kings = position->by_type[KING];
    const Bitboard rook_files = (rooks | rooks >> 56) & rank_bits(RANK_1);
    const Bitboard king_file = kings & kings >> 56;

    if (!(rooks & back_rank_bits(WHITE)) || !(rooks & back_rank_bits(BLACK)))
        return true;
    return king_file != 0 && !bits_several(rook_files & (king_file - 1)) &&
           !bits_several(rook_files & ~(king_file - 1));
}

static bool is_castling_field(Word word)
{
    return word.length > 0 && strspn(word.start, "KQkqABCDEFGHabcdefgh-") == (size_t)word.length;
}

/* Board editors leave KQkq in place after the king or a rook has moved. In standard chess such flags are
 * read as X-FEN only if all of them fit a Chess960 game; a wrong guess would allow an illegal move. */
static void read_castling(Word word, Dialect dialect, Position *position)
{
    bool names_files = false;
    bool all_flags_fit = true;

    for (int i = 0; i < word.length; i++) {
        const Color color = isupper((unsigned char)word.start[i]) ? WHITE : BLACK;
        const int letter = tolower((unsigned char)word.start[i]);

        if (letter == 'k' || letter == 'q') {
            const Bitboard rook = outermost_rook(position, color, letter == 'k' ? KING : QUEEN);

            position->castling_rooks |= rook;
            all_flags_fit &= rook != 0;
        } else if (letter != '-') {
            position->castling_rooks |= home_rooks(position, color) & file_bits((File)(letter - 'a'));
            names_files = true;
        }
    }
    if (dialect == DIALECT_STANDARD && !names_files && !(all_flags_fit && castling_is_mirrored(position)))
        position->castling_rooks &= standard_castling_rooks(position);
}

/* Each field after the board may be missing, so one is taken only if it has the right form. */
static bool take_field(const char **cursor, bool (*fits)(Word), Word *word)
{
    const char *after = *cursor;

    *word = word_next(&after);
    if (!fits(*word))
        return false;
    *cursor = after;
    return true;
}

static bool is_side_field(Word word)
{
    return word_is(word, "w") || word_is(word, "b");
}

static bool is_en_passant_field(Word word)
{
    return word_is(word, "-") || (word.length == 2 && square_from_name(word.start) != NO_SQUARE);
}

static bool is_counter_field(Word word)
{
    int64_t value;

    return word_to_integer(word, &value) && value >= 0;
}

bool fen_read_unfinished(const char **cursor, Dialect dialect, Position *position, Error *error)
{
    Word word;
    int64_t counter;

    position_clear(position);
    if (!read_board(word_next(cursor), position, error))
        return false;
    if (!take_field(cursor, is_side_field, &word))
        return true;
    position->side = word_is(word, "w") ? WHITE : BLACK;
    if (take_field(cursor, is_castling_field, &word))
        read_castling(word, dialect, position);
    if (take_field(cursor, is_en_passant_field, &word))
        position->en_passant = square_from_name(word.start);
    if (take_field(cursor, is_counter_field, &word) && word_to_integer(word, &counter))
        position->halfmove_clock = (uint16_t)min_int64(counter, UINT16_MAX);
    if (take_field(cursor, is_counter_field, &word) && word_to_integer(word, &counter))
        position->move_number = (uint32_t)clamp_int64(counter, 1, LARGEST_MOVE_NUMBER);
    return true;
}

bool fen_read(const char **cursor, Dialect dialect, Position *position, Error *error)
{
    return fen_read_unfinished(cursor, dialect, position, error) && position_finish(position, error);
}

/* In an address the board follows "fen=", or is the last eight parts of the path. */
static const char *board_in_address(const char *address)
{
    const char *query = strstr(address, "fen=");
    const char *board = address + strcspn(address, "?#");

    if (query != NULL)
        return query + strlen("fen=");
    for (int slashes = 0; board > address; board--) {
        if (board[-1] == '/' && ++slashes == 8)
            break;
    }
    return board;
}

static void unwrap(const char *text, char *plain)
{
    const bool is_address = strstr(text, "://") != NULL || strstr(text, "lichess.org/") != NULL;
    unsigned escaped;

    if (is_address)
        text = board_in_address(text);
    else if (strncasecmp(text, "[FEN", 4) == 0)
        text += 4;
    else if (strncasecmp(text, "FEN", 3) == 0)
        text += 3 + (text[3] == ':');
    for (; *text != '\0' && !(is_address && strchr("?#&", *text)); text++) {
        if (text[0] == '%' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2]) &&
            sscanf(text + 1, "%2x", &escaped) == 1) { // NOLINT(cert-err34-c): both digits were checked
            *plain++ = (char)escaped;
            text += 2;
        } else if (text[0] == '\xe2' && text[1] == '\x80' && text[2] != '\0') {
            /* Typographic dashes and quotes, from word processors. */
            *plain++ = (unsigned char)text[2] >= 0x90 && (unsigned char)text[2] <= 0x95 ? '-' : ' ';
            text += 2;
        } else {
            *plain++ = (char)(strchr("\"'`]_+", *text) ? ' ' : *text);
        }
    }
    *plain = '\0';
}

bool fen_unwrap(const char *text, char plain[LONGEST_WRAPPED_FEN], Error *error)
{
    text = skip_space(text);
    if (strlen(text) >= LONGEST_WRAPPED_FEN)
        return FAIL(error, "%zu characters are too many for a FEN", strlen(text));
    unwrap(text, plain);
    return true;
}

bool fen_parse_unfinished(const char *text, Dialect dialect, Position *position, Error *error)
{
    char plain[LONGEST_WRAPPED_FEN];
    const char *cursor = plain;

    if (!fen_unwrap(text, plain, error) || !fen_read_unfinished(&cursor, dialect, position, error))
        return false;

    const Word extra = word_next(&cursor);
    if (extra.length > 0) {
        error_set(error,
                  "unexpected '%.*s' in the FEN: after the board come w or b, castling, en passant and two "
                  "counters",
                  word_quoted_length(extra), extra.start);
        error->column = extra.start - plain + 1;
        return false;
    }
    return true;
}

bool fen_parse(const char *text, Dialect dialect, Position *position, Error *error)
{
    return fen_parse_unfinished(text, dialect, position, error) && position_finish(position, error);
}
