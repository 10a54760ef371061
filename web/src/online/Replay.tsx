import { Button } from "../ui/index.ts";
import type { OnlineRoom } from "./onlineRoom.ts";
import type { Game } from "./types.ts";

/** The length of the log once both lineups are out. */
export const kickOff = ({ log }: Game) => log.filter(({ turn }) => turn === log[0]?.turn).length;

/** Steps through a finished match, for the pitch, which has no list of moves. */
export function Replay({ room, game, length }: { room: OnlineRoom; game: Game; length: number }) {
  const [first, last] = [kickOff(game), game.log.length];
  const show = (next: number | null) => {
    room.replayed.value = next;
  };
  const entry = length > first ? game.log[length - 1] : undefined;

  return (
    <section class="card replay" aria-label="Replay">
      <div class="row">
        <p class="grow" role="status">
          {entry ? `${game.players[entry.seat].side}: ${entry.action ?? "a secret choice"}` : "Kick-off"}
        </p>
        <Button size="small" onClick={() => show(null)}>
          Done
        </Button>
      </div>
      <div class="row">
        <Button
          icon="back"
          label="Previous action"
          disabled={length <= first}
          onClick={() => show(length - 1)}
        />
        <input
          type="range"
          class="grow"
          aria-label="Place in the match"
          min={first}
          max={last}
          value={length}
          onInput={(event) => show(event.currentTarget.valueAsNumber)}
        />
        <Button icon="next" label="Next action" disabled={length >= last} onClick={() => show(length + 1)} />
      </div>
    </section>
  );
}
