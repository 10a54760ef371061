import { Button, Card } from "../ui/index.ts";
import { api, loadMe } from "./api.ts";
import { Frame } from "./Frame.tsx";
import { GameList } from "./GameList.tsx";
import { type Page, Paged } from "./requests.tsx";
import type { ListedGame } from "./types.ts";

async function load(before: number | null): Promise<Page<ListedGame>> {
  if (!(await loadMe())) return { items: [], next: null };
  const { games, next } = await api<{ games: ListedGame[]; next: number | null }>(
    "GET",
    `me/games?before=${before ?? ""}`,
  );
  return { items: games, next };
}

export default function MyGames() {
  return (
    <Frame title="Online games">
      <Paged load={load}>
        {(games) =>
          games.length > 0 ? (
            <GameList games={games} />
          ) : (
            <Card class="online-empty">
              <p class="faint">The games that you play online will be here, to replay and review.</p>
              <Button kind="primary" icon="play" href="#/online">
                Play a game
              </Button>
            </Card>
          )
        }
      </Paged>
      <p class="faint small">
        Games that were played only on this device are in <a href="#/games">My games</a>.
      </p>
    </Frame>
  );
}
