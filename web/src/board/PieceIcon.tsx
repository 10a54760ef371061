import type { Seat } from "../game/types.ts";
import { colourName } from "./squares.ts";

/** The drawings are in the page, from coach/page/pieces.svg. */
export function PieceIcon({ seat, symbol }: { seat: Seat; symbol: string }) {
  return (
    <svg class={`piece-icon ${colourName(seat)}-piece`} viewBox="0 0 100 100" aria-hidden="true">
      <use href={`#${symbol.toLowerCase()}`} />
    </svg>
  );
}
