/** Setting pieces up by hand. */
import { useSignal } from "@preact/signals";
import { errorWords } from "../app/errors.ts";
import type { ScreenProps } from "../app/router.ts";
import { Board } from "../board/Board.tsx";
import { PieceIcon } from "../board/PieceIcon.tsx";
import type { Seat, Square } from "../game/types.ts";
import { Button, Icon, Segmented } from "../ui/index.ts";
import { luft } from "../wasm/luft.ts";
import { BoardLayout } from "./Layout.tsx";
import { SIDE_NAMES } from "./Players.tsx";
import { fenOf, type Man, manOn, type Placement, put, shift, toggleCastling } from "./placement.ts";
import { Problem } from "./Task.tsx";
import type { StudyPosition } from "./types.ts";
import "./analysis.css";

const MEN = { K: "king", Q: "queen", R: "rook", B: "bishop", N: "knight", P: "pawn" };
const CASTLINGS = { K: "White O-O", Q: "White O-O-O", k: "Black O-O", q: "Black O-O-O" };
const SEATS: readonly Seat[] = [0, 1];

/** An empty text is the usual start. */
function placementOf(fen: string): Placement {
  const { view, side } = luft<StudyPosition>("study_position", { pgn: fen });
  return { pieces: view.pieces, side, castling: view.fen.split(" ")[2]?.replace(/[^KQkq]/g, "") ?? "" };
}

function faultOf(fen: string): string | null {
  try {
    placementOf(fen);
    return null;
  } catch (error) {
    return errorWords(error);
  }
}

export default function Setup({ query }: ScreenProps) {
  const given = query.get("fen") ?? "";
  const placement = useSignal(placementOf(faultOf(given) ? "" : given));
  const held = useSignal<Man | null>({ seat: 0, symbol: "P" });
  const fen = fenOf(placement.value);
  const fault = faultOf(fen);
  const isHeld = (man: Man | null) => man?.seat === held.value?.seat && man?.symbol === held.value?.symbol;
  const change = (to: Placement) => {
    placement.value = to;
  };
  const tap = (square: Square) =>
    change(put(placement.value, square, isHeld(manOn(placement.value, square)) ? null : held.value));

  return (
    <BoardLayout
      board={
        <Board
          flat
          pieces={placement.value.pieces}
          onSquare={tap}
          onDrop={(from, to) => change(shift(placement.value, from, to))}
        />
      }
      controls={
        <>
          <Button onClick={() => change({ ...placement.value, pieces: [], castling: "" })}>Clear</Button>
          <Button onClick={() => change(placementOf(""))}>Reset</Button>
          <Button
            kind="primary"
            disabled={fault !== null}
            href={fault ? undefined : `#/analysis?${new URLSearchParams({ fen })}`}
          >
            Analyse
          </Button>
        </>
      }
    >
      <div class="stack setup-panel">
        <h1 class="visually-hidden">Set up pieces</h1>
        <div class="palette">
          {SEATS.flatMap((seat) =>
            Object.entries(MEN).map(([symbol, name]) => (
              <button
                key={seat + symbol}
                type="button"
                aria-label={`${SIDE_NAMES[seat]} ${name}`}
                aria-pressed={isHeld({ seat, symbol })}
                onClick={() => (held.value = { seat, symbol })}
              >
                <PieceIcon seat={seat} symbol={symbol} />
              </button>
            )),
          )}
          <button
            type="button"
            class="eraser"
            aria-label="Take pieces off"
            aria-pressed={held.value === null}
            onClick={() => (held.value = null)}
          >
            <Icon name="trash" />
          </button>
        </div>
        {fault && <Problem text={fault} />}
        <Segmented
          label="Side to move"
          hideLabel
          options={SEATS.map((value) => ({ value, label: `${SIDE_NAMES[value]} to move` }))}
          value={placement.value.side}
          onChange={(side) => change({ ...placement.value, side })}
        />
        <div class="menu-grid">
          {Object.entries(CASTLINGS).map(([flag, name]) => (
            <Button
              key={flag}
              size="small"
              pressed={placement.value.castling.includes(flag)}
              onClick={() => change(toggleCastling(placement.value, flag))}
            >
              {name}
            </Button>
          ))}
        </div>
        <p class="faint small">
          Tap a square to put the chosen piece there. Drag a piece to move it, or off the board.
        </p>
      </div>
    </BoardLayout>
  );
}
