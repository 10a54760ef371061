/** What the person should know of the position, in words and on the board. */
import type { Arrow } from "../board/types.ts";
import { luft } from "../wasm/luft.ts";
import {
  type BiddingView,
  type ChessView,
  otherSeat,
  type RoomState,
  type Seat,
  type Square,
  type SuperKingView,
  type View,
} from "./types.ts";

export const isSuperKing = (view: View): view is SuperKingView => "raid" in view;
export const isBidding = (view: View): view is BiddingView => "star_holder" in view;

export function raidArrows(view: View): Arrow[] {
  const raid = isSuperKing(view) ? view.raid : [];
  return raid.map((step, index) => ({
    ...step,
    tone: "bad",
    label: raid.length > 1 ? String(index + 1) : undefined,
  }));
}

export function piecesInDanger({ kids, variant, view, seat, awaited }: RoomState): Square[] {
  if (!kids || seat === null || !awaited.includes(seat)) return [];
  return luft<{ squares: Square[] }>("pieces_in_danger", { variant, seat, fen: (view as ChessView).fen })
    .squares;
}

/** `own` is the person's seat, if the device is theirs alone. */
export function turnWords(
  { view, next, players, awaited, secret, log }: RoomState,
  own: Seat | null,
): string {
  if (next === null) return "";
  const mover = own !== null && awaited.includes(own) ? own : next;
  const { side } = players[mover];
  const whose = mover === own ? "Your move" : `${side} to move`;
  const sealed = log.at(-1)?.seat === own ? log.at(-1)?.action : null;
  const [from, to] = view.marks.path ?? [];

  if (secret && mover === own) return "Bid in secret for the next move";
  if (secret) return `${sealed ? `You bid ${sealed.replace("*", " and the star")}. ` : ""}${side} is bidding`;
  if (from && to) return `${whose}. Then you play ${from} to ${to}, unless you tap the board.`;
  if (isBidding(view) && view.phase === "free-move") {
    return `${players[otherSeat(mover)].side} has no legal move, so there is no auction. ${whose}, for free.`;
  }
  if (isSuperKing(view) && view.raid.length > 0) {
    const squares = view.raid.map(({ from, to }) => `${from} to ${to}`).join(", then ");
    return `Black is in check: White could take the king by ${squares}.`;
  }
  if (isSuperKing(view) && mover === 0)
    return `${whose}: ${view.moves_left === 2 ? "first" : "second"} of two`;
  return view.marks.check?.length ? `Check! ${whose}` : whose;
}
