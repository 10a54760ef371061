/** A small game on which a lesson is tried. The real rules judge every action. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { Purses } from "../bidding/Purses.tsx";
import { Board } from "../board/Board.tsx";
import { LocalRoom } from "../game/localRoom.ts";
import { newMatch } from "../game/newGame.ts";
import { isBidding, raidArrows } from "../game/situation.ts";
import type { Variant } from "../game/types.ts";
import { useGameSounds } from "../game/useGameSounds.ts";
import { Button, Notice } from "../ui/index.ts";
import type { Lesson } from "./lesson.ts";

export interface TrialProps {
  variant: Variant;
  trial: NonNullable<Lesson["trial"]>;
  onRestart(): void;
}

export function Trial({ variant, trial: { position, moves, steps, done }, onRestart }: TrialProps) {
  const room = useMemo(() => new LocalRoom(newMatch({ variant, position, moves, two_players: true })), []);
  const [place, setPlace] = useState<number | "elsewhere">(0);
  const [refusal, setRefusal] = useState("");
  const { view, targets, next, players } = room.state.value;
  const step = place === "elsewhere" ? undefined : steps[place];
  const isBid = step !== undefined && /^\d/.test(step.action);

  useGameSounds(room);
  useEffect(() => () => room.close(), [room]);

  async function act(text: string) {
    const refused = await room.send({ name: "act", text });
    const isAsked = step !== undefined && text.startsWith(step.action);
    setRefusal(refused?.text ?? "");
    if (isAsked && place !== "elsewhere") setPlace(place + 1);
    else if (step && !refused) setPlace("elsewhere");
    return !refused;
  }

  const pointer = step && !isBid ? [{ from: step.action.slice(0, 2), to: step.action.slice(2, 4) }] : [];
  const action = isBid ? (
    <Button kind="primary" size="small" onClick={() => act(step.action)}>
      {players[next ?? 0].side} bids {step.action.replace("*", " and the star")}
    </Button>
  ) : (
    !step && <Button size="small" icon="retry" label="Start again" onClick={onRestart} />
  );

  return (
    <>
      <div class="trial-board">
        <Board
          flat
          label="Practice board"
          pieces={view.pieces}
          marks={view.marks}
          targets={targets}
          movable={next}
          arrows={[...raidArrows(view), ...pointer]}
          banner={view.banner}
          onMove={act}
        />
        {isBidding(view) && <Purses view={view} />}
      </div>
      <div class="trial-talk" role="status">
        {refusal && (
          <Notice tone="bad" icon="warning">
            {refusal}
          </Notice>
        )}
        <Notice
          tone={place === steps.length ? "good" : "info"}
          icon={place === steps.length ? "check" : "target"}
          actions={action}
        >
          {place === "elsewhere" ? "That is allowed too. Play on, or start again." : (step?.ask ?? done)}
          {pointer.map(({ from, to }) => (
            <span key={from} class="visually-hidden trial-move">
              {` From ${from} to ${to}.`}
            </span>
          ))}
        </Notice>
      </div>
    </>
  );
}
