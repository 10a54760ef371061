import type { Lesson } from "./lesson.ts";

/** By the guide's topics. Home attacks row 15, and each seed lets the rolls of its steps succeed. */
export const FUTCHESS_TRIALS: Partial<Record<string, Lesson["trial"]>> = {
  overview: {
    position: "Ke1 Mc9 Se12 ke15 bg13 ball=c9",
    seed: 1,
    steps: [
      {
        action: "pass c9 e12",
        ask: "Tap the player with the ball, then your striker. Check the chance, and pass.",
      },
      { action: "shoot e12 d15", ask: "One ball action is left. Tap the left corner of the net, and shoot." },
    ],
    done: "A pass and a shot: that was both ball actions.",
  },
  roles: {
    position: "Ke1 Wb9 Me9 ke15 be14 ball=e9",
    steps: [
      { action: "move b9 b12", ask: "Tap the winger, marked W, and run three squares. Nobody else can." },
      { action: "pass e9 b12", ask: "The midfielder, M, passes best. Give the winger the ball." },
    ],
    seed: 1,
    done: "Each role has one thing that it does best.",
  },
  moving: {
    position: "Ke1 Sc9 Mg8 He8 ke15 be14 ball=e8",
    steps: [
      {
        action: "move c9 c11",
        ask: "Tap the striker, then a dot two squares on. Watch the bar under its feet.",
      },
      { action: "route g8 g13", ask: "Tap the midfielder, then a far square. That sets a route." },
      { action: "end", ask: "End the turn, and the midfielder sets off." },
    ],
    done: "It will run on at the end of each of your turns, until it arrives.",
  },
  ball: {
    position: "Ke1 Se10 ke15 bg12 ball=e10",
    seed: 1,
    steps: [
      {
        action: "dribble e10 e12",
        ask: "Tap the striker, then two squares on, to dribble. Note the shot's chance.",
      },
      { action: "shoot e12 d15", ask: "Now shoot at the left corner, with the dribble bonus." },
    ],
    done: "A shot after a dribble is truer, and much harder to save.",
  },
  defending: {
    position: "Ke1 Hd10 Bg9 ke15 me11 sg12 ball=e11",
    seed: 1,
    steps: [
      { action: "mark g9 g12", ask: "Tap your back, B, then the striker ahead of it, to mark that striker." },
      { action: "tackle d10 e11", ask: "Tap the opponent with the ball, to tackle." },
    ],
    done: "The ball is yours, and a tackle costs no ball action.",
  },
  offside: {
    position: "Ke1 Mc9 Se13 ke15 bg12 ball=c9",
    seed: 1,
    steps: [
      {
        action: "move e13 e12",
        ask: "Your striker is red: it is past the dashed line. Bring it back a square.",
      },
      { action: "pass c9 e12", ask: "Level with the defender is onside. Now pass to it." },
    ],
    done: "The line follows the second-to-last defender, or the ball if that is further on.",
  },
  keeper: {
    position: "Ke1 Se12 ke15 bb13 ball=e14 side=away",
    steps: [
      {
        action: "move e15 e14",
        ask: "Play for the yellow team. Tap the loose ball, and the keeper collects it.",
      },
      { action: "end", ask: "The glove shows that the keeper is protected. End the turn." },
    ],
    done: "Now you are blue. Tap the keeper to try a tackle: the rules will say no.",
  },
  penalties: {
    position: "Ke1 Se9 ke15 be13 ball=e9 turn=15",
    moves: "end;end",
    steps: [],
    done: "Choose for the taker and then for the keeper. In a match neither sees the other's choice.",
  },
};
