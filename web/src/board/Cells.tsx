// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid over the drawing
// biome-ignore-all lint/a11y/useFocusableInteractive: cells take the focus, and rows do not
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid takes the keys for its cells
/** The board for the keyboard and for screen readers: a grid of named cells, laid over the drawing. */
import { useState } from "preact/hooks";
import type { Square } from "../game/types.ts";
import { colourName, pieceName, placeOf, squareAtPlace } from "./squares.ts";
import type { Picture } from "./types.ts";

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const MARK_WORDS = { check: "in check", danger: "in danger", hint: "hint" };

function cellName(square: Square, { pieces, destinations, marks }: Picture): string {
  const piece = pieces.find((each) => each.square === square);
  const destination = destinations.find((each) => each.square === square);
  return [
    square,
    piece ? `${colourName(piece.seat)} ${pieceName(piece.symbol)}` : "empty",
    ...Object.entries(MARK_WORDS).flatMap(([mark, words]) => (marks[mark]?.includes(square) ? [words] : [])),
    ...(destination ? [destination.captures ? "can be captured" : "can move here"] : []),
  ].join(", ");
}

export function Cells(props: {
  picture: Picture;
  label: string;
  transform: string | undefined;
  onChoose(square: Square): void;
  onCancel(): void;
}) {
  const { picture } = props;
  const [moved, setCursor] = useState<Square | null>(null);
  const cursor = moved ?? (picture.orientation === 0 ? "e2" : "e7");

  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const from = (event.target as HTMLElement).dataset.square ?? cursor;
    const step = STEPS[event.key];
    const { column, row } = placeOf(from, picture.orientation);

    if (event.altKey || event.metaKey) return;
    if (step) {
      const next = squareAtPlace(column + step[0], row + step[1], picture.orientation);
      event.currentTarget.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
    } else if (event.key === "Enter" || event.key === " ") props.onChoose(from);
    else if (event.key === "Escape" && picture.selected) props.onCancel();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <div
      class="board-cells"
      role="grid"
      aria-label={props.label}
      style={{ transform: props.transform }}
      onKeyDown={onKeyDown}
    >
      {EIGHT.map((row) => (
        <div key={row} role="row">
          {EIGHT.map((column) => squareAtPlace(column, row, picture.orientation) as Square).map(
            (square, column) => (
              <div
                key={EIGHT[column]}
                role="gridcell"
                data-square={square}
                aria-label={cellName(square, picture)}
                aria-selected={square === picture.selected}
                tabIndex={square === cursor ? 0 : -1}
                onFocus={() => setCursor(square)}
                // A screen reader clicks without a pointer.
                onClick={(event) => event.detail === 0 && props.onChoose(square)}
              />
            ),
          )}
        </div>
      ))}
    </div>
  );
}
