/** Steps through a finished match, which has no list of moves to do that with. */
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Connection } from "../game/connection.ts";
import type { Story } from "../game/types.ts";
import { Button, Icon } from "../ui/index.ts";
import { pace } from "./habits.ts";
import type { PitchView } from "./types.ts";

const STEP = 1200;

/** The length of the log once the lineups are out. A match from a set position has none. */
export function kickOff(connection: Connection<PitchView>): number {
  const { log } = connection.state.peek();
  return connection.viewAt(0)?.period === "play" ? 0 : log.filter(({ turn }) => turn === log[0]?.turn).length;
}

export function Replay(props: {
  connection: Connection<PitchView>;
  /** Of the log, at the position in view. */
  length: number;
  onShow(length: number | null): void;
}) {
  const { connection, length, onShow } = props;
  const state = connection.state.value;
  const first = useMemo(() => kickOff(connection), [connection]);
  const last = state.log.length;
  const [story, setStory] = useState<Story | null>(null);
  const [isRunning, setRunning] = useState(false);
  const runs = isRunning && length < last;
  const stopAt = (place: number) => {
    setRunning(false);
    onShow(place);
  };

  useEffect(() => {
    // Without it, each order is shown as it was typed.
    connection.story().then(setStory, () => undefined);
  }, [connection]);
  useEffect(() => {
    const timer = runs ? setTimeout(() => onShow(length + 1), STEP / pace()) : undefined;
    return () => clearTimeout(timer);
  }, [runs, length]);

  return (
    <section class="dock replay" aria-label="Replay">
      <p class="dock-message" role="status">
        <span class="dock-note commented">
          <Icon name="chat" />{" "}
          {story?.commentary[length - 1]?.text ?? state.log[length - 1]?.action ?? "Kick-off"}
        </span>
      </p>
      <input
        type="range"
        aria-label="Place in the match"
        min={first}
        max={last}
        value={length}
        onInput={(event) => stopAt(event.currentTarget.valueAsNumber)}
      />
      <div class="row">
        <Button
          icon="back"
          label="Previous action"
          disabled={length <= first}
          onClick={() => stopAt(length - 1)}
        />
        <Button
          kind="primary"
          icon={runs ? "pause" : "play"}
          label={runs ? "Pause" : "Play on"}
          disabled={length >= last}
          onClick={() => setRunning(!runs)}
        />
        <Button
          icon="next"
          label="Next action"
          disabled={length >= last}
          onClick={() => stopAt(length + 1)}
        />
        <Button class="grow" onClick={() => onShow(null)}>
          Done
        </Button>
      </div>
    </section>
  );
}
