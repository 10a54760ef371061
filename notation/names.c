#include "notation/names.h"

#include <string.h>

#define RANK_OF_NAMES(rank) "a" rank, "b" rank, "c" rank, "d" rank, "e" rank, "f" rank, "g" rank, "h" rank

static const char PIECE_LETTERS[] = "PpNnBbRrQqKk";

const char *square_name(Square square)
{
    static const char NAMES[SQUARE_COUNT + 1][3] = {
        RANK_OF_NAMES("1"), RANK_OF_NAMES("2"), RANK_OF_NAMES("3"),
        RANK_OF_NAMES("4"), RANK_OF_NAMES("5"), RANK_OF_NAMES("6"),
        RANK_OF_NAMES("7"), RANK_OF_NAMES("8"), "-"};

    return NAMES[square];
}

const char *piece_type_name(PieceType type)
{
    static const char *const NAMES[] = {"pawn", "knight", "bishop", "rook", "queen", "king", "nothing"};

    return NAMES[type];
}

const char *color_name(Color color)
{
    return color == WHITE ? "White" : "Black";
}

const char *status_name(Status status)
{
    static const char *const NAMES[] = {
        [STATUS_ONGOING] = "ongoing",         [STATUS_CHECKMATE] = "checkmate",
        [STATUS_STALEMATE] = "stalemate",     [STATUS_REPETITION] = "repetition",
        [STATUS_FIFTY_MOVES] = "fifty-moves", [STATUS_INSUFFICIENT_MATERIAL] = "insufficient-material",
    };

    return NAMES[status];
}

char piece_letter(Piece piece)
{
    return PIECE_LETTERS[piece];
}

Piece piece_from_letter(char letter)
{
    const char *found = strchr(PIECE_LETTERS, letter);

    return found == NULL ? NO_PIECE : (Piece)(found - PIECE_LETTERS);
}

Square square_from_name(const char *text)
{
    if (text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8')
        return NO_SQUARE;
    return square_at((File)(text[0] - 'a'), (Rank)(text[1] - '1'));
}
