/** A review for a child: a few moments of the game, in short words and with no scores. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { reviewArrows } from "../analysis/arrows.ts";
import { isMarked } from "../analysis/grades.ts";
import { BoardLayout } from "../analysis/Layout.tsx";
import { runAlone } from "../analysis/reviews.ts";
import { TaskView, useTask } from "../analysis/Task.tsx";
import type { Review, ReviewedMove } from "../analysis/types.ts";
import type { ScreenProps } from "../app/router.ts";
import { Trouble } from "../app/Trouble.tsx";
import { Board } from "../board/Board.tsx";
import { piecesOfFen } from "../board/squares.ts";
import { hasPgn, pgnOf } from "../library/pgn.ts";
import { Retry } from "../puzzles/Retry.tsx";
import { loadGame, type SavedGame } from "../storage/games.ts";
import { settings } from "../storage/settings.ts";
import { Button, Card, Icon } from "../ui/index.ts";
import { momentsOf } from "./moments.ts";

function Moments({ game, moments }: { game: SavedGame; moments: readonly ReviewedMove[] }) {
  const [index, setIndex] = useState(0);
  const [retried, setRetried] = useState<string[] | null>(null);
  const move = moments[index];

  if (retried) return <Retry puzzles={retried} onClose={() => setRetried(null)} />;
  if (!move) return <Trouble title="Well played!">The coach found no big mistake in this game.</Trouble>;

  const { puzzle } = move;
  const isGood = !isMarked(move);
  return (
    <BoardLayout
      class="puzzle look-back"
      board={
        <Board
          key={index}
          pieces={piecesOfFen(move.fen_after ?? "")}
          orientation={move.seat}
          marks={{ last_move: [move.from, move.to] }}
          arrows={reviewArrows(move)}
        />
      }
      controls={
        <>
          <Button
            kind="quiet"
            icon="back"
            label="Back"
            disabled={index === 0}
            onClick={() => setIndex(index - 1)}
          />
          {puzzle && (
            <Button icon="retry" onClick={() => setRetried([puzzle])}>
              Try again
            </Button>
          )}
          {index + 1 < moments.length ? (
            <Button kind="primary" onClick={() => setIndex(index + 1)}>
              Next
            </Button>
          ) : (
            <Button kind="primary" href="#/">
              Done
            </Button>
          )}
        </>
      }
    >
      <div class="puzzle-words" aria-live="polite">
        <div class={isGood ? "puzzle-task solved" : "puzzle-task"}>
          <span class="puzzle-face">
            <Icon name={isGood ? "star" : "hint"} filled={isGood} />
          </span>
          <h1 class="grow">{isGood ? "A great move!" : "Something to learn"}</h1>
          <span class="faint">
            {index + 1} of {moments.length}
          </span>
        </div>
        <p>{move.text}</p>
        {!settings.value.kids && <a href={`#/analysis?game=${game.id}`}>The full review</a>}
      </div>
    </BoardLayout>
  );
}

function Coaching({ game }: { game: SavedGame }) {
  const task = useTask();
  const [review, setReview] = useState<Review | null>(null);
  const start = () =>
    task.start(async (signal, tell) => {
      const onProgress = ({ fraction }: { fraction: number }) => tell(fraction);
      setReview(await runAlone("study_review", { pgn: pgnOf(game), kids: "true" }, { signal, onProgress }));
    });

  useEffect(() => void start(), []);

  if (review) return <Moments game={game} moments={momentsOf(review.moves, game.summary.seat)} />;
  return (
    <div class="page narrow">
      <h1>Let's look back</h1>
      <Card>
        <TaskView task={task} label="The coach is looking at your game" />
        {task.state.value.kind === "idle" && (
          <Button kind="primary" icon="search" onClick={start}>
            Look at my game
          </Button>
        )}
      </Card>
    </div>
  );
}

export default function LookBack({ params: { id = "" } }: ScreenProps) {
  const game = useMemo(() => loadGame(id), [id]);
  if (typeof game === "string" || !hasPgn(game))
    return <Trouble title="There is no such game">It is not saved in this browser.</Trouble>;
  if (game.summary.actions === 0)
    return <Trouble title="There is nothing to look at">No move was made in this game.</Trouble>;
  return <Coaching game={game} />;
}
