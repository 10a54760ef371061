/** Where the pitch's squares are in its drawing. A square is 100 units wide. */
import type { Seat, Square } from "../game/types.ts";

/** Counted from 0 at a1. Fractions lie between squares, and beyond the lines. */
export interface Spot {
  column: number;
  row: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Framing {
  columns: number;
  rows: number;
  /** The team that attacks upwards, or to the right. */
  seat: Seat;
  sideways: boolean;
  /** How many rows are in view, from that team's goal. */
  depth: number;
  /** They are counted from the goal that it attacks instead. Only for an upright pitch. */
  isFarEnd?: boolean;
}

export interface Camera extends Framing {
  width: number;
  height: number;
  /** From columns and rows to the drawing, in the order of an SVG matrix. */
  matrix: readonly [number, number, number, number, number, number];
}

export const UNIT = 100;
/** A whole upright pitch is foreshortened, which lets it fill a phone's width. */
const SHORT_ROW = 82;
const TOUCHLINE_MARGIN = 24;
const GOAL_MARGIN = 72;

export const spotOf = (square: Square): Spot => ({
  column: square.charCodeAt(0) - "a".charCodeAt(0),
  row: Number(square.slice(1)) - 1,
});

export const squareOf = ({ column, row }: Spot): Square =>
  `${String.fromCharCode("a".charCodeAt(0) + column)}${row + 1}`;

export function cameraFor(framing: Framing): Camera {
  const { columns, rows, seat, sideways, depth } = framing;
  const isWhole = depth === rows;
  const rowSize = isWhole && !sideways ? SHORT_ROW : UNIT;
  const breadth = columns * UNIT + 2 * TOUCHLINE_MARGIN;
  const length = depth * rowSize + GOAL_MARGIN * (isWhole ? 2 : 1);
  const sign = seat === 0 ? 1 : -1;
  const firstColumn = TOUCHLINE_MARGIN + UNIT * (seat === 0 ? 0.5 : columns - 0.5);
  const ownLine = framing.isFarEnd ? (depth - rows) * rowSize : GOAL_MARGIN;
  const firstRow = ownLine + rowSize * (seat === 0 ? 0.5 : rows - 0.5);

  return {
    ...framing,
    width: sideways ? length : breadth,
    height: sideways ? breadth : length,
    matrix: sideways
      ? [0, sign * UNIT, sign * rowSize, 0, firstRow, firstColumn]
      : [sign * UNIT, 0, 0, -sign * rowSize, firstColumn, length - firstRow],
  };
}

export function project({ matrix: [a, b, c, d, e, f] }: Camera, place: Spot | Square): Point {
  const { column, row } = typeof place === "string" ? spotOf(place) : place;
  return { x: a * column + c * row + e, y: b * column + d * row + f };
}

/** The nearest whole spot, which may be off the pitch. */
export function spotAt({ matrix: [a, b, c, d, e, f] }: Camera, { x, y }: Point): Spot {
  const determinant = a * d - b * c;
  return {
    column: Math.round((d * (x - e) - c * (y - f)) / determinant),
    row: Math.round((a * (y - f) - b * (x - e)) / determinant),
  };
}

/** The squares in view, line by line as they are on the screen. */
export function linesOf({ columns, rows, seat, sideways, depth, isFarEnd }: Framing): Square[][] {
  const at = (across: number, along: number) =>
    squareOf(
      seat === 0 ? { column: across, row: along } : { column: columns - 1 - across, row: rows - 1 - along },
    );
  const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

  return sideways
    ? upTo(columns).map((across) => upTo(depth).map((along) => at(across, along)))
    : upTo(depth).map((line) =>
        upTo(columns).map((across) => at(across, (isFarEnd ? rows : depth) - 1 - line)),
      );
}

/** In the net behind a square of the goal's mouth. */
export function netBehind(square: Square): Spot {
  const { column, row } = spotOf(square);
  return { column, row: row + (row === 0 ? -0.88 : 0.88) };
}
