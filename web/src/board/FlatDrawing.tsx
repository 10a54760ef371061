import { useRef } from "preact/hooks";
import type { Square } from "../game/types.ts";
import { classes } from "../ui/index.ts";
import { Arrows } from "./Arrows.tsx";
import { PieceIcon } from "./PieceIcon.tsx";
import { placeOf } from "./squares.ts";
import type { Picture } from "./types.ts";
import "./board.css";

const MARKS = ["last_move", "path", "hint", "danger", "check"];
const shifted = (column: number, row: number) => ({
  transform: `translate(${column * 100}%, ${row * 100}%)`,
});

function Coordinates({ flipped }: { flipped: boolean }) {
  const labels = (text: string) =>
    (flipped ? [...text].reverse() : [...text]).map((label) => <span key={label} data-label={label} />);
  return (
    <>
      <div class="board-ranks">{labels("87654321")}</div>
      <div class="board-files">{labels("abcdefgh")}</div>
    </>
  );
}

export function FlatDrawing({ picture }: { picture: Picture }) {
  const element = useRef<HTMLDivElement>(null);
  const { orientation, drag, selected } = picture;

  const on = (square: Square) => {
    const { column, row } = placeOf(square, orientation);
    return shifted(column, row);
  };
  const underPointer = ({ x, y }: { x: number; y: number }) => {
    const box = element.current?.getBoundingClientRect() ?? new DOMRect();
    const inSquares = (offset: number) => Math.max(0, Math.min(8, (offset / box.width) * 8)) - 0.5;
    return shifted(inSquares(x - box.x), inSquares(y - box.y));
  };
  const mark = (name: string, square: Square) => (
    <div key={name + square} class={`on-square mark-${name}`} style={on(square)} />
  );

  return (
    <div ref={element} class="board-flat" aria-hidden="true">
      <div class="board-squares">
        {MARKS.flatMap((name) => picture.marks[name]?.map((square) => mark(name, square)) ?? [])}
        {selected && mark("selected", selected)}
        {picture.destinations.map(({ square, captures }) => mark(captures ? "capture" : "free", square))}
        {drag?.over && mark("over", drag.over)}
        <Coordinates flipped={orientation === 1} />
      </div>
      <div key={orientation} class="board-pieces">
        {picture.pieces.map((piece) => (
          <div
            key={piece.id}
            class={classes(
              "on-square piece",
              drag?.from === piece.square && "dragged",
              picture.marks.last_move?.includes(piece.square) && "moved",
            )}
            style={drag?.from === piece.square ? underPointer(drag) : on(piece.square)}
          >
            <PieceIcon seat={piece.seat} symbol={piece.symbol} />
          </div>
        ))}
      </div>
      <Arrows arrows={picture.arrows} orientation={orientation} />
      {picture.badges.map(({ square, text, tone }) => (
        <div key={square + text} class="on-square board-badge" style={on(square)}>
          <span style={{ background: `var(--tone-${tone})` }}>{text}</span>
        </div>
      ))}
    </div>
  );
}
