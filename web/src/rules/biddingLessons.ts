import type { Lesson, Step } from "./lesson.ts";

const whiteBuys = (bid: number, action: string, ask: string): Step[] => [
  { action: String(bid), ask: "White bids, in secret." },
  { action: "0", ask: "Black saves its points." },
  { action, ask },
];

export const BIDDING_LESSONS: Lesson[] = [
  {
    title: "The goal",
    text: "The pieces move as in chess, but nobody takes turns. Both players bid in secret, and the higher bidder pays the other and makes a move. You win by taking the king.\n\nThis is the shortest win. Act for both sides.",
    trial: {
      steps: [
        ...whiteBuys(10, "b1c3", "White pays 10, and moves."),
        ...whiteBuys(10, "c3d5", "White has bought a second move in a row."),
        ...whiteBuys(10, "d5c7", "Give check."),
        ...whiteBuys(10, "c7e8", "Black should have bid more. Take the king."),
      ],
      done: "White wins. But Black had 130 points by then, and could easily have outbid it.",
    },
  },
  {
    title: "Bids",
    text: "Each purse starts with 100 points. Only the winner of an auction pays, so every move that you buy makes your opponent richer. The winner has to move.\n\nWith clocks you have 30 seconds to bid. After that, 7 is bid for you.",
    trial: {
      steps: [
        { action: "15", ask: "White would like the first move." },
        { action: "40", ask: "Black wants it more." },
        { action: "e7e5", ask: "Black pays 40, and moves first." },
      ],
      done: "That was dear. An early move is worth about 15 to 25 points.",
    },
  },
  {
    title: "The star",
    text: "The star settles equal bids. Its holder wins a tie by adding the star to the bid, and loses a tie without it. Whenever a bid with the star wins, the star changes hands.",
    trial: {
      steps: [
        { action: "20*", ask: "White has the star, and adds it." },
        { action: "20", ask: "Black bids the same." },
        { action: "e2e4", ask: "The star wins the tie." },
      ],
      done: "Black has the 20 points, and now the star too.",
    },
  },
  {
    title: "Check",
    text: "If you are in check and win the auction, you must get out of check. If the checking side wins it, it takes the king. So a check wins by force when its giver has more than 100 points left.",
    trial: {
      position: "4k3/8/8/8/8/8/8/R5K1 w - - 0 1 110 b",
      steps: [
        { action: "a1e1", ask: "White has bought this move, and has 110 points. Give check." },
        { action: "91", ask: "Bid one more than Black has." },
        { action: "90*", ask: "Black bids everything." },
        { action: "e1e8", ask: "Take the king." },
      ],
      done: "When you are the poorer side, keep your king out of check.",
    },
  },
  {
    title: "Free moves",
    text: "When one side has no legal move there is no auction, and the other side moves for nothing. So checkmate wins with an empty purse, and stalemate is no draw.",
    trial: {
      position: "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1 0 b",
      steps: [
        { action: "a1a8", ask: "White has spent its last point on this move. Give checkmate." },
        { action: "a8g8", ask: "Black cannot move, so this one is free." },
      ],
      done: "Black's 200 points were no use.",
    },
  },
  {
    title: "Draws",
    text: "It is a draw when only the kings are left, when neither side can move, when a position comes up three times, after 100 moves with no capture or pawn move, or if both players agree.\n\nCastling and promotion are as in chess. En passant is allowed only on the very next move, so the taker must win that auction.",
  },
];
