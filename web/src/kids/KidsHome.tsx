import { useState } from "preact/hooks";
import { errorWords } from "../app/errors.ts";
import { navigate } from "../app/router.ts";
import { startGame } from "../game/newGame.ts";
import type { MatchRequest } from "../game/types.ts";
import { Cover } from "../home/Cover.tsx";
import { UNTIMED_TURNS } from "../setup/choices.ts";
import { gamePath, listGames } from "../storage/games.ts";
import { Button, toast } from "../ui/index.ts";
import { loadLuft } from "../wasm/luft.ts";
import { GrownUpGate } from "./GrownUpGate.tsx";
import "./kids.css";

const GAMES = [
  ["chess", "Chess"],
  ["superking", "Super King"],
  ["futchess", "Football"],
  ["bidding", "Bidding"],
] as const;

async function play(request: MatchRequest) {
  try {
    await loadLuft();
    const option = request.variant === "futchess" ? UNTIMED_TURNS : undefined;
    navigate(gamePath(startGame({ ...request, option, kids: true })));
  } catch (error) {
    toast(errorWords(error));
  }
}

export function KidsHome() {
  const [isLeaving, setLeaving] = useState(false);
  const current = listGames().games.find(
    ({ summary }) => summary.kids && !summary.outcome && summary.actions > 0,
  );

  return (
    <div class="page narrow kids-home">
      <h1>Let's play!</h1>
      {current && (
        <Button kind="primary" size="large" icon="play" href={`#${gamePath(current)}`}>
          Go on with my game
        </Button>
      )}
      <div class="kids-tiles">
        {GAMES.map(([variant, name]) => (
          <button key={variant} type="button" class="game-tile" onClick={() => play({ variant })}>
            <Cover variant={variant} />
            <span>{name}</span>
          </button>
        ))}
      </div>
      <Button size="large" icon="people" onClick={() => play({ variant: "chess", two_players: true })}>
        Chess with a friend
      </Button>
      <div class="kids-links">
        <Button icon="book" href="#/rules/chess">
          Learn
        </Button>
        <Button icon="target" href="#/puzzles">
          Puzzles
        </Button>
        <Button icon="map" href="#/campaign">
          Quest
        </Button>
      </div>
      <Button kind="quiet" icon="lock" onClick={() => setLeaving(true)}>
        For grown-ups
      </Button>
      {isLeaving && <GrownUpGate onClose={() => setLeaving(false)} />}
    </div>
  );
}
