/** While the opponent thinks, two taps or a drag on the board choose the next move. Any other tap drops it. */
import { useEffect } from "preact/hooks";
import type { Square } from "../game/types.ts";
import type { OnlineRoom } from "./onlineRoom.ts";

const TAKE_TURNS = ["chess", "chess960", "superking"];

function squareUnder({ clientX, clientY }: PointerEvent): Square | undefined {
  const cells = [...document.querySelectorAll<HTMLElement>(".game-table [role=gridcell]")];
  return cells.find((cell) => {
    const { left, right, top, bottom } = cell.getBoundingClientRect();
    return clientX >= left && clientX < right && clientY >= top && clientY < bottom;
  })?.dataset.square;
}

export function usePremove(room: OnlineRoom): void {
  useEffect(() => {
    const stopped = new AbortController();

    function onPointer(event: PointerEvent) {
      const { seat, awaited, variant, outcome, view } = room.state.peek();
      const isOnBoard = event.target instanceof Element && event.target.closest(".game-table .board");
      if (!isOnBoard || seat === null || outcome || awaited.includes(seat) || !TAKE_TURNS.includes(variant))
        return;

      const square = event.button === 0 ? squareUnder(event) : undefined;
      const [from, to] = room.premove.peek();
      const isOwn = view.pieces.some((piece) => piece.square === square && piece.seat === seat);
      if (square && from && !to && square !== from) room.premove.value = [from, square];
      else if (event.type === "pointerdown")
        room.premove.value = square && isOwn && square !== from ? [square] : [];
    }

    addEventListener("pointerdown", onPointer, { signal: stopped.signal });
    addEventListener("pointerup", onPointer, { signal: stopped.signal });
    return () => stopped.abort();
  }, [room]);
}
