/** The daily puzzle, the trainer and one's own mistakes. */
import { useMemo, useState } from "preact/hooks";
import { Lazy } from "../app/Lazy.tsx";
import type { ScreenProps } from "../app/router.ts";
import { Trouble } from "../app/Trouble.tsx";
import { Button, Icon } from "../ui/index.ts";
import { dateText } from "./dateText.ts";
import { PuzzleBoard } from "./PuzzleBoard.tsx";
import { downloadPuzzles, nextPuzzle, recordPuzzle, summary } from "./progress.ts";
import { days, Result } from "./Result.tsx";
import { keepInHand, puzzleInHand } from "./sitting.ts";
import type { PuzzleKind, Recorded, Solving } from "./types.ts";

const TITLES: Record<PuzzleKind, string> = {
  daily: "Daily puzzle",
  trainer: "Trainer",
  mistakes: "Your mistakes",
};
const isKind = (name: string | undefined): name is PuzzleKind => Object.hasOwn(TITLES, name ?? "");

function firstPuzzle(kind: PuzzleKind, occasion: string, theme: string | undefined): Solving | null {
  const held = puzzleInHand(kind);
  if (held?.occasion === occasion) return held.solving;
  // Turning to another theme does not wipe out a wrong try.
  if (held && kind === "trainer") recordPuzzle(kind, held.solving);
  keepInHand(kind, occasion, null);
  return nextPuzzle(kind, theme);
}

function Sitting({ kind, theme }: { kind: PuzzleKind; theme: string | undefined }) {
  const occasion = useMemo(() => (kind === "daily" ? dateText() : (theme ?? "")), [kind, theme]);
  const [puzzle, setPuzzle] = useState(() => firstPuzzle(kind, occasion, theme));
  const [recorded, setRecorded] = useState<Recorded | null>(null);
  const { daily, trainer, mistakes_due, themes } = summary();
  const hub = <Button href="#/puzzles">All puzzles</Button>;

  function goOn() {
    keepInHand(kind, occasion, null);
    setRecorded(null);
    setPuzzle(nextPuzzle(kind, theme));
  }

  function onChange(solving: Solving) {
    const isOver = solving.state !== "solving";
    keepInHand(kind, occasion, isOver && kind !== "daily" ? null : solving);
    if (isOver) setRecorded(recordPuzzle(kind, solving, kind === "daily" ? occasion : undefined));
  }

  if (!puzzle && kind === "mistakes") {
    return (
      <Trouble title="No mistakes are waiting" actions={hub}>
        Review a game that you played, and its mistakes come here. Those that you miss come back on later
        days.
      </Trouble>
    );
  }
  if (!puzzle) {
    return (
      <Trouble title="No puzzles are left here" actions={hub}>
        You have seen all of this kind. Choose another theme.
      </Trouble>
    );
  }
  return (
    <PuzzleBoard
      puzzle={puzzle}
      heading={
        <>
          <Button kind="quiet" size="small" icon="back" label="All puzzles" href="#/puzzles" />
          <h1 class="grow">{themes.find(({ name }) => name === theme)?.title ?? TITLES[kind]}</h1>
          <span class="puzzle-figure">
            <Icon name={kind === "daily" ? "flame" : kind === "trainer" ? "chart" : "retry"} />
            {
              {
                daily: `Streak ${daily.streak}`,
                trainer: `Rating ${trainer.rating}`,
                mistakes: `${mistakes_due} due`,
              }[kind]
            }
          </span>
        </>
      }
      result={
        kind === "daily" ? (
          <p class="small faint">
            {daily.solved && `${days(daily.streak)} in a row.`} A new one comes tomorrow.
          </p>
        ) : (
          recorded && <Result recorded={recorded} />
        )
      }
      onward={
        kind === "daily" ? (
          <Button kind="primary" href="#/puzzles/trainer">
            More puzzles
          </Button>
        ) : (
          <Button kind="primary" onClick={goOn}>
            Next puzzle
          </Button>
        )
      }
      onSkip={
        kind === "daily"
          ? undefined
          : () => {
              recordPuzzle(kind, puzzleInHand(kind)?.solving ?? puzzle);
              goOn();
            }
      }
      onChange={onChange}
    />
  );
}

export default function Practice({ params: { kind }, query }: ScreenProps) {
  const theme = query.get("theme") ?? undefined;
  if (!isKind(kind) || (theme && !summary().themes.some(({ name }) => name === theme)))
    return <Trouble title="There are no such puzzles">The address may have been mistyped.</Trouble>;
  return <Lazy load={downloadPuzzles}>{() => <Sitting key={theme} kind={kind} theme={theme} />}</Lazy>;
}
