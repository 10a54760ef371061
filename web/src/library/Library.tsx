import { useRef, useState } from "preact/hooks";
import { errorWords } from "../app/errors.ts";
import { hasServer } from "../online/routes.ts";
import { gameKey, listGames } from "../storage/games.ts";
import { profileCounters } from "../storage/profile.ts";
import { readText } from "../storage/store.ts";
import { Button, Card, Notice, toast } from "../ui/index.ts";
import { GameMenu } from "./GameMenu.tsx";
import { GameRow } from "./GameRow.tsx";
import { hasPgn, pgnOf } from "./pgn.ts";
import { type Imported, importGames, saveFile } from "./transfer.ts";

const PAGE = 24;
const PROBLEMS_SHOWN = 5;
const TALLIES = { points: "Points", wins: "Won", draws: "Drawn", losses: "Lost" };

const gamesCounted = (count: number) => `${count} ${count === 1 ? "game" : "games"}`;

function Tallies() {
  try {
    const counters = profileCounters();
    return (
      <Card>
        <dl class="tallies">
          {Object.entries(TALLIES).map(([name, label]) => (
            <div key={name}>
              <dt>{label}</dt>
              <dd>{counters[name] ?? 0}</dd>
            </div>
          ))}
        </dl>
        <p class="faint small tallies-note">Against the computer. A win earns as many points as its level.</p>
      </Card>
    );
  } catch (error) {
    return <Notice tone="warn">{errorWords(error)}</Notice>;
  }
}

function ImportReport({ added, repeated, problems }: Imported) {
  return (
    <Notice tone={problems.length > 0 ? "warn" : "good"} icon={problems.length > 0 ? "warning" : "check"}>
      <p>
        {gamesCounted(added)} imported.{repeated > 0 && ` Already here: ${gamesCounted(repeated)}.`}
      </p>
      {problems.slice(0, PROBLEMS_SHOWN).map((problem) => (
        <p key={problem}>{problem}</p>
      ))}
      {problems.length > PROBLEMS_SHOWN && <p>And {problems.length - PROBLEMS_SHOWN} more were left out.</p>}
    </Notice>
  );
}

export default function Library() {
  const { games, unreadable } = listGames();
  const [shown, setShown] = useState(PAGE);
  const [imported, setImported] = useState<Imported | null>(null);
  const chooser = useRef<HTMLInputElement>(null);

  const importChosen = async (input: HTMLInputElement) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    setImported(await importGames(files));
  };
  const exportAll = () => {
    try {
      saveFile("luft-games.pgn", games.filter(hasPgn).map(pgnOf).join(""));
    } catch (error) {
      toast(errorWords(error));
    }
  };

  return (
    <div class="page narrow library">
      <div class="row">
        <h1 class="grow">My games</h1>
        {hasServer && (
          <Button size="small" icon="globe" href="#/online/games">
            Online games
          </Button>
        )}
      </div>
      <Tallies />
      <div class="row wrap">
        <Button icon="upload" onClick={() => chooser.current?.click()}>
          Import
        </Button>
        <Button icon="download" disabled={!games.some(hasPgn)} onClick={exportAll}>
          Export all chess
        </Button>
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={(event) => importChosen(event.currentTarget)}
        />
      </div>
      <div role="status">{imported && <ImportReport {...imported} />}</div>
      {unreadable.map((id) => (
        <Notice
          key={id}
          tone="warn"
          icon="warning"
          actions={
            <Button size="small" onClick={() => saveFile(`${id}.json`, readText(gameKey(id)) ?? "")}>
              Export it
            </Button>
          }
        >
          One game is damaged, or from a newer version. It has been kept.
        </Notice>
      ))}
      {games.length === 0 && (
        <p class="faint">
          Games are kept here, in this browser. <a href="#/new/chess">Play one</a>, or import a PGN or .luft
          file.
        </p>
      )}
      <ul class="game-rows">
        {games.slice(0, shown).map((game) => (
          <GameRow key={game.id} game={game}>
            <GameMenu game={game} />
          </GameRow>
        ))}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
    </div>
  );
}
