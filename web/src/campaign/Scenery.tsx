/** The land that the road crosses, from the snow down to the sea. */
import type { JSX } from "preact";
import { Boat, Cypress, LANDMARKS, Mesa, Oak, Peak, Pine } from "./Landmarks.tsx";
import { mapHeight, roadPath, stopAt } from "./road.ts";

const HALF_WIDTH = 480;

interface Region {
  /** It begins this many stops down the road. */
  from: number;
  ground: string;
  plant: (x: number, y: number, size: number) => JSX.Element;
}

const REGIONS: readonly Region[] = [
  { from: -1.5, ground: "#e4eef2", plant: (x, y, size) => <Pine x={x} y={y} size={size} snowy /> },
  { from: 0.5, ground: "#c5dfae", plant: (x, y, size) => <Pine x={x} y={y} size={size} /> },
  { from: 2.5, ground: "#b0d494", plant: (x, y, size) => <Oak x={x} y={y} size={size} /> },
  { from: 4.45, ground: "#bfcfb0", plant: (x, y, size) => <Peak x={x} y={y} size={size * 0.8} /> },
  { from: 6.45, ground: "#d3dc94", plant: (x, y, size) => <Cypress x={x} y={y} size={size} /> },
  { from: 7.5, ground: "#ecc096", plant: (x, y, size) => <Mesa x={x} y={y} size={size * 0.6} /> },
  { from: 8.5, ground: "#dfd796", plant: (x, y, size) => <Oak x={x} y={y} size={size} leaf="#86a07a" /> },
  { from: 10.5, ground: "#f1e1b0", plant: (x, y, size) => <Cypress x={x} y={y} size={size} /> },
  { from: 13.25, ground: "#6db6d6", plant: (x, y, size) => <Boat x={x} y={y + 30} size={size * 0.55} /> },
];

const heightOf = (stops: number): number => stopAt(0).y + stops * (stopAt(1).y - stopAt(0).y);

function border(top: number, bottom: number, index: number): string {
  const rise = index % 2 === 0 ? 26 : -26;
  return `M${-HALF_WIDTH} ${top}q120 ${rise} 240 0t240 0 240 0 240 0V${bottom}H${-HALF_WIDTH}z`;
}

/** Multiples of the golden ratio scatter evenly, and the same way every time. */
const scatter = (count: number): number => (count * 0.618034) % 1;

function plants(height: number): JSX.Element[] {
  const found: JSX.Element[] = [];
  for (let count = 0, y = 50; y < height - 40; count++, y += 23) {
    const region = REGIONS.findLast(({ from }) => heightOf(from) + 14 < y);
    const x = (count % 2 === 0 ? 1 : -1) * (176 + scatter(count) * 280);
    if (region) found.push(region.plant(x, y, 0.8 + scatter(count * 7) * 0.5));
  }
  return found;
}

export function Scenery({ places, reached }: { places: readonly string[]; reached: number }): JSX.Element {
  const height = mapHeight(places.length);
  return (
    <svg
      class="map-scenery"
      width={2 * HALF_WIDTH}
      height={height}
      viewBox={`${-HALF_WIDTH} 0 ${2 * HALF_WIDTH} ${height}`}
      aria-hidden="true"
    >
      {REGIONS.map(({ from, ground }, index) => (
        <path key={from} d={border(heightOf(from), height, index)} fill={ground} />
      ))}
      <g fill="none" stroke-linecap="round">
        <path d={roadPath(places.length)} stroke="#00000022" stroke-width="24" />
        <path d={roadPath(places.length)} stroke="#fbf3e0" stroke-width="19" />
        <path d={roadPath(reached)} stroke="#c4573c" stroke-width="6" stroke-dasharray="0 13" />
      </g>
      {plants(height)}
      {places.map((name, index) => (
        <g key={name} transform={`translate(${-stopAt(index).x} ${stopAt(index).y + 28})`}>
          {LANDMARKS[name]}
        </g>
      ))}
    </svg>
  );
}
