#include "coach/mistake.h"

const FaultWords FAULT_WORDS[FAULT_COUNT] = {
    [FAULT_ALLOWS_MATE] = {"allows-mate", "Allowing checkmate",
                           "Before each move, look at every check that the opponent would have."},
    [FAULT_MISSES_MATE] = {"misses-mate", "Missing checkmate",
                           "Look at all your checks first, and learn the common mating patterns."},
    [FAULT_HANGS_PIECE] = {"hangs-piece", "Leaving material to be taken",
                           "Before you let go of a piece, ask what can take it, and what it was guarding."},
    [FAULT_IGNORES_THREAT] =
        {"ignores-threat", "Overlooking a threat",
         "After each of the opponent's moves, ask what it would do if it could move again."},
    [FAULT_ALLOWS_TACTIC] = {"allows-tactic", "Walking into a tactic",
                             "Try the opponent's checks, captures and attacks against your move, above all "
                             "on undefended pieces."},
    [FAULT_MISSES_CAPTURE] = {"misses-capture", "Not taking free material",
                              "Start each move by looking at everything that you can take."},
    [FAULT_MISSES_TACTIC] =
        {"misses-tactic", "Missing a tactic",
         "Solve puzzles, and stop to calculate whenever enemy pieces are undefended or lined up."},
    [FAULT_ALLOWS_DRAW] =
        {"allows-draw", "Letting a win become a draw",
         "When you are winning, check that the opponent has a move, and no endless checks."},
    [FAULT_BAD_TRADE] =
        {"bad-trade", "Trading the wrong pieces",
         "Before a trade, picture what is left: trade when ahead, and count out any pawn ending."},
    [FAULT_KING_SAFETY] =
        {"king-safety", "Weakening the king",
         "Castle early, and leave the pawns in front of your king at home while queens are on."},
    [FAULT_ENDGAME] =
        {"endgame", "Misplaying an ending",
         "Bring the king forward, push passed pawns, and learn the opposition and the square of a pawn."},
    [FAULT_POSITIONAL] =
        {"positional", "Drifting in quiet positions",
         "When nothing is happening, develop, fight for the centre and improve your worst piece."},
};
