import { causeWords } from "../game/resultWords.ts";
import { ThemeLinks } from "../puzzles/ThemeLinks.tsx";
import { Button, Spinner } from "../ui/index.ts";
import { engineSettings, type LiveAnalysis } from "./live.ts";
import { ScoreChip } from "./ScoreBar.tsx";
import type { Study } from "./study.ts";
import { Problem } from "./Task.tsx";
import { moveNumber } from "./tree.ts";
import type { Line } from "./types.ts";

/** Each move is a button that goes that far along the line. */
export function LineMoves({ line, onPick }: { line: Line; onPick(moves: string[]): void }) {
  const sans = line.moves.map((move) => move.san);
  return (
    <div class="line-moves">
      {line.moves.map((move, index) => (
        <button
          key={`${move.number}.${move.seat}`}
          type="button"
          tabIndex={index === 0 ? 0 : -1}
          onClick={() => onPick(sans.slice(0, index + 1))}
        >
          {(index === 0 || move.seat === 0) && <span class="faint">{moveNumber(move)}</span>}
          {move.san}
        </button>
      ))}
    </div>
  );
}

function Status({ study, live }: { study: Study; live: LiveAnalysis }) {
  const { on, lines } = engineSettings.value;
  const { ending } = study.position.value;
  const depth = live.search.value?.depth;
  if (ending) return <strong>{causeWords(ending)}</strong>;
  if (!on) return <span class="faint">The engine is off</span>;
  return (
    <span class="row faint">
      {depth !== undefined && <span>Depth {depth}</span>}
      {live.state.value === "searching" && <Spinner label="Searching" />}
      {live.state.value === "resting" && depth !== undefined && (
        <Button size="small" kind="quiet" icon="plus" onClick={() => live.deepen(study.place.value, lines)}>
          Deeper
        </Button>
      )}
    </span>
  );
}

export function EnginePanel({ study, live }: { study: Study; live: LiveAnalysis }) {
  const settings = engineSettings.value;
  const state = live.state.value;
  const found = live.search.value;
  const searches = settings.on && !study.position.value.ending && typeof state === "string";
  return (
    <div class="engine">
      <div class="engine-head">
        <label class="switch">
          <input
            type="checkbox"
            role="switch"
            checked={settings.on}
            aria-checked={settings.on}
            onChange={(event) => engineSettings.change({ on: event.currentTarget.checked })}
          />
          Engine
        </label>
        <Status study={study} live={live} />
      </div>
      {typeof state === "object" && (
        <Problem text={state.problem} retry={() => live.start(study.place.value, settings.lines)} />
      )}
      {searches && (
        <>
          <ol class="engine-lines" aria-label="The best lines" style={{ "--lines": settings.lines }}>
            {found?.lines.map((line) => (
              <li key={line.moves[0]?.san} class="engine-line">
                <ScoreChip standing={line.standing} />
                <LineMoves line={line} onPick={(moves) => study.play(moves)} />
              </li>
            ))}
          </ol>
          <div class="engine-reason">
            {found?.why && (
              <>
                <strong>{found.lines[0]?.moves[0]?.san}:</strong>{" "}
                {found.why.reasons
                  .slice(0, 2)
                  .map((reason) => reason.text)
                  .join(" ")}
                <ThemeLinks themes={found.why.themes} />
              </>
            )}
          </div>
        </>
      )}
    </div>
  );
}
