#include "games/chess/guide.h"

/* In the drawings * is a square that the piece can move to, and x one on which it can only capture. */
const RulesPage CHESS_GUIDE[] = {
    {"chess",
     "White moves first, and then the players take turns, one move each. You capture a piece by moving "
     "onto its square, and it leaves the board. You never move onto a piece of your own, and only the "
     "knight jumps over others.\n\n"
     "You win by checkmate: the other king is attacked, and no move can save it.\n\n"
     "  K  king    one step in any direction\n"
     "  Q  queen   any distance, straight or diagonally\n"
     "  R  rook    any distance, straight\n"
     "  B  bishop  any distance, diagonally\n"
     "  N  knight  two steps one way and one to the side\n"
     "  P  pawn    one step forward; captures diagonally"},
    {"board",
     "The board has eight files, a to h, and eight ranks, 1 to 8. A square is named by its file and "
     "rank, as in e4. White starts on ranks 1 and 2, and Black on 7 and 8. The pawns stand in front. "
     "Behind them, from a to h, are rook, knight, bishop, queen, king, bishop, knight and rook.\n\n"
     "A move is written as the piece's letter and the square it goes to: Nf3. A pawn has no letter: "
     "e4. An x marks a capture, + a check and # checkmate. The two squares alone will do too: g1f3.\n\n"
     "Where the board is drawn in letters, capitals are White and small letters Black."},
    {"king", "The king moves one step in any direction, but never onto a square that the other side attacks. "
             "It is never captured: when it is attacked and cannot be saved, the game is lost.\n\n"
             "  . . . . .\n  . * * * .\n  . * K * .\n  . * * * .\n  . . . . .\n\n"
             "Once in a game it may also castle."},
    {"queen",
     "The queen moves any distance along a file, a rank or a diagonal, until something is in the way. "
     "It is the strongest piece, worth about nine pawns.\n\n"
     "  * . * . *\n  . * * * .\n  * * Q * *\n  . * * * .\n  * . * . *"},
    {"rook", "The rook moves any distance along a file or a rank, until something is in the way. It is worth "
             "about five pawns.\n\n"
             "  . . * . .\n  . . * . .\n  * * R * *\n  . . * . .\n  . . * . ."},
    {"bishop",
     "The bishop moves any distance along a diagonal, until something is in the way, so it stays on "
     "squares of one colour. It is worth about three pawns.\n\n"
     "  * . . . *\n  . * . * .\n  . . B . .\n  . * . * .\n  * . . . *"},
    {"knight",
     "The knight moves two steps along a file or rank and then one to the side. It jumps over anything "
     "in between. It is worth about three pawns. Its letter is N, since K is the king.\n\n"
     "  . * . * .\n  * . . . *\n  . . N . .\n  * . . . *\n  . * . * ."},
    {"pawn",
     "The pawn moves one step straight ahead (*), onto an empty square. From where it starts it may take "
     "two steps, if both squares are empty. It captures differently: one step diagonally ahead (x). It "
     "never goes back.\n\n"
     "  . . * . .\n  . x * x .\n  . . P . .\n\n"
     "Pawns have two special moves: en passant and promotion."},
    {"check",
     "A king that is attacked is in check, and its player must end that at once: move the king, capture "
     "the attacker, or put a piece in between. If none of these is possible it is checkmate, and the "
     "game is lost.\n\n"
     "No move may leave your own king in check. So a piece that shields your king from an attacker is "
     "pinned: it may not leave that line."},
    {"castling",
     "The king moves two squares towards a rook, and that rook hops over to stand beside it. Type O-O "
     "for the short side and O-O-O for the long one, or choose the king and then its new square or "
     "the rook.\n\n"
     "  R . . . K . . R   before\n  R . . . . R K .   after O-O\n  . . K R . . . R   after O-O-O\n\n"
     "It is allowed only if neither of the two has moved yet, nothing stands between them, the king "
     "is not in check, and it neither crosses nor lands on an attacked square."},
    {"en passant",
     "When a pawn takes two steps and lands beside an enemy pawn, that pawn may capture it as if it "
     "had taken only one. This is allowed on the very next move, and never later.\n\n"
     "  7  . p      . .      . .\n  6  . .      . .      . P\n  5  P .      P p      . .\n"
     "     d e      d e      d e\n\n"
     "Black plays e7 to e5, and White answers dxe6."},
    {"promotion",
     "A pawn that reaches the far rank becomes a queen, a rook, a bishop or a knight, as you choose. "
     "It does not matter which pieces you have lost: you may have two queens or more.\n\n"
     "Type e8=Q or e8=N. With just e8 you are asked."},
    {"draws", "Nobody wins when:\n\n"
              "  - the player to move is not in check but has no legal move (stalemate);\n"
              "  - the same position stands on the board for the third time;\n"
              "  - fifty moves by each side pass with no capture and no pawn move;\n"
              "  - too few pieces are left for anyone to give checkmate;\n"
              "  - a player runs out of time, but the other could never give checkmate;\n"
              "  - both players agree. Type draw to make the offer."},
    {"chess960",
     "The pieces behind the pawns are shuffled, the same for both sides, with the bishops on different "
     "colours and the king between the rooks.\n\n"
     "Castling ends as in ordinary chess: the king on g and the rook on f, or the king on c and the "
     "rook on d. Every square that either crosses or lands on must be empty but for these two. Type "
     "O-O or O-O-O, or choose the king and then the rook."},
    {NULL, NULL},
};
