import type { Seat } from "../game/types.ts";
import { placeOf } from "./squares.ts";
import type { Arrow } from "./types.ts";

/** In squares. */
const TAIL_GAP = 0.3;
const HEAD_LENGTH = 0.4;

function ArrowShape({ arrow, orientation }: { arrow: Arrow; orientation: Seat }) {
  const from = placeOf(arrow.from, orientation);
  const to = placeOf(arrow.to, orientation);
  const [across, down] = [to.column - from.column, to.row - from.row];
  const tip = Math.hypot(across, down) - 0.05;
  const neck = tip - HEAD_LENGTH;
  const [shaft, head] = arrow.faint ? [0.06, 0.2] : [0.09, 0.26];

  return (
    <g
      transform={`translate(${from.column + 0.5} ${from.row + 0.5})`}
      fill={`var(--tone-${arrow.tone ?? "good"})`}
    >
      <path
        transform={`rotate(${(Math.atan2(down, across) * 180) / Math.PI})`}
        opacity={arrow.faint ? 0.5 : 0.82}
        d={`M${TAIL_GAP} ${shaft}a${shaft} ${shaft} 0 010 ${-2 * shaft}H${neck}V${-head}L${tip} 0L${neck} ${head}V${shaft}z`}
      />
      {arrow.label && (
        <g transform={`translate(${(across / tip) * 0.3} ${(down / tip) * 0.3}) scale(0.01)`}>
          <circle r={16} />
          <text y={8}>{arrow.label}</text>
        </g>
      )}
    </g>
  );
}

export function Arrows({ arrows, orientation }: { arrows: readonly Arrow[]; orientation: Seat }) {
  return (
    <svg class="board-arrows" viewBox="0 0 8 8" aria-hidden="true">
      {arrows
        .filter(({ from, to }) => from !== to)
        .map((arrow, index) => (
          <ArrowShape key={index + arrow.from + arrow.to} arrow={arrow} orientation={orientation} />
        ))}
    </svg>
  );
}
