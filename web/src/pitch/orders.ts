/** Reads the room's list of legal orders. Which orders are legal is the room's business. */
import type { Shift, Square } from "../game/types.ts";
import type { Footballer, PitchState, PlayView } from "./types.ts";

export interface Order {
  text: string;
  verb: string;
  from?: Square;
  to?: Square;
}

export interface RatedOrder extends Order {
  /** Left out if nothing is rolled, and for a pass into space. */
  chance?: number;
}

export function readOrder(text: string): Order {
  const [verb = "", from, to] = text.split(" ");
  return { text, verb, from, to };
}

export const orderOfStep = ({ kind, from, to }: Shift): string => `${kind} ${from} ${to}`;

export function ordersOf({ actions, view }: PitchState): RatedOrder[] {
  if (view.period !== "play") return [];
  return actions.map((text) => ({ ...readOrder(text), chance: view.chances[text] }));
}

export const playerOn = (view: PlayView, square: Square | null | undefined): Footballer | undefined =>
  view.players.find((player) => player.square === square);

export function likeliest(orders: readonly RatedOrder[], verb: string): RatedOrder | undefined {
  return orders.filter((order) => order.verb === verb).sort((a, b) => (b.chance ?? 1) - (a.chance ?? 1))[0];
}

/** The one order that is worth a button of its own. */
export function shortcutOf(orders: readonly RatedOrder[], view: PlayView): RatedOrder | undefined {
  const canCollect = orders.some(({ verb, to }) => verb === "move" && to === view.ball);
  if (canCollect) return readOrder("collect");
  return likeliest(orders, "shoot") ?? likeliest(orders, "tackle");
}

/** Never 0% or 100% for something that is merely near it. */
export const percent = (chance: number): string =>
  `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance}%`;

export const toneOf = (chance: number) => (chance >= 0.65 ? "good" : chance >= 0.35 ? "warn" : "bad");

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
