/** White's chances from the first move to the last. A tap or a drag goes to that move. */
import type { TargetedPointerEvent } from "preact";
import { gradeOf } from "./grades.ts";
import type { ReviewedMove } from "./types.ts";

const percent = (fraction: number): string => `${(100 * fraction).toFixed(2)}%`;

export function Graph(props: {
  moves: readonly ReviewedMove[];
  ply: number | null;
  onPick(ply: number): void;
}) {
  const { moves, ply } = props;
  const plies = moves.length;
  const outline = moves.map((move) => `L${move.ply} ${(1 - move.standing.chance).toFixed(3)}`).join("");

  const pick = (event: TargetedPointerEvent<HTMLDivElement>) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    props.onPick(Math.min(plies, Math.max(0, Math.round(((event.clientX - left) / width) * plies))));
  };

  return (
    <div
      class="graph"
      role="img"
      aria-label="How the game stood after each move"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        pick(event);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && pick(event)}
    >
      <svg class="graph-area" viewBox={`0 0 ${plies} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d={`M0 1V${1 - (moves[0]?.standing.chance ?? 0.5)}${outline}V1z`} />
      </svg>
      <svg aria-hidden="true">
        <line class="graph-level" x1="0" x2="100%" y1="50%" y2="50%" />
        {ply !== null && (
          <line class="graph-cursor" x1={percent(ply / plies)} x2={percent(ply / plies)} y1="0" y2="100%" />
        )}
        {moves.map((move) => {
          const grade = gradeOf(move);
          return (
            grade && (
              <circle
                key={move.ply}
                class={`grade-${grade.name}`}
                cx={percent(move.ply / plies)}
                cy={percent(Math.min(0.94, Math.max(0.06, 1 - move.standing.chance)))}
                r={move.ply === ply ? 6 : 4}
              />
            )
          );
        })}
      </svg>
    </div>
  );
}
