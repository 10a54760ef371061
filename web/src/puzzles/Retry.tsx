import { useMemo, useState } from "preact/hooks";
import { Button } from "../ui/index.ts";
import { luft } from "../wasm/luft.ts";
import { PuzzleBoard } from "./PuzzleBoard.tsx";
import { recordPuzzle } from "./progress.ts";
import { Result } from "./Result.tsx";
import type { Recorded, Solving } from "./types.ts";

/** A review's mistakes, one after another. Those that are missed again come back on later days. */
export function Retry({ puzzles, onClose }: { puzzles: readonly string[]; onClose(): void }) {
  const [index, setIndex] = useState(0);
  const [recorded, setRecorded] = useState<Recorded | null>(null);
  const puzzle = useMemo(() => luft<Solving>("practice_begin", { epd: puzzles[index] }), [puzzles, index]);
  const isLast = index === puzzles.length - 1;
  const goOn = () => (isLast ? onClose() : setIndex(index + 1));

  return (
    <PuzzleBoard
      puzzle={puzzle}
      heading={
        <>
          <Button kind="quiet" size="small" icon="back" label="Back to the review" onClick={onClose} />
          <h1 class="grow">Try again</h1>
          <span class="faint">
            {index + 1} of {puzzles.length}
          </span>
        </>
      }
      result={recorded && <Result recorded={recorded} />}
      onward={
        <Button kind="primary" onClick={goOn}>
          {isLast ? "Done" : "Next"}
        </Button>
      }
      onSkip={goOn}
      onChange={(solving) => solving.state !== "solving" && setRecorded(recordPuzzle("mistakes", solving))}
    />
  );
}
