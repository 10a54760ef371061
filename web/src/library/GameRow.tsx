import type { ComponentChildren } from "preact";
import { Diagram } from "../board/Diagram.tsx";
import { causeWords, resultTitle } from "../game/resultWords.ts";
import { VARIANTS } from "../game/variants.ts";
import { Cover } from "../home/Cover.tsx";
import { gamePath, type SavedGame } from "../storage/games.ts";
import "./library.css";

const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

export function GameRow({ game, children }: { game: SavedGame; children?: ComponentChildren }) {
  const { variant, players, seat, fen, outcome } = game.summary;
  const opponent =
    seat === null ? `${players[0].name} and ${players[1].name}` : players[seat === 0 ? 1 : 0].name;
  const tone = !outcome
    ? "open"
    : seat === null || outcome.winner === null
      ? "level"
      : outcome.winner === seat
        ? "won"
        : "lost";
  return (
    <li class="game-row">
      <a href={`#${gamePath(game)}`}>
        {fen ? <Diagram fen={fen} orientation={seat ?? 0} /> : <Cover variant={variant} />}
        <span class="grow">
          <strong>{VARIANTS[variant].title}</strong>
          <span class="faint small">
            <bdi>{opponent}</bdi> · {DAY.format(game.updated)}
          </span>
          <span class={`small game-result ${tone}`}>
            {outcome
              ? `${tone === "lost" ? "You lost" : resultTitle(game.summary)} · ${causeWords(outcome.cause)}`
              : "Continue"}
          </span>
        </span>
      </a>
      {children}
    </li>
  );
}
