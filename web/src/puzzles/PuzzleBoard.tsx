/** A puzzle with its task, hints and explanation, wherever it came from. */
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useKeys } from "../analysis/keys.ts";
import { BoardLayout } from "../analysis/Layout.tsx";
import { Board } from "../board/Board.tsx";
import { PieceIcon } from "../board/PieceIcon.tsx";
import type { Arrow, Badge } from "../board/types.ts";
import { TypedMove } from "../game/TypedMove.tsx";
import { settings } from "../storage/settings.ts";
import { Button, Icon, Notice, Spinner } from "../ui/index.ts";
import { Lane } from "../wasm/lane.ts";
import { Solver } from "./solver.ts";
import { ThemeLinks } from "./ThemeLinks.tsx";
import type { Attempt, Solving } from "./types.ts";
import "./puzzles.css";

interface PuzzleBoardProps {
  /** A new object starts a new puzzle. */
  puzzle: Solving;
  heading: ComponentChildren;
  /** Shown once it is over. */
  result?: ComponentChildren;
  /** The button that leads on from a finished puzzle. */
  onward: ComponentChildren;
  onSkip?(): void;
  onChange(solving: Solving): void;
}

const NEXT_HINTS = { idea: "The piece", piece: "The move", move: "Hint" };
const TONES = { refused: "warn", wrong: "bad", right: "good", solved: "good" } as const;

const squaresOf = (move: string) => ({ from: move.slice(0, 2), to: move.slice(2, 4) });

function badgesOf(attempt: Attempt | null): Badge[] {
  if (!attempt?.move || attempt.verdict === "refused") return [];
  return [
    {
      square: squaresOf(attempt.move).to,
      text: attempt.verdict === "wrong" ? "✕" : "✓",
      tone: TONES[attempt.verdict],
    },
  ];
}

/** One worker serves every puzzle of a visit, and fetches the network before a wrong move needs it. */
function useJudge(): Lane {
  const lane = useMemo(() => new Lane(), []);
  useEffect(() => {
    const leaving = new AbortController();
    // If this fails, so does the first try that needs it, which says why.
    lane.run("study_prepare", {}, { signal: leaving.signal }).catch(() => undefined);
    return () => {
      leaving.abort();
      lane.close();
    };
  }, [lane]);
  return lane;
}

function Talk({ solver }: { solver: Solver }) {
  const attempt = solver.attempt.value;
  const hint = solver.hint.value;
  if (solver.phase.value === "judging") return <Spinner label="Looking at your move" />;
  if (attempt) {
    return (
      <Notice
        key={attempt}
        tone={TONES[attempt.verdict]}
        icon={attempt.verdict === "right" ? "check" : "warning"}
      >
        {attempt.text}
      </Notice>
    );
  }
  return (
    hint && (
      <Notice key={hint} icon="hint">
        {hint.text}
      </Notice>
    )
  );
}

export function PuzzleBoard(props: PuzzleBoardProps) {
  const lane = useJudge();
  const solver = useMemo(() => new Solver(props.puzzle, lane, props.onChange), [props.puzzle]);
  const solving = solver.solving.value;
  const shown = solver.shown.value;
  const hint = solver.hint.value;
  const { side, state } = solving;
  const isOver = state !== "solving";
  const isReady = solver.phase.value === "ready";
  const view = solving.boards[shown];
  const isJustPlayed = isOver ? shown === solving.ply : solver.phase.value === "showing";
  const arrows: Arrow[] = hint?.from && hint.to ? [{ from: hint.from, to: hint.to, tone: "good" }] : [];
  const analysis = new URLSearchParams({ fen: solving.start, side: side === 0 ? "white" : "black" });
  const { kids } = settings.value;

  useEffect(() => () => solver.close(), [solver]);
  useKeys(isOver && isReady ? { ArrowLeft: () => solver.step(-1), ArrowRight: () => solver.step(1) } : {});

  return (
    <BoardLayout
      class="puzzle"
      board={
        <Board
          key={solving.start}
          pieces={view?.pieces ?? []}
          marks={{ ...view?.marks, hint: hint?.from ? [hint.from] : [] }}
          banner={view?.banner}
          orientation={side}
          targets={solving.targets}
          movable={!isOver && isReady ? side : null}
          arrows={arrows}
          badges={isJustPlayed ? badgesOf(solver.attempt.value) : []}
          onMove={(text) => solver.move(text)}
        />
      }
      controls={
        isOver ? (
          <>
            <Button
              kind="quiet"
              icon="back"
              label="Previous move"
              disabled={!isReady || shown === 0}
              onClick={() => solver.step(-1)}
            />
            <Button
              kind="quiet"
              icon="next"
              label="Next move"
              disabled={!isReady || shown === solving.ply}
              onClick={() => solver.step(1)}
            />
            {!kids && <Button kind="quiet" icon="search" label="Analyse" href={`#/analysis?${analysis}`} />}
            {props.onward}
          </>
        ) : (
          <>
            <Button
              icon="hint"
              disabled={!isReady || hint?.step === "move"}
              onClick={() => solver.askForHint()}
            >
              {hint ? NEXT_HINTS[hint.step] : "Hint"}
            </Button>
            <Button kind="quiet" icon="eye" disabled={!isReady} onClick={() => solver.reveal()}>
              Solution
            </Button>
            {props.onSkip && (
              <Button kind="quiet" disabled={!isReady} onClick={props.onSkip}>
                Skip
              </Button>
            )}
          </>
        )
      }
    >
      <div class="puzzle-heading">{props.heading}</div>
      <div class="puzzle-words" aria-live="polite">
        <div class={`puzzle-task ${state}`}>
          <span class="puzzle-face">
            {isOver ? (
              <Icon name={state === "solved" ? "check" : "eye"} />
            ) : (
              <PieceIcon seat={side} symbol="K" />
            )}
          </span>
          <div class="grow">
            <h2>
              {isOver
                ? state === "revealed"
                  ? "The solution"
                  : solving.clean
                    ? "Solved!"
                    : "Solved, with help"
                : solving.task}
            </h2>
            {isOver ? props.result : solving.source && <p class="faint small">From {solving.source}</p>}
          </div>
        </div>
        {isOver ? (
          <>
            <p>{solving.explanation}</p>
            {!kids && <ThemeLinks themes={solving.themes} />}
            {solving.rating > 0 && <p class="faint small">This puzzle is rated {solving.rating}.</p>}
          </>
        ) : (
          <Talk solver={solver} />
        )}
      </div>
      {!isOver && <TypedMove onSubmit={(text) => solver.move(text)} />}
    </BoardLayout>
  );
}
