/** What a first match teaches, each at the moment when it can be tried. */
import { ordersOf, playerOn, type RatedOrder, shortcutOf } from "./orders.ts";
import type { PitchState, PlayView } from "./types.ts";

export interface Lesson {
  /** The verb that it teaches, if there is one: giving that order finishes it. */
  name: string;
  text: string;
}

interface Situation {
  view: PlayView;
  orders: RatedOrder[];
  shortcut: string | undefined;
}

const has = (verb: string) => (at: Situation) => at.orders.some((order) => order.verb === verb);

const LESSONS: readonly (Lesson & { applies(at: Situation): boolean })[] = [
  {
    name: "pass",
    text: "Tap the player with the ball, then a team-mate, to pass. The number is your chance.",
    applies: has("pass"),
  },
  {
    name: "collect",
    text: "The ball is loose! Tap it, and your nearest player runs to get it.",
    applies: (at) => at.shortcut === "collect",
  },
  {
    name: "tackle",
    text: "You are near enough to win the ball. Tap the player who has it, to tackle.",
    applies: has("tackle"),
  },
  {
    name: "move",
    text: "Tap a player, then a dot, to run there. Running drains the bar under their feet.",
    applies: has("move"),
  },
  {
    name: "dribble",
    text: "Drag the player with the ball to dribble. A shot after a dribble is much harder to save.",
    applies: has("dribble"),
  },
  {
    name: "shoot",
    text: "You can shoot! Tap the goal to see your chance. Nearer is better.",
    applies: (at) => at.orders.some(({ verb, chance = 0 }) => verb === "shoot" && chance >= 0.15),
  },
  {
    name: "end",
    text: "Move as many players as you like, and play the ball twice. Then press End turn.",
    applies: () => true,
  },
  {
    name: "offside",
    text: "A player in red is offside, past the dashed line. Bring them back before you pass to them.",
    applies: ({ view }) =>
      view.possession === view.side &&
      (view.marks.offside ?? []).some((square) => playerOn(view, square)?.seat === view.side),
  },
  {
    name: "route",
    text: "Tap a player, then a far square, to set a route. They run on by themselves every turn.",
    applies: ({ view }) => view.turn >= 3,
  },
  {
    name: "mark",
    text: "Tap your player, then an opponent, to mark them. Your player follows when they run.",
    applies: (at) => at.view.turn >= 5 && has("mark")(at),
  },
];

export const LESSON_NAMES = LESSONS.map(({ name }) => name);

export function lessonFor(state: PitchState, learnt: readonly string[]): Lesson | undefined {
  const { view } = state;
  const orders = ordersOf(state);

  if (view.period !== "play" || orders.length === 0) return undefined;
  const at = { view, orders, shortcut: shortcutOf(orders, view)?.verb };
  return LESSONS.find((lesson) => !learnt.includes(lesson.name) && lesson.applies(at));
}
