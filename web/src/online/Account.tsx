import { navigate, type ScreenProps } from "../app/router.ts";
import { VARIANTS } from "../game/variants.ts";
import { Card, Icon, type IconName } from "../ui/index.ts";
import { AccountTools } from "./AccountTools.tsx";
import { api, livePath, loadMe, me } from "./api.ts";
import { Frame } from "./Frame.tsx";
import { Fetched, Paged } from "./requests.tsx";
import { SignIn } from "./SignIn.tsx";
import type { Me } from "./types.ts";
import { ALL_VARIANTS, coinWords, DAY, ratingWords, signed } from "./words.ts";

type Entry = { date: number; amount: number; balance: number; reason: string; game: string | null };

const REASONS: Partial<Record<string, string>> = {
  welcome: "Welcome",
  "top-up": "Daily top-up",
  stake: "Stake",
  winnings: "Winnings",
  refund: "Stake returned",
};
const BENEFITS: readonly [IconName, string][] = [
  ["chart", "A rating in each game"],
  ["trophy", "A place on the leaderboards"],
  ["star", "1,000 coins to stake, with no cash value"],
  ["phone", "Your games on any device, those as a guest too"],
];

async function loadLedger(before: number | null) {
  const { entries, next } = await api<{ entries: Entry[]; next: number | null }>(
    "GET",
    `me/ledger?before=${before ?? ""}`,
  );
  return { items: entries, next };
}

function Heads({ names }: { names: string[] }) {
  return (
    <thead>
      <tr>
        {names.map((name, index) => (
          <th key={name} scope="col" class={index === 0 ? "wide" : undefined}>
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Ledger({ entries }: { entries: Entry[] }) {
  return (
    <table class="online-table">
      <Heads names={["Entry", "Date", "Coins", "Balance"]} />
      <tbody>
        {entries.map(({ date, amount, balance, reason, game }) => (
          <tr key={`${date} ${reason} ${game}`}>
            <th scope="row" class="wide">
              {game ? (
                <a href={`#${livePath(game)}`}>{REASONS[reason] ?? reason}</a>
              ) : (
                (REASONS[reason] ?? reason)
              )}
            </th>
            <td class="faint">{DAY.format(date)}</td>
            <td class={amount > 0 ? "gain" : "loss"}>{signed(amount)}</td>
            <td>{balance.toLocaleString("en")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Ratings({ player }: { player: Me }) {
  return (
    <table class="online-table">
      <Heads names={["Game", "W–L–D", "Points", "Rating"]} />
      <tbody>
        {ALL_VARIANTS.map((variant) => {
          const rating = player.ratings[variant];
          return (
            <tr key={variant}>
              <th scope="row" class="wide">
                {VARIANTS[variant].title}
              </th>
              <td class="faint">{[rating.wins, rating.losses, rating.draws].join("–")}</td>
              <td class="faint">{rating.points}</td>
              <td>
                <strong>{ratingWords(rating)}</strong>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function SignedIn({ player }: { player: Me }) {
  return (
    <div class="online-columns even">
      <div class="stack">
        <Card title={player.name}>
          <Ratings player={player} />
        </Card>
        <AccountTools isGuest={false} />
      </div>
      <Card title={coinWords(player.coins)}>
        <p class="faint small">
          Coins have no cash value, and cannot be bought. You are topped up to 100 once a day.
        </p>
        <Paged load={loadLedger}>{(entries) => <Ledger entries={entries} />}</Paged>
      </Card>
    </div>
  );
}

function SignedOut({ code }: { code: string | null }) {
  return (
    <div class="online-columns even">
      <SignIn
        onDone={() => navigate(code ? `/join/${encodeURIComponent(code)}` : "/online", { replace: true })}
      />
      <div class="stack">
        <Card title="With an account">
          {BENEFITS.map(([icon, text]) => (
            <p key={icon} class="row benefit">
              <Icon name={icon} /> {text}
            </p>
          ))}
        </Card>
        {me.value && <AccountTools isGuest />}
      </div>
    </div>
  );
}

export default function Account({ query }: ScreenProps) {
  const player = me.value;
  return (
    <Frame title="Account">
      <Fetched load={loadMe}>
        {() =>
          player && !player.guest ? <SignedIn player={player} /> : <SignedOut code={query.get("join")} />
        }
      </Fetched>
      <p class="faint small">
        <a href="#/online/terms">Terms, and what is stored</a>
      </p>
    </Frame>
  );
}
