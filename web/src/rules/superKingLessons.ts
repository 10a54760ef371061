import type { Lesson } from "./lesson.ts";

export const SUPER_KING_LESSONS: Lesson[] = [
  {
    title: "The goal",
    text: "White has only a king and four pawns, but moves twice every turn. Black has a whole army, and moves once. The pieces move as in chess, and checkmate wins.\n\nThis is White's quickest mate. Move for both sides.",
    trial: {
      steps: [
        { action: "e2e4", ask: "White's first move opens a door." },
        { action: "e1e2", ask: "The second brings the king out." },
        { action: "h7h5", ask: "Black moves only once." },
        { action: "e2e3", ask: "The king marches on." },
        { action: "e3f4", ask: "And again." },
        { action: "f7f6", ask: "Black leaves a hole on g6." },
        { action: "f4f5", ask: "Head for it." },
        { action: "f5g6", ask: "Step in, two squares from Black's king." },
      ],
      done: "Checkmate! White's king would take Black's in two moves, and nothing can stop it.",
    },
  },
  {
    title: "Two moves",
    text: "White must make both moves, with one piece or two. Only the end of the turn has to be safe, so the king may take a guarded piece and step back.\n\nYou can take the first move back until you have made the second.",
    trial: {
      position: "4k3/8/2p5/3q4/4K3/8/5P2/8 w - - 0 1",
      steps: [
        { action: "e4d5", ask: "Take the queen, though a pawn guards her." },
        { action: "d5d4", ask: "Now step back to safety." },
      ],
      done: "A guard does not protect a piece that stands next to White's king.",
    },
  },
  {
    title: "Check",
    text: "White is in check as in chess. Black is in check when White could take its king in one or two moves. So White's king checks from two squares away, and a pawn one step sooner than in chess. Red arrows show how.",
    trial: {
      position: "r3k3/8/8/8/3P4/8/8/4K3 w - - 0 1",
      steps: [
        { action: "d4d5", ask: "Push the pawn." },
        { action: "d5d6", ask: "And again." },
        { action: "a8a7", ask: "That is check. Try to ignore it.", isRefused: true },
        { action: "e8f7", ask: "Move the king out of reach." },
      ],
      done: "Black must always stay two moves away from danger.",
    },
  },
  {
    title: "Promotion",
    text: "A pawn that reaches the far side is promoted, and may move again at once. A white queen moves twice too, so she nearly always mates.",
    trial: {
      position: "8/2P4p/6k1/8/8/8/8/4K3 w - - 0 1",
      steps: [
        { action: "c7c8", ask: "Promote to a queen." },
        { action: "e1e2", ask: "Finish the turn." },
      ],
      done: "Checkmate at once. Black should give up a piece or two to be rid of the pawns.",
    },
  },
  {
    title: "Special moves",
    text: "Only Black may castle, and only if White could not take the king in two moves where it starts, crosses or lands.\n\nWhite may take en passant only with the first move of its turn. Black may do so only when the double step was White's second move.",
  },
  {
    title: "Draws",
    text: "It is a draw when the side to move has no legal turn and is not in check, when a position comes up three times between turns, or after fifty turns each with no capture or pawn move.\n\nTwo bare kings are no draw: White's king mates on its own.",
  },
];
