import type { Seat } from "../game/types.ts";
import { classes } from "../ui/index.ts";
import type { Standing } from "./types.ts";

/** White's share grows from White's end of the board. */
export function ScoreBar({ standing, orientation }: { standing: Standing | null; orientation: Seat }) {
  const chance = standing?.chance ?? 0.5;
  return (
    <div
      class={classes("score-bar", orientation === 1 && "turned", !standing && "idle")}
      style={{ "--share": `${(100 * chance).toFixed(1)}%` }}
      role="img"
      aria-label={standing ? `Score ${standing.text}` : "No score"}
    >
      <div class="score-bar-white" />
    </div>
  );
}

export function ScoreChip({ standing }: { standing: Standing }) {
  return <span class={classes("score-chip", standing.chance < 0.5 && "for-black")}>{standing.text}</span>;
}
