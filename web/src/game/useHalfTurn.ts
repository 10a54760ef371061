import { useEffect, useState } from "preact/hooks";
import { afterFirstMove } from "./afterFirstMove.ts";
import type { Connection } from "./connection.ts";
import { playSound } from "./sounds.ts";
import type { View } from "./types.ts";

const SHOWN_FOR = 500;

/** The board between two moves that came as one action. Without it, a king that takes a piece and steps
 * back would not be seen to move. */
export function useHalfTurn(connection: Connection): View | null {
  const [view, setView] = useState<View | null>(null);

  useEffect(() => {
    let before = connection.state.peek().view;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = connection.subscribe((events, state) => {
      const acted = events.find((event) => event.kind === "acted");
      const between = acted?.action?.includes(",") ? afterFirstMove(before, acted.effect.shifts) : null;

      before = state.view;
      clearTimeout(timer);
      setView(between);
      if (!between) return;
      timer = setTimeout(() => {
        setView(null);
        playSound("move");
      }, SHOWN_FOR);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [connection]);
  return view;
}
