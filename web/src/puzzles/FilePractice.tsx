/** Practice on a file of EPD or of lichess's CSV. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { FileButton } from "../analysis/OpenDialog.tsx";
import { Problem } from "../analysis/Task.tsx";
import { errorWords } from "../app/errors.ts";
import { Lazy } from "../app/Lazy.tsx";
import { Button, Card, Icon, Notice, Spinner, toast } from "../ui/index.ts";
import { Lane } from "../wasm/lane.ts";
import { keepOwnFile, MOST_MEGABYTES, type OwnFile, ownFile, readOwnFile, recallOwnFile } from "./ownFile.ts";
import { PuzzleBoard } from "./PuzzleBoard.tsx";
import { progressSoFar, recordFilePuzzle, summary } from "./progress.ts";
import { Result } from "./Result.tsx";
import { keepInHand, puzzleInHand } from "./sitting.ts";
import type { Recorded, Solving } from "./types.ts";

type Found = Partial<Solving> & { bad_lines: number; fault?: { line: number; cause: string } };

/** Throws, with the reason, if no puzzle is left. `isNew` tells of bad lines, which is worth doing once. */
async function nextIn(lane: Lane, { name, text }: OwnFile, isNew: boolean): Promise<Solving> {
  const found = await lane.run<Found>("practice_next_in_file", {
    kind: "file",
    name,
    text,
    ...progressSoFar(),
  });
  const fault = found.fault && `Line ${found.fault.line} of ${name} is no puzzle: ${found.fault.cause}.`;

  if (!found.solving)
    throw new Error(`There is no puzzle in ${name} that is new or due today. ${fault ?? ""}`);
  if (fault && isNew) toast(`${fault} Such lines are skipped.`, { lasting: true });
  return found as Solving;
}

function Chooser(props: { problem: string; isBusy: boolean; onFile(file: File): void; onGoOn(): void }) {
  const file = ownFile.value;
  return (
    <div class="page narrow">
      <h1>Puzzles from a file</h1>
      <Card>
        <p class="faint">
          Open a file of EPD, or lichess's puzzle database as CSV. It stays on this device. You get the
          puzzles nearest your rating, and those that you miss come back on later days.
        </p>
        {props.problem && <Problem text={props.problem} />}
        {file?.isCut && (
          <Notice icon="info">
            Only the first {MOST_MEGABYTES} MB of <bdi>{file.name}</bdi> are used.
          </Notice>
        )}
        {props.isBusy ? (
          <Spinner label="Choosing a puzzle" />
        ) : (
          <div class="row wrap">
            {file && (
              <Button kind="primary" icon="play" class="own-file-name" onClick={props.onGoOn}>
                <bdi>{file.name}</bdi>
              </Button>
            )}
            <FileButton accept="" onFile={props.onFile}>
              Open a file
            </FileButton>
          </div>
        )}
      </Card>
    </div>
  );
}

function heldPuzzle(): Solving | null {
  const held = puzzleInHand("file");
  return held && held.occasion === ownFile.peek()?.name ? held.solving : null;
}

function Sitting() {
  const lane = useMemo(() => new Lane(), []);
  const [puzzle, setPuzzle] = useState(heldPuzzle);
  const [recorded, setRecorded] = useState<Recorded | null>(null);
  const [problem, setProblem] = useState("");
  const [isBusy, setBusy] = useState(false);
  const file = ownFile.value;

  useEffect(() => () => lane.close(), [lane]);

  async function goOn(source: OwnFile | File) {
    setBusy(true);
    try {
      const isNew = source instanceof File;
      const opened = isNew ? await readOwnFile(source) : source;
      const next = await nextIn(lane, opened, isNew);
      if (isNew) await keepOwnFile(opened);
      if (isNew && opened.isCut) toast(`Only the first ${MOST_MEGABYTES} MB of the file are used.`);
      keepInHand("file", opened.name, next);
      setPuzzle(next);
      setProblem("");
    } catch (error) {
      setPuzzle(null);
      setProblem(errorWords(error));
    }
    setRecorded(null);
    setBusy(false);
  }

  if (!puzzle || !file) {
    const resume = () => (heldPuzzle() ? setPuzzle(heldPuzzle()) : file && goOn(file));
    return <Chooser {...{ problem, isBusy }} onFile={goOn} onGoOn={resume} />;
  }

  const record = (solving: Solving) => {
    keepInHand("file", file.name, null);
    setRecorded(recordFilePuzzle(file.name, solving));
  };
  const skip = () => {
    if (isBusy) return;
    record(heldPuzzle() ?? puzzle);
    void goOn(file);
  };
  return (
    <PuzzleBoard
      puzzle={puzzle}
      heading={
        <>
          <Button
            kind="quiet"
            size="small"
            icon="back"
            label="Another file"
            onClick={() => setPuzzle(null)}
          />
          <h1 class="grow own-file-name">
            <bdi>{file.name}</bdi>
          </h1>
          <span class="puzzle-figure">
            <Icon name="chart" /> Rating {summary().trainer.rating}
          </span>
        </>
      }
      result={recorded && <Result recorded={recorded} />}
      onward={
        <Button kind="primary" disabled={isBusy} onClick={() => goOn(file)}>
          Next puzzle
        </Button>
      }
      onSkip={skip}
      onChange={(solving) =>
        solving.state === "solving" ? keepInHand("file", file.name, solving) : record(solving)
      }
    />
  );
}

export default function FilePractice() {
  return <Lazy load={recallOwnFile}>{() => <Sitting />}</Lazy>;
}
