import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Seat } from "../game/types.ts";
import { classes, Icon } from "../ui/index.ts";
import { Football, Shirt } from "./Figure.tsx";
import type { PitchState, PitchView } from "./types.ts";

const HURRY = 10_000;

/** The time that is left of the turn. */
export function TurnTimer({ state }: { state: PitchState }) {
  const [, redraw] = useState(0);
  const limit = state.time_left[state.seat ?? 0] ?? state.time_left.find((time) => time !== null) ?? null;

  useEffect(() => {
    const timer = setInterval(() => redraw(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);

  if (limit === null) return null;
  const left = Math.max(0, limit - (performance.now() - state.readAt));
  return (
    <span class={classes("turn-timer", left < HURRY && "hurry")} role="timer" aria-label="Seconds left">
      <Icon name="clock" />
      {Math.ceil(left / 1000)}
    </span>
  );
}

function stageOf(view: PitchView): string {
  if (view.period === "lineups") return "Lineups";
  if (view.period === "penalties" || view.penalties_taken > 0) return `Pens ${view.penalty_goals.join("–")}`;
  if (view.period === "over") return "Full time";
  return view.turn === view.turns ? "Last turn" : `Turn ${view.turn}/${view.turns}`;
}

function Team(props: { state: PitchState; live: PitchState; seat: Seat; note: ComponentChildren }) {
  const { state, seat } = props;
  const { view } = state;
  const { name, side } = state.players[seat];
  const isUp = view.period === "play" && view.side === seat && !state.outcome;

  return (
    <div class={classes("score-team", `side-${seat}`, isUp && "up")}>
      <Shirt seat={seat} />
      <div class="score-team-text">
        <span class="score-name">
          <bdi>{name}</bdi>
          {props.note}
        </span>
        {!isUp && name !== side && <span class="score-stage">{side}</span>}
        {isUp && (
          <span class="score-turn">
            <span class="ball-actions" role="img" aria-label={`${view.ball_actions} ball actions left`}>
              {Array.from({ length: view.most_ball_actions }, (_, index) => (
                <span key={index} class={index < view.ball_actions ? undefined : "used"}>
                  <Football />
                </span>
              ))}
            </span>
            {props.live.time_left[seat] !== null && <TurnTimer state={props.live} />}
          </span>
        )}
      </div>
    </div>
  );
}

/** `state` is the match as far as it has been shown. The timer is always the `live` one. */
export function Scoreboard(props: {
  state: PitchState;
  live: PitchState;
  note?(seat: Seat): ComponentChildren;
}) {
  const { state, live } = props;
  const { goals } = state.view;
  return (
    <div class="scoreboard">
      <Team state={state} live={live} seat={0} note={props.note?.(0)} />
      <div class="score-middle">
        <strong key={goals.join()} class="score">
          {goals[0]}–{goals[1]}
        </strong>
        <span class="score-stage">{stageOf(state.view)}</span>
      </div>
      <Team state={state} live={live} seat={1} note={props.note?.(1)} />
    </div>
  );
}
