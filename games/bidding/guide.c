#include "games/bidding/guide.h"

#include <stddef.h>

const RulesPage BIDDING_GUIDE[] = {
    {"overview",
     "The pieces move as in chess, but the sides do not take turns: each move is sold at auction. "
     "Both players bid in secret from a purse of 100 points. The higher bidder pays the other, "
     "and makes a move. So every move you buy makes your opponent richer.\n"
     "To win, take the king: give check, and then win the next auction."},
    {"bids", "Type a whole number, from 0 up to all your points. The bids are shown once both are in. Only "
             "the winner pays, and the winner has to move, even if it would rather not. Nothing stops one "
             "side from buying several moves in a row.\n"
             "In a game with clocks you have 30 seconds to bid. After that 7 is bid for you, or all you "
             "have if that is less."},
    {"star", "The star settles equal bids, and White has it first. Its holder chooses: type 12* to attach "
             "the star and win a tie, or plain 12 to lose one.\n"
             "If a bid with the star wins, tie or no tie, the star goes to the other player. If that bid "
             "loses, the star stays."},
    {"check", "You may not leave your own king in check, so if you are in check and win the auction, you "
              "must get out of it. If the checking side wins the auction it may take the king, even with a "
              "pinned piece, and the game is over.\n"
              "So a check wins by force whenever its giver is left with more than 100 points, or with 100 "
              "and the star."},
    {"free-moves", "When one side has no legal move there is no auction, and the other side moves for "
                   "nothing. After checkmate that move can take the king. Stalemate is no draw: the other "
                   "side simply moves again."},
    {"en-passant", "A pawn's double step can be taken en passant only on the very next move, so the taker "
                   "must win that auction. Castling and promotion are as in chess."},
    {"draws", "The game is drawn by agreement, when only the two kings are left, when neither side can "
              "move, after 100 moves in all with no capture or pawn move, or when a position comes up for "
              "the third time. The purses and the star are no part of a position. A checkmate on the board "
              "is never drawn."},
    {"tips", "An opening move is worth some 15 to 25 points. Pay much more a few times and you will be too "
             "poor to get out of check.\n"
             "While you have less than 100 points, keep enemy pieces from checking you. While you have "
             "more, look for a check that costs less than your lead.\n"
             "In check, bid just enough to beat your opponent's whole purse."},
    {NULL, NULL},
};
