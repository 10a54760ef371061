import type { Shift, View } from "./types.ts";

/** Applies an effect's shifts as far as its second move. */
export function afterFirstMove(view: View, [move, ...rest]: readonly Shift[]): View | null {
  const second = rest.findIndex(({ kind }) => kind === "move");
  if (!move?.from || !move.to || move.seat === null || second < 0) return null;

  const effects = rest.slice(0, second);
  const emptied = [move.from, ...effects.map(({ from }) => from)];
  const { symbol } = effects.find(({ kind }) => kind === "promotion") ?? move;
  const pieces = [
    ...view.pieces.filter(({ square }) => !emptied.includes(square)),
    { square: move.to, seat: move.seat, symbol },
  ];
  return { ...view, pieces, marks: { last_move: [move.from, move.to] }, banner: null };
}
