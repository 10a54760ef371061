/** The one thing that most needs saying, beside the board. */
import { Button, Icon, Notice } from "../ui/index.ts";
import { downloadProgress } from "../wasm/downloads.ts";
import type { Connection } from "./connection.ts";
import { ownSeat } from "./ownSeat.ts";
import { causeWords, resultTitle } from "./resultWords.ts";
import { isSuperKing, turnWords } from "./situation.ts";
import type { ShownHint } from "./useHint.ts";
import type { useMoves } from "./useMoves.ts";
import { Waiting } from "./Waiting.tsx";

interface TalkProps {
  connection: Connection;
  moves: ReturnType<typeof useMoves>;
  hint: ShownHint | null;
  hasDanger: boolean;
  /** Set while an earlier position is in view. */
  onReturn?(): void;
}

const small = (name: string, onClick: () => void, kind?: "primary") => (
  <Button size="small" kind={kind} onClick={onClick}>
    {name}
  </Button>
);

function urgent({ connection, moves, hint, onReturn }: TalkProps) {
  const { seat, players, draw_offered_by, undo_asked_by, outcome } = connection.state.value;
  const activity = connection.activity.value;
  const { question, remark, send } = moves;
  const asker = draw_offered_by ?? undo_asked_by;

  if (question) {
    const { isWarning, answer } = question;
    const no = small(
      isWarning ? "Take it back" : "Cancel",
      () => answer(false),
      isWarning ? "primary" : undefined,
    );
    const yes = small(
      isWarning ? "Play it anyway" : "Confirm",
      () => answer(true),
      isWarning ? undefined : "primary",
    );
    return (
      <Notice tone={isWarning ? "warn" : "info"} icon={isWarning ? "warning" : "help"} actions={[no, yes]}>
        {isWarning && <strong>Careful! </strong>}
        {question.text}
      </Notice>
    );
  }
  if (onReturn && !outcome)
    return (
      <Notice icon="eye" actions={small("Back to the game", onReturn)}>
        This is an earlier position.
      </Notice>
    );
  if (activity?.kind === "failed")
    return (
      <Notice tone="bad" icon="warning" actions={small("Try again", activity.retry)}>
        {activity.text}
      </Notice>
    );
  if (remark?.tone === "bad")
    return (
      <Notice key={remark.text} tone="bad" icon="warning">
        {remark.text}
      </Notice>
    );
  if (asker !== null && seat !== null && asker !== seat && !outcome) {
    const name = draw_offered_by !== null ? "draw" : "undo";
    return (
      <Notice
        icon={name}
        actions={[
          small("Decline", () => send({ name: "decline" })),
          small("Accept", () => send({ name }), "primary"),
        ]}
      >
        <bdi>{players[asker].name}</bdi> {name === "draw" ? "offers a draw." : "asks to take a move back."}
      </Notice>
    );
  }
  if (activity && (activity.kind === "hinting" || activity.pace || downloadProgress.value))
    return <Waiting connection={connection} kind={activity.kind} pace={activity.pace} />;
  if (hint)
    return (
      <Notice tone="good" icon="hint" actions={hint.reveal && small("Show the move", hint.reveal)}>
        {hint.text}
      </Notice>
    );
  if (asker !== null && asker === seat && !outcome)
    return <Notice icon="clock">Waiting for an answer.</Notice>;
  return null;
}

function Standing({ connection, moves, hasDanger }: TalkProps) {
  const state = connection.state.value;
  const { view, outcome, seat } = state;
  const { remark } = moves;
  const isHalfMade = isSuperKing(view) && view.moves_left === 1 && seat === 0 && state.next === 0;

  if (outcome) {
    return (
      <p class="turn-words">
        {resultTitle({ ...state, seat: ownSeat(connection) })}{" "}
        <span class="faint">· {causeWords(outcome.cause)}</span>
      </p>
    );
  }
  return (
    <>
      <div class={state.secret ? "row bid-prompt" : "row"}>
        <p class="turn-words grow">{turnWords(state, ownSeat(connection))}</p>
        {isHalfMade && small("Take back", () => moves.send({ name: "undo" }))}
      </div>
      {hasDanger && (
        <p class="remark bad">
          <Icon name="warning" /> Watch out! A piece in a red box can be taken.
        </p>
      )}
      {remark && (
        <p class={`remark ${remark.tone}`}>
          {remark.tone === "good" && <Icon name="star" filled />} {remark.text}
        </p>
      )}
    </>
  );
}

export function Talk(props: TalkProps) {
  return (
    <div class="talk" role="status">
      {urgent(props) ?? <Standing {...props} />}
    </div>
  );
}
