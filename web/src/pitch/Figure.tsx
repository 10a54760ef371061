import { useMemo } from "preact/hooks";
import type { Seat } from "../game/types.ts";
import { classes } from "../ui/index.ts";
import type { Pose } from "./scenes.ts";

const SKINS = ["#f7cfa8", "#8d5a3b", "#e3a877", "#fbdcc0", "#6b4029", "#c98a5a", "#f0bd92"];
const HAIR_COLOURS = ["#3b2618", "#17120f", "#b5501d", "#2a1c14", "#e3b04b"];
const HAIRCUTS = [
  "M25 33C21 12 36 4 50 4s29 8 25 29c-3-5-5-9-6-13-10 5-26 5-37 1-2 4-4 8-7 12z",
  "M25 33c-9-4-6-15-1-17-1-9 8-13 13-11 4-6 14-6 18-2 7-3 14 1 15 6 9 1 11 9 9 13 3 5 0 10-4 11-1-6-4-10-8-12-10 2-24 2-34 0-4 2-7 6-8 12z",
  "M25 32c-2-8-1-15 3-19l-2-8 10 2 5-8 8 6 9-6 4 8 10-1-1 9c4 4 5 10 4 17-3-4-5-8-7-11H33c-3 3-5 7-8 11z",
  "M24 46c-6-3-5-14-2-22C25 10 37 4 50 4s25 6 28 20c3 8 4 19-2 22-1-10-3-17-8-22-6 0-14-2-19-7-4 5-11 8-17 8-5 5-7 12-8 21z",
  "M26 28C27 13 38 6 50 6s23 7 24 22c-5-6-13-9-24-9s-19 3-24 9zM41 7c-3-11 21-11 18 0z",
];

interface FigureProps {
  /** Picks a face, which then stays the same for the whole match. */
  id: number;
  seat: Seat;
  symbol: string;
  pose?: Pose;
}

/** A footballer from the front, with its role's letter on the shirt. Most stand still, and are not drawn again. */
export function Figure({ id, seat, symbol, pose }: FigureProps) {
  return useMemo(() => <Drawing {...{ id, seat, symbol, pose }} />, [id, seat, symbol, pose]);
}

function Drawing({ id, seat, symbol, pose }: FigureProps) {
  const skin = SKINS[(id * 3) % SKINS.length];
  const isKeeper = symbol === "K";
  const hand = isKeeper ? { r: 9.5, fill: "#fff" } : { r: 6, fill: skin };

  return (
    <svg
      class={classes("figure", `team-${seat}`, isKeeper && "keeper", pose && `pose-${pose}`)}
      viewBox="0 0 100 120"
      aria-hidden="true"
    >
      <g class="figure-leg left">
        <path class="kit-shirt" d="M35 92h12v16H35z" />
        <path class="kit-boot" d="M48 105v9H30c-3-6 2-9 6-9z" />
      </g>
      <g class="figure-leg right">
        <path class="kit-shirt" d="M53 92h12v16H53z" />
        <path class="kit-boot" d="M52 105v9h18c3-6-2-9-6-9z" />
      </g>
      <path class="kit-shorts" d="M31 84h38l2 14H53l-3-4-3 4H29z" />
      <g class="figure-arm left">
        <circle cx="18" cy="78" {...hand} />
        <path class="kit-shirt" d="M33 53c-9 2-15 10-19 18l12 6 7-8z" />
      </g>
      <g class="figure-arm right">
        <circle cx="82" cy="78" {...hand} />
        <path class="kit-shirt" d="M67 53c9 2 15 10 19 18l-12 6-7-8z" />
      </g>
      <path class="kit-shirt" d="M31 54c10-5 28-5 38 0l2 33c-13 3-29 3-42 0z" />
      <text class="kit-letter" x="50" y="83">
        {symbol}
      </text>
      <g class="figure-head">
        <ellipse cx="50" cy="32" rx="25" ry="23" fill={skin} />
        <path
          d={HAIRCUTS[(id * 2 + seat) % HAIRCUTS.length]}
          fill={HAIR_COLOURS[(id + (id >> 2)) % HAIR_COLOURS.length]}
        />
        <g stroke="none">
          <path
            d="M29 42a5 3.5 0 1010 0 5 3.5 0 10-10 0M61 42a5 3.5 0 1010 0 5 3.5 0 10-10 0"
            fill="#f0606055"
          />
          <path d="M35 34a5.5 6 0 1011 0 5.5 6 0 10-11 0M54 34a5.5 6 0 1011 0 5.5 6 0 10-11 0" fill="#fff" />
          <path
            d="M38 34.5a3.3 4 0 106.6 0 3.3 4 0 10-6.6 0M55.4 34.5a3.3 4 0 106.6 0 3.3 4 0 10-6.6 0"
            fill="#1b2230"
          />
        </g>
        {pose === "cheer" ? (
          <path d="M43 43h14c0 10-14 10-14 0z" fill="#8c1f28" stroke-width="2" />
        ) : (
          <path d={pose === "sad" ? "M44 48q6-5 12 0" : "M44 44q6 6 12 0"} fill="none" stroke-width="2.4" />
        )}
      </g>
    </svg>
  );
}

export function Football() {
  return (
    <svg class="football" viewBox="-22 -22 44 44" aria-hidden="true">
      <circle r="20" fill="#fff" />
      <g fill="#1b2230" stroke="#1b2230" stroke-width="1.4" stroke-linejoin="round">
        <path d="M0-7.5l7.1 5.2-2.7 8.4h-8.8l-2.7-8.4z" />
        {[0, 72, 144, 216, 288].map((angle) => (
          <path key={angle} d="M0-7v-7l-6.5-4.5q6.5-2.5 13 0L0-14" transform={`rotate(${angle})`} />
        ))}
        <circle r="20" fill="none" stroke-width="2.6" />
      </g>
    </svg>
  );
}

/** A team's shirt, as its badge. */
export function Shirt({ seat }: { seat: Seat }) {
  return (
    <svg class={`shirt team-${seat}`} viewBox="0 0 32 30" aria-hidden="true">
      <path class="kit-shirt" d="M11 2c2 4 8 4 10 0l9 5-3 8-4-2v15H9V13l-4 2-3-8z" />
      <path class="shirt-trim" d={seat === 0 ? "M10 15h12v4H10z" : "M14 7h4v20h-4z"} />
    </svg>
  );
}

export function Glove() {
  return (
    <path
      class="glove"
      d="M-9 15l-8-14c-2-5 3-7 6-3l2 3v-15c0-4 5-4 5 0v8-11c0-4 5.5-4 5.5 0v11-9c0-4 5.5-4 5.5 0v10-5c0-4 5-4 5 0V5l-3 10z"
    />
  );
}
