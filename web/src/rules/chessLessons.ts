import type { Lesson } from "./lesson.ts";

const capture = (position: string, action: string, ask: string, done: string) => ({
  position: `${position} w - - 0 1`,
  steps: [{ action, ask }],
  done,
});

export const CHESS_LESSONS: Lesson[] = [
  {
    title: "The goal",
    text: "White moves first, and then the players take turns. You win by checkmate: the other king is attacked, and no move can save it.\n\nThis is the shortest game there is. Move for both sides.",
    trial: {
      steps: [
        { action: "f2f3", ask: "Tap White's pawn on f2, and then the square ahead of it." },
        { action: "e7e5", ask: "Now move Black's pawn, to let the queen out." },
        { action: "g2g4", ask: "White makes a terrible mistake." },
        { action: "d8h4", ask: "Attack the king with Black's queen." },
      ],
      done: "Checkmate! The king cannot run, and nothing can block the queen or take her.",
    },
  },
  {
    title: "Pawn",
    text: "A pawn steps one square straight ahead, or two from where it starts. It captures one square diagonally ahead. It never goes back.",
    trial: {
      position: "4k3/3p4/8/8/8/8/4P3/4K3 w - - 0 1",
      steps: [
        { action: "e2e4", ask: "Move the pawn two squares." },
        { action: "d7d5", ask: "Do the same with Black's pawn." },
        { action: "e4d5", ask: "Capture it." },
      ],
      done: "A captured piece leaves the board, and yours takes its square.",
    },
  },
  {
    title: "Knight",
    text: "A knight moves in an L: two squares one way, and one to the side. It is the only piece that jumps over others.",
    trial: capture(
      "4k3/8/5r2/3PP3/3PN3/8/8/4K3",
      "e4f6",
      "Jump out, and take the rook.",
      "A knight is worth about three pawns.",
    ),
  },
  {
    title: "Bishop",
    text: "A bishop slides along a diagonal until something is in the way, so it stays on squares of one colour.",
    trial: capture(
      "4k3/6r1/8/8/3B4/8/P7/4K3",
      "d4g7",
      "Take the rook.",
      "A bishop is worth about three pawns.",
    ),
  },
  {
    title: "Rook",
    text: "A rook slides in a straight line, up, down or sideways, until something is in the way.",
    trial: capture(
      "6k1/3n4/8/8/3R4/8/8/4K3",
      "d4d7",
      "Take the knight.",
      "A rook is worth about five pawns.",
    ),
  },
  {
    title: "Queen",
    text: "The queen slides straight like a rook, or diagonally like a bishop. She is the strongest piece.",
    trial: capture("4k3/r7/8/8/3Q4/8/8/4K3", "d4a7", "Take the rook.", "A queen is worth about nine pawns."),
  },
  {
    title: "King",
    text: "The king steps one square in any direction, but never onto a square that the other side attacks.",
    trial: {
      position: "4k3/8/8/r7/4K3/3p4/7P/8 w - - 0 1",
      steps: [
        { action: "e4e5", ask: "Try to step forward.", isRefused: true },
        { action: "e4d3", ask: "Take the pawn instead." },
      ],
      done: "The king can capture any piece that is not guarded.",
    },
  },
  {
    title: "Check",
    text: "A king that is attacked is in check. You must end that at once: move the king, take the attacker, or put a piece in between.",
    trial: {
      position: "4r1k1/8/8/8/8/8/P7/2B1K3 w - - 0 1",
      steps: [
        { action: "a2a4", ask: "The rook gives check. Try to ignore it.", isRefused: true },
        { action: "c1e3", ask: "Block with the bishop." },
      ],
      done: "The bishop is now pinned: it may not move, since that would uncover the king.",
    },
  },
  {
    title: "Castling",
    text: "The king moves two squares towards a rook, and the rook hops over it. Neither may have moved before, and nothing may stand between them. The king may not be in check, or cross or land on an attacked square.",
    trial: {
      position: "3rk3/5ppp/8/8/8/8/PP3PPP/R3K2R w KQ - 0 1",
      steps: [
        { action: "e1c1", ask: "Try to castle to the left.", isRefused: true },
        { action: "e1g1", ask: "Castle to the right: tap the king, and then g1 or the rook." },
      ],
      done: "The king is sheltered, and the rook is ready to play.",
    },
  },
  {
    title: "Promotion",
    text: "A pawn that reaches the far side becomes a queen, rook, bishop or knight, as you choose.",
    trial: capture(
      "8/1P4kp/8/8/8/8/8/4K3",
      "b7b8",
      "Move the pawn, and choose a piece.",
      "You may have two queens, or more.",
    ),
  },
  {
    title: "En passant",
    text: "If a pawn moves two squares and lands beside an enemy pawn, that pawn may take it as if it had moved only one. This is allowed only on the very next move.",
    trial: {
      position: "4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1",
      steps: [
        { action: "d7d5", ask: "Rush Black's pawn past White's." },
        { action: "e5d6", ask: "Take it in passing." },
      ],
      done: "“En passant” is French for “in passing”.",
    },
  },
  {
    title: "Draws",
    text: "Nobody wins if the player to move has no legal move and is not in check. That is stalemate.\n\nIt is also a draw if a position comes up three times, after fifty moves each with no capture or pawn move, if too few pieces are left to mate, or if both players agree.",
    trial: capture(
      "7k/8/8/6Q1/8/8/8/4K3",
      "g5g6",
      "Move the queen too close.",
      "Stalemate! Black cannot move, so White's queen wins nothing.",
    ),
  },
];

export const CHESS960_LESSON: Lesson = {
  title: "Chess960",
  text: "The pieces behind the pawns are shuffled, the same for both sides. Castling ends as in ordinary chess, with the king on the g or c file and the rook beside it. Every square that either crosses must be empty.",
  trial: {
    position: "1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1",
    steps: [{ action: "f1g1", ask: "Castle: tap the king, and then its rook." }],
    done: "Here the king and the rook simply changed places.",
  },
};
