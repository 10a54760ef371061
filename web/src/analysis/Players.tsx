import type { Seat } from "../game/types.ts";
import type { Study } from "./study.ts";
import { commentClock } from "./tree.ts";
import type { StudyGame } from "./types.ts";

export const SIDE_NAMES = ["White", "Black"] as const;

/** PGN writes "?" for what it does not know. */
export function tagOf(game: Pick<StudyGame, "tags">, name: string): string | undefined {
  const value = game.tags[name];
  return value && /[^?.\s-]/.test(value) ? value : undefined;
}

export const playerName = (game: Pick<StudyGame, "tags">, seat: Seat): string =>
  tagOf(game, SIDE_NAMES[seat]) ?? SIDE_NAMES[seat];

export const hasPlayers = (game: StudyGame): boolean => SIDE_NAMES.some((side) => tagOf(game, side));

export function PlayerStrip({ study, seat }: { study: Study; seat: Seat }) {
  const game = study.game.value;
  const lastMove = study.tree.value.wayTo(study.node.value).findLast((node) => node.seat === seat);
  const clock = lastMove && commentClock(lastMove.comment);
  const score = game.result === "*" ? null : game.result.split("-")[seat]?.replace("1/2", "½");
  return (
    <div class="study-player">
      <span class={`side-disc seat-${seat}`} role="img" aria-label={SIDE_NAMES[seat]} />
      <strong>{playerName(game, seat)}</strong>
      <span class="faint grow">{tagOf(game, `${SIDE_NAMES[seat]}Elo`)}</span>
      {clock && <span class="study-clock">{clock}</span>}
      {score && <span class="study-score">{score}</span>}
    </div>
  );
}
