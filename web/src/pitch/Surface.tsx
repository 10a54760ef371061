import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Marks, Square } from "../game/types.ts";
import { type Camera, linesOf, project, spotAt, squareOf } from "./camera.ts";
import { Ground } from "./Ground.tsx";

/** A square, or the net behind it. */
export interface Place {
  square: Square;
  inNet: boolean;
}

interface SurfaceProps {
  camera: Camera;
  marks: Marks;
  label: string;
  selected: Square | null;
  /** What is on a square, for a screen reader. */
  describe(square: Square): string;
  isEmpty(square: Square): boolean;
  canDrag(square: Square): boolean;
  onTap(place: Place): void;
  onPoint(place: Place | null): void;
  onLift(square: Square): void;
  /** `to` is null off the pitch. */
  onDrop(from: Square, to: Place | null): void;
  onCancel(): void;
  children: ComponentChildren;
}

/** A finger that slips less than this many pixels has tapped. */
const SLIP = 9;
const HEAD = 32;
const ARROWS: Partial<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const keyOf = (place: Place | null) => (place ? `${place.square} ${place.inNet}` : "");

/** The pitch as something to touch: it reports taps, drags and keys as squares. */
export function Surface(props: SurfaceProps) {
  const { camera, marks } = props;
  const element = useRef<HTMLDivElement>(null);
  const press = useRef<{ place: Place; x: number; y: number; lifted: boolean } | null>(null);
  const pointedAt = useRef("");
  const lines = useMemo(() => linesOf(camera), [camera]);
  const squares = lines.flat();
  const [moved, setCursor] = useState<Square | null>(null);
  const cursor = [moved, props.selected, marks.ball?.[0], squares[squares.length >> 1]].find(
    (square) => square && squares.includes(square),
  );

  function placeOf({ clientX, clientY }: PointerEvent, lower = 0): Place | null {
    const box = element.current?.getBoundingClientRect();
    if (!box) return null;
    const scale = camera.width / box.width;
    const spot = spotAt(camera, { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale + lower });
    const row = Math.max(0, Math.min(camera.rows - 1, spot.row));
    const square = squareOf({ column: spot.column, row });
    const inNet = row !== spot.row;
    const exists = inNet ? Math.abs(row - spot.row) === 1 && marks.goal_mouth?.includes(square) : true;
    return exists && squares.includes(square) ? { square, inNet } : null;
  }

  function point(place: Place | null) {
    if (keyOf(place) === pointedAt.current) return;
    pointedAt.current = keyOf(place);
    props.onPoint(place);
  }

  /** A head reaches into the square above, and a finger that is put on it means the player. */
  function placePressed(event: PointerEvent): Place | null {
    const place = placeOf(event);
    const feet = placeOf(event, HEAD);
    const isOnHead =
      !props.selected && place && props.isEmpty(place.square) && feet && props.canDrag(feet.square);
    return isOnHead ? feet : place;
  }

  function onPointerDown(event: PointerEvent) {
    const place = placePressed(event);
    if (!event.isPrimary || event.button !== 0 || !place) return;
    element.current?.setPointerCapture(event.pointerId);
    press.current = { place, x: event.clientX, y: event.clientY, lifted: false };
  }

  function onPointerMove(event: PointerEvent) {
    const held = press.current;
    if (!event.isPrimary) return;
    if (held && !held.lifted) {
      const hasLeft = Math.hypot(event.clientX - held.x, event.clientY - held.y) > SLIP;
      if (!hasLeft || keyOf(placeOf(event)) === keyOf(held.place)) return;
      if (held.place.inNet || !props.canDrag(held.place.square)) return;
      held.lifted = true;
      props.onLift(held.place.square);
    }
    point(placeOf(event));
  }

  function onPointerUp(event: PointerEvent) {
    const held = press.current;
    if (!event.isPrimary || !held) return;
    press.current = null;
    if (held.lifted) props.onDrop(held.place.square, placeOf(event));
    else props.onTap(held.place);
  }

  function onPointerCancel() {
    if (press.current?.lifted) props.onDrop(press.current.place.square, null);
    press.current = null;
  }

  function onKeyDown(event: KeyboardEvent, line: number, index: number, square: Square) {
    const step = ARROWS[event.key];
    const next = step && lines[line + step[0]]?.[index + step[1]];
    if (next) {
      element.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
      point({ square: next, inNet: false });
    } else if (event.key === "Enter" || event.key === " ") props.onTap({ square, inNet: false });
    else if (event.key === "Escape") props.onCancel();
    else if (!step) return;
    event.preventDefault();
  }

  const first = project(camera, squares[0] ?? "a1");
  const last = project(camera, squares.at(-1) ?? "a1");
  const cellWidth = (last.x - first.x) / ((lines[0]?.length ?? 0) - 1);
  const cellHeight = (last.y - first.y) / (lines.length - 1);
  const across = (length: number) => `${(100 * length) / camera.width}%`;
  const down = (length: number) => `${(100 * length) / camera.height}%`;

  return (
    <div
      ref={element}
      class="pitch"
      style={{ "--shape": camera.width / camera.height }}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={onPointerCancel}
      onPointerLeave={(event) => event.pointerType === "mouse" && point(null)}
    >
      <Ground camera={camera} area={marks.area ?? []} mouth={marks.goal_mouth ?? []} />
      {props.children}
      <table
        class="pitch-grid"
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows a table to be a grid
        role="grid"
        aria-label={props.label}
        style={{
          left: across(first.x - cellWidth / 2),
          top: down(first.y - cellHeight / 2),
          width: across(last.x - first.x + cellWidth),
          height: down(last.y - first.y + cellHeight),
        }}
      >
        <tbody>
          {lines.map((row, line) => (
            <tr key={row[0]}>
              {row.map((square, index) => (
                <td
                  key={square}
                  // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a cell of that grid
                  role="gridcell"
                  data-square={square}
                  tabIndex={square === cursor ? 0 : -1}
                  aria-label={[square, props.describe(square)].filter(Boolean).join(", ")}
                  aria-selected={square === props.selected}
                  onFocus={() => setCursor(square)}
                  onKeyDown={(event) => onKeyDown(event, line, index, square)}
                  // A screen reader clicks with no pointer, and such a click has no count.
                  onClick={(event) => event.detail === 0 && props.onTap({ square, inNet: false })}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
