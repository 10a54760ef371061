import { causeWords } from "../game/resultWords.ts";
import { VARIANTS } from "../game/variants.ts";
import { Cover } from "../home/Cover.tsx";
import { Button } from "../ui/index.ts";
import { livePath, recordAddress } from "./api.ts";
import type { ListedGame } from "./types.ts";
import { DAY, signed } from "./words.ts";
import "../library/library.css";

function standing({ status, outcome, seat, rating_change }: ListedGame): [tone: string, text: string] {
  if (!outcome) return ["open", status === "waiting" ? "Waiting for a friend" : "Continue"];
  if (outcome.cause === "aborted") return ["level", "Called off"];

  const gain = rating_change !== null ? signed(rating_change) : outcome.points > 0 && `+${outcome.points} pt`;
  const details = [causeWords(outcome.cause), gain].filter(Boolean).join(" · ");
  if (outcome.winner === null) return ["level", `Draw · ${details}`];
  return outcome.winner === seat ? ["won", `Won · ${details}`] : ["lost", `Lost · ${details}`];
}

function Row({ game }: { game: ListedGame }) {
  const [tone, text] = standing(game);
  return (
    <li class="game-row">
      <a href={`#${livePath(game.id)}`}>
        <Cover variant={game.variant} />
        <span class="grow">
          <strong>{VARIANTS[game.variant].title}</strong>
          <span class="faint small">
            <bdi>{game.opponent ?? (game.bot ? `Luft ${game.bot}` : "Invitation")}</bdi> ·{" "}
            {DAY.format(game.date)}
          </span>
          <span class={`small game-result ${tone}`}>{text}</span>
        </span>
      </a>
      {game.outcome && <Button kind="quiet" icon="download" label="Download" href={recordAddress(game.id)} />}
    </li>
  );
}

export function GameList({ games }: { games: readonly ListedGame[] }) {
  return (
    <ul class="game-rows">
      {games.map((game) => (
        <Row key={game.id} game={game} />
      ))}
    </ul>
  );
}
