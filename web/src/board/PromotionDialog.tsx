import { useRef } from "preact/hooks";
import type { Seat } from "../game/types.ts";
import { Dialog } from "../ui/index.ts";
import { PieceIcon } from "./PieceIcon.tsx";
import { pieceName } from "./squares.ts";

/** Answers with a lower-case letter, or null. */
export function PromotionDialog({ seat, onChoose }: { seat: Seat; onChoose(letter: string | null): void }) {
  // The tap that opened the window ends in a click on whatever is now under the finger.
  const wasPressed = useRef(false);
  const press = () => {
    wasPressed.current = true;
  };
  return (
    <Dialog title="Promote to" onClose={() => onChoose(null)}>
      <div class="promotions">
        {[..."QRBN"].map((symbol) => (
          <button
            key={symbol}
            type="button"
            autofocus={symbol === "Q"}
            onPointerDown={press}
            onClick={(event) => (wasPressed.current || event.detail === 0) && onChoose(symbol.toLowerCase())}
          >
            <PieceIcon seat={seat} symbol={symbol} />
            {pieceName(symbol)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
