/** Where things stand on the campaign's map, in pixels from the middle of its top edge. */

export interface Point {
  x: number;
  y: number;
}

const FIRST_STOP = 130;
const STOP_SPACING = 150;
const SWING = 84;

/** The road swings from side to side, and each stage's landmark stands across from its stop. */
export function stopAt(index: number): Point {
  return { x: index % 2 === 0 ? -SWING : SWING, y: FIRST_STOP + index * STOP_SPACING };
}

export function mapHeight(stops: number): number {
  return stopAt(stops - 1).y + 190;
}

/** An SVG path from the top edge through the first `stops` stops. */
export function roadPath(stops: number): string {
  let from = stopAt(-1);
  let path = `M${from.x} ${from.y}`;
  for (let index = 0; index < stops; index++) {
    const to = stopAt(index);
    const bend = STOP_SPACING * 0.72;
    path += `C${from.x} ${from.y + bend} ${to.x} ${to.y - bend} ${to.x} ${to.y}`;
    from = to;
  }
  return path;
}
