#include "notation/diagram.h"

#include "notation/names.h"

/* From the 256-colour palette. Mid-tone squares show white and black pieces on any terminal theme. */
enum {
    LIGHT = 180,
    DARK = 137,
    LIGHT_MARKED = 149,
    DARK_MARKED = 107,
    CAPTURABLE = 167,
    WHITE_INK = 231,
    BLACK_INK = 16
};

static void print_decorated_square(Piece piece, Square square, DiagramStyle style, FILE *out)
{
    /* Solid figures for both sides, since outlines vanish at text size. The pawn's selector keeps
     * terminals from drawing it as an emoji. */
    static const char *const FIGURES[] = {"\u265f\ufe0e", "\u265e", "\u265d", "\u265c",
                                          "\u265b",       "\u265a", " "};
    const bool light = bits_contain(LIGHT_SQUARES, square);
    const bool target = bits_contain(style.targets, square);
    int background = light ? LIGHT : DARK;

    if (target && piece != NO_PIECE)
        background = CAPTURABLE;
    else if (bits_contain(style.highlighted, square))
        background = light ? LIGHT_MARKED : DARK_MARKED;
    fprintf(out, "\x1b[48;5;%d;38;5;%dm %s \x1b[0m", background,
            piece != NO_PIECE && piece_color(piece) == WHITE ? WHITE_INK : BLACK_INK,
            target && piece == NO_PIECE ? "\u2022" : FIGURES[piece_type(piece)]);
}

static void print_plain_square(Piece piece, Square square, DiagramStyle style, FILE *out)
{
    const bool target = bits_contain(style.targets, square);
    const char *frame = target && piece != NO_PIECE               ? "()"
                        : bits_contain(style.highlighted, square) ? "[]"
                                                                  : "  ";

    fprintf(out, "%c%c%c", frame[0], piece != NO_PIECE ? piece_letter(piece) : target ? '*' : '.', frame[1]);
}

void diagram_print(const Position *position, DiagramStyle style, FILE *out)
{
    const int turn = style.bottom == WHITE ? 0 : 7;

    for (int row = 7; row >= 0; row--) {
        fprintf(out, " %d ", (row ^ turn) + 1);
        for (int column = 0; column < 8; column++) {
            const Square square = square_at((File)(column ^ turn), (Rank)(row ^ turn));

            (style.decorated ? print_decorated_square : print_plain_square)(position->board[square], square,
                                                                            style, out);
        }
        fputc('\n', out);
    }
    fputs("  ", out);
    for (int column = 0; column < 8; column++)
        fprintf(out, "  %c", 'a' + (column ^ turn));
    fputc('\n', out);
}
