/** Half a pitch on which a lesson of FutChess is tried. The real rules judge every order. */
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Connection } from "../game/connection.ts";
import { LocalRoom } from "../game/localRoom.ts";
import { newMatch } from "../game/newGame.ts";
import { Dock } from "../pitch/Dock.tsx";
import { Field } from "../pitch/Field.tsx";
import { pace } from "../pitch/habits.ts";
import { Goal } from "../pitch/Moments.tsx";
import { readOrder } from "../pitch/orders.ts";
import { Shootout } from "../pitch/Shootout.tsx";
import type { PitchView } from "../pitch/types.ts";
import { useMatch } from "../pitch/useMatch.ts";
import { UNTIMED_TURNS } from "../setup/choices.ts";
import { Button, classes } from "../ui/index.ts";
import type { Step } from "./lesson.ts";
import type { TrialProps } from "./Trial.tsx";

/** How many steps have been taken, or "elsewhere" once the learner has gone another way. */
function usePlace(room: Connection<PitchView>, steps: readonly Step[]) {
  const [place, setPlace] = useState<number | "elsewhere">(0);
  useEffect(
    () =>
      room.subscribe((events) => {
        const acted = events.find((event) => event.kind === "acted");
        const step = place === "elsewhere" ? undefined : steps[place];
        if (acted && step) setPlace(acted.action === step.action ? steps.indexOf(step) + 1 : "elsewhere");
      }),
    [room, place],
  );
  return place;
}

export function PitchTrial({
  variant,
  trial: { position, moves, seed = 0, steps, done },
  onRestart,
}: TrialProps) {
  const room = useMemo(() => {
    const match = newMatch({
      variant,
      position,
      moves,
      seed,
      two_players: true,
      hints: 0,
      option: UNTIMED_TURNS,
    });
    return new LocalRoom(match) as Connection as Connection<PitchView>;
  }, []);
  const { director, touchline } = useMatch(room);
  const place = usePlace(room, steps);
  const step = place === "elsewhere" ? undefined : steps[place];
  const state = director.shown.value;
  const scene = director.scene.value;
  const [remark] = director.remarks.value;
  const { view } = state;
  const { moment } = scene;
  const canAct = director.isCurrent && !state.outcome;

  useEffect(() => () => room.close(), [room]);
  useEffect(() => {
    const { verb, from, to } = readOrder(step?.action ?? "");
    touchline.plan.value = from && to ? [{ kind: verb, seat: null, symbol: "", from, to }] : [];
  }, [step]);

  if (view.period === "lineups") return null;
  const tip = (
    <div class="dock-note tip" role="status">
      <span class="grow">
        {place === "elsewhere" ? "That is allowed too. Play on, or start again." : (step?.ask ?? done)}
      </span>
      {!step && <Button size="small" kind="quiet" icon="retry" label="Start again" onClick={onRestart} />}
    </div>
  );
  const isShootout = view.period === "penalties" || view.penalties_taken > 0;

  return (
    <div
      class={classes("trial-board pitch-trial", step?.action === "end" && "asks-end")}
      style={{ "--pace": pace() }}
    >
      {isShootout ? (
        <>
          <Shootout
            {...{ state, view, canAct }}
            live={room.state.value}
            kick={moment?.kind === "penalty" ? moment : undefined}
            remark={view.penalties_taken > 0 ? remark?.text : undefined}
            onChoose={(text) => room.send({ name: "act", text })}
          />
          <div class="dock-message">{tip}</div>
        </>
      ) : (
        <>
          <div class="stadium">
            <Field {...{ state, view, scene, touchline, canAct }} facing={0} sideways={false} isFarEnd />
            {moment?.kind === "goal" && <Goal seat={moment.seat} name={state.players[moment.seat].name} />}
          </div>
          <Dock
            {...{ state, view, touchline, canAct, remark }}
            connection={room}
            tip={director.playing.value ? undefined : tip}
            isBusy={director.playing.value}
            noUndo
          />
        </>
      )}
    </div>
  );
}
