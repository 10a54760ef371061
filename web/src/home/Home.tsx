import { MENU } from "../app/routes.ts";
import { VARIANTS } from "../game/variants.ts";
import { KidsHome } from "../kids/KidsHome.tsx";
import { GameRow } from "../library/GameRow.tsx";
import { listGames } from "../storage/games.ts";
import { settings } from "../storage/settings.ts";
import { Icon } from "../ui/index.ts";
import { Cover } from "./Cover.tsx";
import { DailyTile } from "./DailyTile.tsx";
import "./home.css";

const GAMES = ["chess", "superking", "bidding", "futchess"] as const;
const RECENT_GAMES = 3;

export function Home() {
  if (settings.value.kids) return <KidsHome />;

  const games = listGames().games.filter(({ summary }) => !summary.kids);
  const current = games.find(({ summary }) => !summary.outcome && summary.actions > 0);
  const recent = games.filter((game) => game !== current && game.summary.actions > 0).slice(0, RECENT_GAMES);

  return (
    <div class="page home">
      <div class="home-head">
        <div>
          <h1>What shall we play?</h1>
          <p class="faint">Free, and with no need for an account.</p>
        </div>
        {current && (
          <ul class="game-rows" aria-label="Game in progress">
            <GameRow game={current}>
              <span class="resume">
                <Icon name="play" filled />
              </span>
            </GameRow>
          </ul>
        )}
      </div>
      <div class="game-tiles">
        {GAMES.map((variant) => (
          <a key={variant} class="game-tile" href={`#/new/${variant}`}>
            <Cover variant={variant} />
            <h2>{VARIANTS[variant].title}</h2>
            <p>{VARIANTS[variant].pitch}</p>
          </a>
        ))}
      </div>
      <div class="link-tiles">
        <DailyTile />
        {MENU.map(({ path, title, note, icon }) => (
          <a key={path} class="link-tile" href={`#${path}`}>
            <Icon name={icon} />
            <strong>{title}</strong>
            <span>{note}</span>
          </a>
        ))}
        <button type="button" class="link-tile" onClick={() => settings.change({ kids: true })}>
          <Icon name="smile" />
          <strong>Kids mode</strong>
          <span>Gentle games, with help</span>
        </button>
      </div>
      {recent.length > 0 && (
        <section class="stack">
          <div class="row">
            <h2 class="grow">Recent games</h2>
            <a href="#/games">All my games</a>
          </div>
          <ul class="game-rows">
            {recent.map((game) => (
              <GameRow key={game.id} game={game} />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
