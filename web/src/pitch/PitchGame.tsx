import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GameScreenProps } from "../game/screenProps.ts";
import type { Command, Seat } from "../game/types.ts";
import { RulesButton } from "../rules/RulesButton.tsx";
import { Button, Confirm, Notice, Spinner, toast } from "../ui/index.ts";
import { Dock } from "./Dock.tsx";
import { Field } from "./Field.tsx";
import { Figure } from "./Figure.tsx";
import { FullTime } from "./FullTime.tsx";
import { pace } from "./habits.ts";
import { Lineup } from "./Lineup.tsx";
import { Commentary, MatchMenu, TypedOrder } from "./MatchMenu.tsx";
import { Goal, Toss, TurnSign } from "./Moments.tsx";
import { kickOff, Replay } from "./Replay.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { Shootout } from "./Shootout.tsx";
import { sceneOf } from "./scenes.ts";
import type { PitchView } from "./types.ts";
import { useMatch, useSideways } from "./useMatch.ts";
import "./pitch.css";
import "./figures.css";
import "./match.css";
import "./moments.css";

function Interval(props: { seat: Seat; title: string; children: ComponentChildren }) {
  return (
    <div class="interval">
      <Figure id={9 * props.seat + 8} seat={props.seat} symbol="S" pose="cheer" />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

/** A FutChess match, from the lineups to full time. */
export default function PitchGame(props: GameScreenProps<PitchView>) {
  const { connection } = props;
  const { director, touchline } = useMatch(connection);
  const sideways = useSideways();
  const [dialog, setDialog] = useState<"menu" | "resign" | null>(null);
  const [dismissed, setDismissed] = useState<number | null>(null);
  /** The secret choice for which the device has been passed. */
  const [passedFor, setPassedFor] = useState("");
  /** The length of the log, while a finished match is being replayed. */
  const [replayed, setReplayed] = useState<number | null>(null);
  const earlier = useMemo(
    () => (replayed === null ? null : connection.viewAt(replayed)),
    [replayed, connection],
  );

  const state = earlier ? { ...director.shown.value, view: earlier } : director.shown.value;
  const live = connection.state.value;
  const { moment } = director.scene.value;
  const { view, seat, players, outcome } = state;
  const remarks = director.remarks.value;
  const activity = connection.activity.value;
  const isShared = !connection.isRemote && players.every(({ bot }) => bot === null);
  const canAct = director.isCurrent && seat !== null && state.awaited.includes(seat);
  const choice = `${seat} ${state.turn}`;
  const send = (command: Command) =>
    connection.send(command).then((refusal) => refusal && toast(refusal.text));
  const act = (text: string) => void send({ name: "act", text });
  const rematch = props.onRematch && (
    <Button kind="primary" class="grow" icon="retry" onClick={props.onRematch}>
      Play again
    </Button>
  );

  function typed(text: string) {
    setDialog(null);
    if (!canAct) return;
    void (text ? touchline.propose(text) : touchline.confirm());
  }

  function stage() {
    if (state.private && canAct && passedFor !== choice) {
      return (
        <Interval seat={seat} title={`Pass the device to ${players[seat].name}`}>
          <p>{view.period === "lineups" ? "Lineups are a secret." : "Penalties are a secret."} No peeking!</p>
          <Button kind="primary" size="large" icon="eye" onClick={() => setPassedFor(choice)}>
            I am {players[seat].name}
          </Button>
        </Interval>
      );
    }
    if (view.period === "lineups") {
      if (canAct) return <Lineup key={seat} view={view} seat={seat} onChoose={act} />;
      return (
        <Interval seat={seat ?? 0} title={outcome?.text ?? "The teams are getting ready"}>
          {outcome ? rematch : <Spinner label="Waiting" />}
        </Interval>
      );
    }
    if (moment?.kind === "penalty" || (view.period === "penalties" && !outcome)) {
      const kick = moment?.kind === "penalty" ? moment : undefined;
      return <Shootout {...{ state, live, view, kick, canAct }} remark={remarks[0]?.text} onChoose={act} />;
    }
    return (
      <>
        <div class="stadium">
          <Field
            {...{ state, view, touchline, canAct, sideways }}
            scene={earlier ? sceneOf(earlier) : director.scene.value}
            facing={isShared ? 0 : (seat ?? 0)}
          />
          {moment?.kind === "goal" && <Goal seat={moment.seat} name={players[moment.seat].name} />}
          {moment?.kind === "toss" && <Toss seat={moment.seat} name={players[moment.seat].name} />}
          {!moment && view.side === seat && !outcome && (
            <TurnSign
              key={state.turn}
              seat={seat}
              text={isShared ? `${players[seat].name} to play` : "Your turn"}
            />
          )}
        </div>
        <div class="match-side">
          {replayed !== null ? (
            <Replay connection={connection} length={replayed} onShow={setReplayed} />
          ) : outcome && !moment ? (
            <div class="dock">
              <p class="dock-message dock-note commented exciting">{outcome.text}</p>
              <div class="row">
                <Button icon="chart" onClick={() => setDismissed(null)}>
                  Summary
                </Button>
                {rematch}
              </div>
            </div>
          ) : (
            <Dock
              {...{ connection, state, view, touchline, canAct }}
              remark={remarks[0]}
              isBusy={director.playing.value || touchline.isSending.value}
              noUndo={props.noUndo}
            />
          )}
          {sideways && replayed === null && (
            <div class="match-extras">
              <Commentary remarks={remarks} />
              {props.aside}
              {seat !== null && !outcome && <TypedOrder onOrder={typed} />}
            </div>
          )}
        </div>
      </>
    );
  }

  return (
    <div class="match" style={{ "--pace": pace() }}>
      <h1 class="visually-hidden">{props.title ?? "FutChess"}</h1>
      <div class="match-bar">
        <Button kind="quiet" icon="back" label="Back" href={`#${props.backPath ?? "/"}`} />
        <Scoreboard state={state} live={live} note={props.playerNote} />
        <RulesButton variant="futchess" />
        <Button kind="quiet" icon="more" label="Match menu" onClick={() => setDialog("menu")} />
      </div>
      {stage()}
      <div class="match-notices">
        {activity?.kind === "failed" && (
          <Notice tone="bad" icon="warning" actions={<Button onClick={activity.retry}>Try again</Button>}>
            {activity.text}
          </Notice>
        )}
        {live.undo_asked_by !== null && seat !== null && live.undo_asked_by !== seat && (
          <Notice
            icon="undo"
            actions={
              <>
                <Button onClick={() => send({ name: "decline" })}>Decline</Button>
                <Button onClick={() => send({ name: "undo" })}>Allow</Button>
              </>
            }
          >
            {players[live.undo_asked_by].name} asks to take back a turn.
          </Notice>
        )}
      </div>
      {dialog === "menu" && (
        <MatchMenu
          onClose={() => setDialog(null)}
          onResign={seat !== null && !outcome ? () => setDialog("resign") : undefined}
        >
          {(!sideways || view.period === "lineups" || view.period === "penalties") && (
            <>
              {props.aside}
              {view.period === "play" && canAct && <TypedOrder onOrder={typed} />}
              {remarks.length > 0 && <Commentary remarks={remarks} />}
            </>
          )}
        </MatchMenu>
      )}
      {dialog === "resign" && (
        <Confirm
          title="Resign the match?"
          yes="Resign"
          danger
          onYes={() => send({ name: "resign" })}
          onClose={() => setDialog(null)}
        />
      )}
      {outcome && !moment && dismissed !== state.last_event && (
        <FullTime
          state={state}
          outcome={outcome}
          onClose={() => setDismissed(state.last_event)}
          actions={
            <>
              <Button icon="home" href={`#${props.backPath ?? "/"}`}>
                Leave
              </Button>
              {rematch}
            </>
          }
        >
          {props.afterGame}
          {state.log.length > kickOff(connection) && (
            <Button
              icon="play"
              onClick={() => {
                setDismissed(state.last_event);
                setReplayed(kickOff(connection));
              }}
            >
              Replay the match
            </Button>
          )}
        </FullTime>
      )}
    </div>
  );
}
