import type { Marks, Seat } from "../game/types.ts";
import { FlatDrawing } from "./FlatDrawing.tsx";
import { piecesOfFen } from "./squares.ts";
import type { Arrow } from "./types.ts";

/** A position to look at, which takes no input and is hidden from screen readers. */
export function Diagram(props: {
  fen: string;
  orientation?: Seat;
  marks?: Marks;
  arrows?: readonly Arrow[];
}) {
  const { orientation = 0, marks = {}, arrows = [] } = props;
  const pieces = piecesOfFen(props.fen).map((piece, id) => ({ ...piece, id }));
  return (
    <div key={props.fen} class="board diagram">
      <FlatDrawing
        picture={{
          pieces,
          orientation,
          marks,
          arrows,
          selected: null,
          destinations: [],
          badges: [],
          drag: null,
        }}
      />
    </div>
  );
}
