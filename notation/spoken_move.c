#include "notation/spoken_move.h"

#include <ctype.h>
#include <stdio.h>

#include "notation/names.h"
#include "sys/words.h"

typedef struct {
    PieceType mover;
    PieceType promotion;
    int square_count;
    Square squares[2];
    bool captures;
    bool castles;
    bool is_long;
} SpokenMove;

static bool is_one_of(Word word, const char *choices)
{
    for (Word choice; (choice = word_next(&choices)).length > 0;) {
        char text[16];

        snprintf(text, sizeof text, "%.*s", choice.length, choice.start);
        if (word_is(word, text))
            return true;
    }
    return false;
}

static PieceType type_named(Word word)
{
    PieceType type = PAWN;

    while (type < NO_PIECE_TYPE && !word_is(word, piece_type_name(type)))
        type++;
    return type;
}

static bool ends_on_last_rank(const SpokenMove *move)
{
    const Bitboard ends = rank_bits(RANK_1) | rank_bits(RANK_8);

    return (move->mover == PAWN || move->mover == NO_PIECE_TYPE) && move->square_count > 0 &&
           bits_contain(ends, move->squares[move->square_count - 1]);
}

static bool read_word(Word word, SpokenMove *move)
{
    const PieceType type = type_named(word);
    const Square square =
        word.length == 2
            ? square_from_name((char[]){(char)tolower((unsigned char)word.start[0]), word.start[1]})
            : NO_SQUARE;

    if (square != NO_SQUARE) {
        if (move->square_count == COUNT_OF(move->squares))
            return false;
        move->squares[move->square_count++] = square;
    } else if (type != NO_PIECE_TYPE && move->castles) {
        move->is_long |= type == QUEEN; /* "queen side" */
    } else if (type != NO_PIECE_TYPE) {
        /* A second piece is the victim, or after the squares the pawn's new piece. */
        if (move->mover == NO_PIECE_TYPE && move->square_count == 0)
            move->mover = type;
        else if (ends_on_last_rank(move))
            move->promotion = type;
    } else if (is_one_of(word, "takes take captures capture x")) {
        move->captures = true;
    } else if (is_one_of(word, "castle castles castling")) {
        move->castles = true;
    } else if (is_one_of(word, "long queenside")) {
        move->is_long = true;
    } else {
        return is_one_of(word, "move moves goes the my a to on from at and promote promotes check mate "
                               "checkmate short kingside side");
    }
    return true;
}

static const char *letter_of(PieceType type)
{
    static const char *const LETTERS[] = {"", "N", "B", "R", "Q", "K", ""};

    return LETTERS[type];
}

MoveText spoken_move_read(const char *text)
{
    SpokenMove move = {.mover = NO_PIECE_TYPE, .promotion = NO_PIECE_TYPE};
    MoveText written = {""};
    int word_count = 0;

    for (Word word; (word = word_next(&text)).length > 0; word_count++) {
        if (!read_word(word, &move))
            return written;
    }
    if (move.castles && move.square_count == 0)
        snprintf(written.text, sizeof written.text, "%s", move.is_long ? "O-O-O" : "O-O");
    else if (!move.castles && move.square_count > 0 && word_count > 1)
        snprintf(written.text, sizeof written.text, "%s%.2s%s%.2s%s", letter_of(move.mover),
                 move.square_count > 1 ? square_name(move.squares[0]) : "", move.captures ? "x" : "",
                 square_name(move.squares[move.square_count - 1]), letter_of(move.promotion));
    return written;
}
