import { useMemo } from "preact/hooks";
import type { Square } from "../game/types.ts";
import { type Camera, project, spotOf, squareOf } from "./camera.ts";

const FAN_COLOURS = ["#2f6fe4", "#ffd12e", "#f4f6fa", "#2f6fe4", "#ef6a5a", "#ffd12e", "#7bd0e8"];
const FACES = ["#f7cfa8", "#8d5a3b", "#e3a877", "#6b4029", "#fbdcc0"];
/** Far enough to fill whatever room is left round the pitch. */
const STAND_DEPTH = 1500;
const BOARD = 16;

export function Fans() {
  const fans = Array.from({ length: 28 }, (_, index) => {
    const line = Math.floor(index / 7);
    return { index, x: (index % 7) * 34 + (line % 2 ? 22 : 12), y: line * 42 + 14 + ((index * 7) % 4) };
  });
  return (
    <pattern id="fans" width="238" height="168" patternUnits="userSpaceOnUse">
      <path d="M0 0h238v168H0z" fill="#16263b" />
      {fans.map(({ index, x, y }) => (
        <g key={index} opacity="0.62">
          <path
            d={`M${x - 12} ${y + 24}c0-22 24-22 24 0z`}
            fill={FAN_COLOURS[(index * index + 3 * (index >> 2)) % 7]}
          />
          <circle cx={x} cy={y} r="7.5" fill={FACES[(index * 3 + (index >> 3)) % 5]} />
        </g>
      ))}
      <path d="M0 40h238M0 82h238M0 124h238M0 166h238" stroke="#0d1827" stroke-width="5" />
    </pattern>
  );
}

/** The first and last column, and the number of rows, of the squares marked at one end. */
function extentOf(squares: readonly Square[]) {
  const spots = squares.map(spotOf);
  const columns = spots.map(({ column }) => column);
  return {
    left: Math.min(...columns) - 0.5,
    right: Math.max(...columns) + 0.5,
    depth: new Set(spots.map(({ row }) => row)).size / 2,
  };
}

/** The lines and the goal at Home's end, in columns and rows. */
function End({ area, mouth }: { area: readonly Square[]; mouth: readonly Square[] }) {
  const box = extentOf(area);
  const goal = extentOf(mouth);
  const middle = (goal.left + goal.right) / 2;
  const edge = box.depth - 0.5;
  const net = `M${goal.left} -0.5l0.12-0.7H${goal.right - 0.12}l0.12 0.7`;

  return (
    <>
      <g class="chalk">
        <path d={`M${box.left} -0.5V${edge}H${box.right}V-0.5M${goal.left} -0.5v1H${goal.right}v-1`} />
        <path d={`M${middle - 1} ${edge}a1.25 1.25 0 0 0 2 0`} />
        <path
          d={`M-0.5 -0.15a0.35 0.35 0 0 0 0.35-0.35M${2 * middle + 0.5} -0.15a0.35 0.35 0 0 1-0.35-0.35`}
        />
        <circle cx={middle} cy={box.depth - 1} r="0.03" />
      </g>
      <path d={net} fill="#06281466" />
      <path d={net} fill="url(#net)" stroke="#dfe8ee" stroke-width="0.04" stroke-linejoin="round" />
      <path d={`M${goal.left} -0.5H${goal.right}`} stroke="#fff" stroke-width="0.12" stroke-linecap="round" />
    </>
  );
}

function Coordinates({ camera }: { camera: Camera }) {
  const { columns, rows, seat } = camera;
  const ownEnd = seat === 0 ? -0.72 : rows - 0.28;
  const leftSide = seat === 0 ? -0.63 : columns - 0.37;
  return (
    <g class="pitch-coordinates">
      {Array.from({ length: columns }, (_, column) => (
        <text key={column} {...project(camera, { column, row: ownEnd })}>
          {squareOf({ column, row: 0 }).charAt(0)}
        </text>
      ))}
      {Array.from({ length: rows }, (_, row) => (
        <text key={row} {...project(camera, { column: leftSide, row })}>
          {row + 1}
        </text>
      ))}
    </g>
  );
}

/** The stands, the grass, its lines and the goals: all that does not change during a match. */
export function Ground(props: { camera: Camera; area: readonly Square[]; mouth: readonly Square[] }) {
  const { camera, area, mouth } = props;

  // The marked squares come anew with each state, but never differ.
  return useMemo(() => {
    const { columns, rows, width, height } = camera;
    const middle = { column: (columns - 1) / 2, row: (rows - 1) / 2 };
    const corners = [
      project(camera, { column: -0.5, row: -0.5 }),
      project(camera, { column: columns, row: rows }),
    ];
    const ends = corners.map(({ y }) => y);
    const top = camera.depth < rows && !camera.isFarEnd ? Math.min(...ends) : 0;
    const bottom = camera.isFarEnd ? Math.max(...ends) : height;
    const stripes = (count: number) =>
      Array.from({ length: Math.ceil(count / 2) }, (_, index) => 2 * index - 0.5);

    return (
      <svg class="pitch-layer" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <defs>
          <Fans />
          <pattern id="net" width="0.16" height="0.16" patternUnits="userSpaceOnUse">
            <path d="M0 0l0.16 0.16M0.16 0L0 0.16" stroke="#fff" stroke-opacity="0.7" stroke-width="0.016" />
          </pattern>
          <radialGradient id="floodlight" r="0.75">
            <stop offset="0.2" stop-color="#f4ffb0" stop-opacity="0.13" />
            <stop offset="1" stop-color="#03301c" stop-opacity="0.26" />
          </radialGradient>
        </defs>
        <rect
          x={-STAND_DEPTH}
          y={-STAND_DEPTH}
          width={width + 2 * STAND_DEPTH}
          height={height + 2 * STAND_DEPTH}
          fill="url(#fans)"
        />
        <g fill="none" stroke-width={2 * BOARD}>
          <rect y={top} width={width} height={bottom - top} rx="14" stroke="#e9eef4" />
          <rect
            y={top}
            width={width}
            height={bottom - top}
            rx="14"
            stroke="#0f8fb0"
            stroke-dasharray="150 150"
          />
        </g>
        <rect y={top} width={width} height={bottom - top} rx="14" fill="#2b8a43" />
        <g transform={`matrix(${camera.matrix.join(" ")})`}>
          <rect x="-0.5" y="-0.5" width={columns} height={rows} fill="#3aa551" />
          <path
            d={stripes(rows)
              .map((y) => `M-0.5 ${y}h${columns}v1H-0.5z`)
              .join("")}
            fill="#47b55c"
          />
          <path
            d={stripes(columns)
              .map((x) => `M${x} -0.5v${rows}h1V-0.5z`)
              .join("")}
            fill="#ffffff0d"
          />
          <g class="chalk">
            <rect x="-0.5" y="-0.5" width={columns} height={rows} />
            <path d={`M-0.5 ${middle.row}h${columns}`} />
            <circle cx={middle.column} cy={middle.row} r="1.5" />
            <circle cx={middle.column} cy={middle.row} r="0.04" />
          </g>
          <End area={area} mouth={mouth} />
          <g transform={`rotate(180 ${middle.column} ${middle.row})`}>
            <End area={area} mouth={mouth} />
          </g>
        </g>
        <rect y={top} width={width} height={bottom - top} rx="14" fill="url(#floodlight)" />
        <Coordinates camera={camera} />
      </svg>
    );
  }, [camera]);
}
