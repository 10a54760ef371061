import { navigate, type ScreenProps } from "../app/router.ts";
import { isVariant } from "../game/variants.ts";
import { Card, classes, Segmented } from "../ui/index.ts";
import { api, me } from "./api.ts";
import { Frame } from "./Frame.tsx";
import { GameChips } from "./GameChips.tsx";
import { Paged } from "./requests.tsx";
import type { Rating } from "./types.ts";
import { ratingWords } from "./words.ts";

type Leader = Rating & { rank: number; name: string };
type Order = "rating" | "points";

const NOTES: Record<Order, string> = {
  rating: "Accounts with a rated game in the last 90 days. A rating with a question mark is still settling.",
  points:
    "Wins against the server's bots in the last 90 days. A win earns as many points as the bot's level.",
};

function Table({ leaders, by }: { leaders: Leader[]; by: Order }) {
  if (leaders.length === 0) return <p class="online-empty faint">Nobody yet. The first place is free.</p>;
  return (
    <table class="online-table leaders">
      <thead>
        <tr>
          <th scope="col">#</th>
          <th scope="col" class="wide">
            Player
          </th>
          {by === "rating" && <th scope="col">W–L–D</th>}
          <th scope="col">{by === "rating" ? "Rating" : "Points"}</th>
        </tr>
      </thead>
      <tbody>
        {leaders.map((leader) => (
          <tr key={leader.rank} class={classes(leader.name === me.value?.name && "own")}>
            <td>
              <span class={classes("rank", leader.rank <= 3 && `rank-${leader.rank}`)}>{leader.rank}</span>
            </td>
            <th scope="row" class="wide">
              {leader.name}
            </th>
            {by === "rating" && <td class="faint">{[leader.wins, leader.losses, leader.draws].join("–")}</td>}
            <td>
              <strong>{by === "rating" ? ratingWords(leader) : leader.points}</strong>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export default function Leaderboards({ query }: ScreenProps) {
  const named = query.get("game") ?? "";
  const game = isVariant(named) ? named : "chess";
  const by: Order = query.get("by") === "points" ? "points" : "rating";
  const show = (changes: { game?: string; by?: Order }) =>
    navigate(`/online/leaderboards?${new URLSearchParams({ game, by, ...changes })}`, { replace: true });

  async function load(page: number | null) {
    const path = `leaderboards/${game}?by=${by}&page=${page ?? 1}`;
    const { players, next } = await api<{ players: Leader[]; next: number | null }>("GET", path);
    return { items: players, next };
  }

  return (
    <Frame title="Leaderboards">
      <div class="online-columns">
        <Card>
          <GameChips label="Game" chosen={[game]} onChange={([chosen = game]) => show({ game: chosen })} />
          <Segmented<Order>
            label="Ranked by"
            options={[
              { value: "rating", label: "Rating" },
              { value: "points", label: "Bot points" },
            ]}
            value={by}
            onChange={(order) => show({ by: order })}
          />
          <p class="faint small">{NOTES[by]}</p>
        </Card>
        <Card>
          <Paged key={game + by} load={load}>
            {(leaders) => <Table leaders={leaders} by={by} />}
          </Paged>
        </Card>
      </div>
    </Frame>
  );
}
