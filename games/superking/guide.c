#include "games/superking/guide.h"

#include <stddef.h>

const RulesPage SUPER_GUIDE[] = {
    {"overview", "White has only a king and four pawns, but moves twice every turn. Black has a whole army "
                 "and moves once. "
                 "The pieces move as in chess, and checkmate wins. You may never end your turn so that the "
                 "other side could "
                 "take your king in its next one. For Black that means staying two moves away from danger."},
    {"pieces", "A piece captures by moving onto an enemy's square, and only the knight jumps.\n\n"
               "  K  king    to any square that touches its own\n"
               "  R  rook    along a rank or file, as far as it is free\n"
               "  B  bishop  along a diagonal, as far as it is free\n"
               "  Q  queen   as a rook or as a bishop\n"
               "  N  knight  in an L, two squares by one\n"
               "     pawn    one square ahead, or two from its start; it captures on the slant\n\n"
               "Write the letter and the new square, as in Nf6, or both squares: g8f6."},
    {"turns",
     "White must make both moves, with one piece or two. Going out and coming back is allowed, and a pawn "
     "that "
     "has just promoted may move again as its new piece. Only the end of the turn has to be safe: with its "
     "first move the king may walk into check, stay in it, or take a guarded piece. Both moves share one "
     "turn "
     "of the clock."},
    {"check", "White is in check when a piece attacks its king, as in chess. Black is in check when White "
              "could take its "
              "king in one or two moves, however unsafe those would be for White. So White's king gives "
              "check from two "
              "squares away, and a pawn gives check one step before it would in chess. Promotions, even to a "
              "knight, and "
              "en passant count too. A side in check with no legal turn is checkmated."},
    {"castling",
     "Only Black may castle. As in chess, the king and rook must not have moved and the squares between them "
     "must be empty. White must be unable to take the king in two moves where it starts, on the square it "
     "crosses, and where it lands."},
    {"en passant", "White may take en passant only with the first move of its turn. Black may do so only "
                   "when the double step "
                   "was White's second move. So White avoids it by making the double step first."},
    {"promotion", "A pawn that reaches the far rank becomes a queen, rook, bishop or knight: type e8=Q. A "
                  "White queen moves "
                  "twice like everything White has, so it nearly always mates."},
    {"draws",
     "The game is drawn when the side to move has no legal turn and is not in check, when the same position "
     "comes up three times between turns, or after fifty turns each with no capture or pawn move. Two bare "
     "kings are not a draw: White's king mates on its own within five turns."},
    {"tips",
     "As White, advance the pawns together with the king just behind, and raid: take a piece with the first "
     "move "
     "and step back with the second. As Black, remember that a guard does not protect a piece that stands "
     "next "
     "to White's king. Keep your distance, give up a piece or two to be rid of the pawns, and then fence the "
     "king in with queen and rooks on neighbouring lines, since it can jump a single one."},
    {NULL, NULL},
};
