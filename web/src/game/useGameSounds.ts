import { useEffect } from "preact/hooks";
import { announce } from "../ui/index.ts";
import type { Connection, Snapshot } from "./connection.ts";
import { ownSeat } from "./ownSeat.ts";
import { playSound, type Sound } from "./sounds.ts";
import type { RoomEvent, Seat } from "./types.ts";

function soundOf(event: RoomEvent, { view }: Snapshot, seat: Seat | null): Sound | null {
  if (event.kind === "ended")
    return event.seat === null ? "draw" : seat === null || event.seat === seat ? "win" : "loss";
  if (event.kind === "undone") return "move";
  if (event.kind !== "acted" || event.effect.kind === null) return null;
  if (event.effect.kind === "auction") return "coins";
  if (view.marks.check?.length) return "check";
  return event.effect.shifts.some(({ kind }) => kind === "capture") ? "capture" : "move";
}

/** Makes each event heard, by a sound and by a screen reader. */
export function useGameSounds(connection: Connection): void {
  useEffect(
    () =>
      connection.subscribe((events, state) => {
        for (const event of events) {
          const sound = soundOf(event, state, ownSeat(connection));
          if (sound) playSound(sound);
          if (event.kind === "acted" && event.effect.kind === "move")
            announce(`${event.text} ${state.view.banner ?? ""}`);
        }
      }),
    [connection],
  );
}
