import { useEffect, useState } from "preact/hooks";
import { PieceIcon } from "../board/PieceIcon.tsx";
import { Button, classes, Dialog, Icon } from "../ui/index.ts";
import { ownSeat } from "./ownSeat.ts";
import { causeWords, resultTitle } from "./resultWords.ts";
import type { GameScreenProps } from "./screenProps.ts";

/** The last move is seen before the window covers it. */
const DELAY = 1100;
const CONFETTI = Array.from({ length: 18 }, (_, index) => index);

export function NextSteps({ onRematch, reviewPath, connection }: GameScreenProps) {
  return (
    <>
      {reviewPath && (
        <Button icon="chart" href={`#${reviewPath}`}>
          {connection.state.value.kids ? "Look back" : "Review"}
        </Button>
      )}
      {onRematch && (
        <Button kind="primary" icon="retry" onClick={onRematch}>
          {connection.state.value.kids ? "Play again" : "Rematch"}
        </Button>
      )}
    </>
  );
}

/** Opens when the game ends, and not for one that was over already. */
export function GameOver(props: GameScreenProps) {
  const { connection } = props;
  const state = connection.state.value;
  const { outcome, kids } = state;
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = connection.subscribe((events) => {
      if (!events.some(({ kind }) => kind === "ended")) return;
      timer = setTimeout(() => setOpen(true), events.some(({ kind }) => kind === "acted") ? DELAY : 0);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [connection]);

  if (!outcome || !isOpen) return null;
  const seat = ownSeat(connection);
  const isWon = outcome.winner !== null && (seat === null || outcome.winner === seat);
  const title = kids && !isWon ? "Good game!" : resultTitle({ ...state, seat }) + (isWon ? "!" : "");

  return (
    <Dialog class="game-over" title={title} onClose={() => setOpen(false)} actions={<NextSteps {...props} />}>
      <div class={classes("result-picture", isWon && "won")} aria-hidden="true">
        {isWon && CONFETTI.map((index) => <i key={index} style={{ "--index": index }} />)}
        {([0, 1] as const).map((each) => (
          <span
            key={each}
            class={classes("result-king", outcome.winner !== null && outcome.winner !== each && "fallen")}
          >
            <PieceIcon seat={each} symbol="K" />
          </span>
        ))}
      </div>
      <div class="result-words">
        <h3>{causeWords(outcome.cause)}</h3>
        <p class="faint">{outcome.text}</p>
        {outcome.points > 0 && (
          <p class="result-points">
            <Icon name="star" filled /> +{outcome.points} {outcome.points === 1 ? "point" : "points"}
          </p>
        )}
      </div>
      {props.afterGame}
    </Dialog>
  );
}
