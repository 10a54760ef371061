import { useEffect } from "preact/hooks";
import { classes, Icon } from "../ui/index.ts";
import { clockText, LOW_TIME } from "./clockText.ts";
import type { Snapshot } from "./connection.ts";
import { playSound } from "./sounds.ts";
import type { Seat } from "./types.ts";
import { useElapsed } from "./useElapsed.ts";

/** The seat's clock, and before it the turn's own limit where that comes sooner. */
export function Clock({ state, seat }: { state: Snapshot; seat: Seat }) {
  const [clock, forTurn] = [state.clocks[seat], state.time_left[seat]];
  const elapsed = useElapsed(state.readAt, forTurn !== null);
  const isLow = (forTurn ?? clock ?? Infinity) - elapsed < LOW_TIME;
  const { side } = state.players[seat];

  useEffect(() => {
    if (isLow && forTurn !== null && seat === state.seat) playSound("lowTime");
  }, [isLow]);

  return (
    <>
      {forTurn !== null && forTurn < (clock ?? Infinity) && (
        <span
          class={classes("countdown", isLow && "low")}
          role="timer"
          aria-label={`${side}'s time for this turn`}
        >
          <Icon name="clock" />
          {Math.max(0, Math.ceil((forTurn - elapsed) / 1000))}
        </span>
      )}
      {clock !== null && (
        <span
          class={classes("clock", forTurn !== null && "runs", clock - elapsed < LOW_TIME && "low")}
          role="timer"
          aria-label={`${side}'s clock`}
        >
          {clockText(clock - elapsed)}
        </span>
      )}
    </>
  );
}
