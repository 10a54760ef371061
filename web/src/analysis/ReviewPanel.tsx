import { PieceIcon } from "../board/PieceIcon.tsx";
import type { Seat } from "../game/types.ts";
import { ThemeLinks } from "../puzzles/ThemeLinks.tsx";
import { Button, classes, Icon } from "../ui/index.ts";
import { LineMoves } from "./EnginePanel.tsx";
import { Graph } from "./Graph.tsx";
import { GRADES, type Grade, gradeOf, isMarked } from "./grades.ts";
import { playerName, SIDE_NAMES } from "./Players.tsx";
import { ScoreChip } from "./ScoreBar.tsx";
import type { Study } from "./study.ts";
import { type Task, TaskView } from "./Task.tsx";
import { moveNumber } from "./tree.ts";
import type { Review, ReviewedMove } from "./types.ts";

const SEATS: readonly Seat[] = [0, 1];

interface Props {
  study: Study;
  review: Review;
  onRetry(moves: ReviewedMove[]): void;
}

function Glyph({ grade }: { grade: Grade }) {
  return (
    <span class={`glyph grade-${grade.name}`} aria-hidden="true">
      {grade.glyph}
    </span>
  );
}

function Summary({ study, review, onRetry }: Props) {
  const goToFirst = (moves: ReviewedMove[]) => study.goTo(study.tree.value.atPly(moves[0]?.ply ?? 0));
  const movesOf = (seat: Seat, grade: Grade) =>
    review.moves.filter((move) => move.seat === seat && move.grade === grade.name);
  const mistakes = review.moves.filter((move) => move.seat === study.orientation.value && move.puzzle);
  const shown = GRADES.filter((grade) => review.moves.some((move) => move.grade === grade.name)).reverse();

  return (
    <div class="verdict">
      <table class="review-summary">
        <thead>
          <tr>
            <th scope="col">Accuracy</th>
            {SEATS.map((seat) => (
              <th key={seat} scope="col">
                <span class={`accuracy seat-${seat}`}>
                  {review.accuracy[seat] === null ? "–" : `${review.accuracy[seat]}%`}
                </span>
                <span class="review-name">{playerName(study.game.value, seat)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((grade) => (
            <tr key={grade.name} class={`grade-${grade.name}`}>
              <th scope="row">
                <Glyph grade={grade} /> {grade.plural}
              </th>
              {SEATS.map((seat) => movesOf(seat, grade)).map((moves, seat) => (
                <td key={SEATS[seat]}>
                  <button
                    type="button"
                    aria-label={`${grade.plural} by ${SIDE_NAMES[seat]}: ${moves.length}`}
                    disabled={moves.length === 0}
                    onClick={() => goToFirst(moves)}
                  >
                    {moves.length}
                  </button>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row even verdict-actions">
        {review.moves.some(gradeOf) && (
          <Button size="small" kind="primary" onClick={() => goToFirst(review.moves.filter(gradeOf))}>
            Key moments
          </Button>
        )}
        {mistakes.length > 0 && (
          <Button size="small" icon="retry" onClick={() => onRetry(mistakes)}>
            Retry {mistakes.length} {mistakes.length === 1 ? "mistake" : "mistakes"}
          </Button>
        )}
      </div>
    </div>
  );
}

function titleOf(move: ReviewedMove, review: Review): string {
  const isKnown = move.ply <= (review.opening?.known_plies ?? 0);
  return gradeOf(move)?.title ?? (isKnown ? "Known opening" : move.is_best ? "Best move" : "Good move");
}

function Verdict({ study, review, onRetry, move }: Props & { move: ReviewedMove }) {
  const tree = study.tree.value;
  const node = tree.node(tree.atPly(move.ply));
  const grade = gradeOf(move);
  const { better } = move;
  const next = review.moves.find((later) => later.ply > move.ply && gradeOf(later));
  const showBetter = (moves: string[]) =>
    study.enter(better?.moves.map(({ san }) => san) ?? [], tree.atPly(move.ply - 1), moves.length);

  return (
    <div class={classes("verdict", grade && `grade-${grade.name}`)}>
      <div class="verdict-words" aria-live="polite">
        <div class="verdict-head">
          {grade ? <Glyph grade={grade} /> : <Icon name="check" />}
          <h2>
            {node && moveNumber(node)} {move.san}
          </h2>
          <span class="verdict-title grow">{titleOf(move, review)}</span>
          <ScoreChip standing={move.standing} />
        </div>
        {move.text && <p>{move.text}</p>}
        {move.circumstances && <p class="faint small">{move.circumstances}</p>}
        <ThemeLinks themes={move.themes ?? []} />
        {move.ply === (review.opening?.known_plies ?? -1) + 1 && (
          <p class="faint small">This move leaves the known lines of the {review.opening?.name}.</p>
        )}
      </div>
      {better && (isMarked(move) || move.ply > (review.opening?.known_plies ?? 0)) && (
        <div class="verdict-better">
          <span class="faint">{isMarked(move) ? "Better" : "Also"}</span>
          <LineMoves line={better} onPick={showBetter} />
        </div>
      )}
      <div class="row even verdict-actions">
        {move.puzzle && (
          <Button size="small" icon="retry" onClick={() => onRetry([move])}>
            Try again
          </Button>
        )}
        <Button size="small" kind="primary" onClick={() => study.goTo(tree.atPly(next?.ply ?? 0))}>
          {next ? "Next key moment" : "Summary"}
        </Button>
      </div>
    </div>
  );
}

function Detour({ study, review }: Props) {
  const tree = study.tree.value;
  const left = tree.wayTo(study.node.value).filter((node) => tree.plyOf(node.id) !== null).length;
  const ply = Math.min(left + 1, review.moves.length);
  return (
    <div class="verdict">
      <p>This line was not played in the game. Step through it, or try moves of your own.</p>
      <div class="row even verdict-actions">
        <Button size="small" icon="undo" onClick={() => study.goTo(tree.atPly(ply))}>
          Back to the game
        </Button>
      </div>
    </div>
  );
}

export function ReviewPanel(props: Props) {
  const { study, review } = props;
  const ply = study.ply.value;
  const move = ply === null ? undefined : review.moves[ply - 1];
  return (
    <div class="review">
      <Graph moves={review.moves} ply={ply} onPick={(picked) => study.goTo(study.tree.value.atPly(picked))} />
      {move ? <Verdict {...props} move={move} /> : ply === 0 ? <Summary {...props} /> : <Detour {...props} />}
    </div>
  );
}

export function ReviewOffer(props: { hasMoves: boolean; task: Task; onStart(): void; onOpen(): void }) {
  const isIdle = props.task.state.value.kind === "idle";
  return (
    <div class="review-offer">
      <div class="row">
        <span class="review-coach">
          <PieceIcon symbol="N" seat={0} />
        </span>
        <p class="grow">
          {props.hasMoves
            ? "The coach goes through every move, finds the turning points and says why they mattered."
            : "Play some moves or open a game, and the coach will go through it with you."}
        </p>
      </div>
      <TaskView task={props.task} label="Reviewing the game" />
      {isIdle && (
        <Button
          kind="primary"
          icon={props.hasMoves ? "chart" : "upload"}
          onClick={props.hasMoves ? props.onStart : props.onOpen}
        >
          {props.hasMoves ? "Review this game" : "Open a game"}
        </Button>
      )}
    </div>
  );
}
