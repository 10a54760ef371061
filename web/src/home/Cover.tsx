/** Each game's picture. It fills any shape from square to twice as wide, so the middle holds what matters. */
import type { ComponentChildren } from "preact";
import { colourName } from "../board/squares.ts";
import type { Seat, Variant } from "../game/types.ts";

const STAR = "M0-10l3 6.4 7 .9-5.1 4.8 1.3 7L0 5.7l-6.2 3.4 1.3-7L-10-2.7l7-.9z";

function Figure({ id, seat, x, y, size }: { id: string; seat: Seat; x: number; y: number; size: number }) {
  return (
    <g transform={`translate(${x - size / 2} ${y - size * 0.88}) scale(${size / 100})`}>
      <ellipse cx={52} cy={88} rx={33} ry={6} fill="#000" opacity={0.22} />
      <use href={`#${id}`} class={`${colourName(seat)}-piece`} />
    </g>
  );
}

/** A chequered floor that recedes. */
function Floor() {
  const depths = [100, 110, 124, 143, 170];
  const across = (column: number, y: number) => 120 + column * (y - 45) * 0.42;
  const tiles = depths.slice(1).flatMap((near, row) => {
    const far = depths[row] ?? 0;
    const columns = Array.from({ length: 8 }, (_, index) => 2 * index - 8 + (row % 2));
    return columns.map(
      (at) =>
        `M${across(at, far)} ${far}H${across(at + 1, far)}L${across(at + 1, near)} ${near}H${across(at, near)}z`,
    );
  });
  return (
    <>
      <path d="M0 100h240v60H0z" fill="#000" opacity={0.16} />
      <path d={tiles.join("")} fill="#fff" opacity={0.26} />
    </>
  );
}

function Coin({ x, y }: { x: number; y: number }) {
  return (
    <path
      d={`M${x - 15} ${y}v5a15 5.5 0 0030 0v-5a15 5.5 0 00-30 0a15 5.5 0 0030 0`}
      fill="var(--gold)"
      stroke="#8a5a00"
      stroke-width={1.4}
    />
  );
}

const CHESS = (
  <>
    <Floor />
    <Figure id="r" seat={0} x={42} y={116} size={58} />
    <Figure id="b" seat={1} x={200} y={116} size={60} />
    <Figure id="n" seat={1} x={152} y={130} size={92} />
    <Figure id="q" seat={0} x={92} y={138} size={108} />
  </>
);

const SCENES: Record<Variant, ComponentChildren> = {
  chess: CHESS,
  chess960: CHESS,
  superking: (
    <>
      <Floor />
      <circle cx={120} cy={70} r={52} fill="#fff" opacity={0.16} />
      {[38, 202, 66, 174].map((x, index) => (
        <Figure key={x} id="p" seat={0} x={x} y={index < 2 ? 118 : 130} size={index < 2 ? 46 : 54} />
      ))}
      <Figure id="k" seat={0} x={120} y={138} size={118} />
      <circle cx={166} cy={46} r={16} fill="var(--gold)" />
      <path
        d="M155 43l7 7m0-7l-7 7M167 42c1-5 9-5 9 0 0 4-8 7-9 11h10"
        fill="none"
        stroke="#3d2800"
        stroke-width={2.6}
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </>
  ),
  bidding: (
    <>
      <Floor />
      <Figure id="p" seat={0} x={36} y={118} size={50} />
      <Figure id="n" seat={1} x={92} y={136} size={104} />
      {[0, 1, 2, 3, 4, 5, 6].map((level) => (
        <Coin key={level} x={172 + (level % 2)} y={120 - level * 6} />
      ))}
      {[0, 1, 2].map((level) => (
        <Coin key={level} x={150 - (level % 2)} y={132 - level * 6} />
      ))}
      <path
        d={STAR}
        transform="translate(168 52) rotate(12) scale(1.7)"
        fill="var(--gold)"
        stroke="#8a5a00"
        stroke-width={0.8}
        stroke-linejoin="round"
      />
    </>
  ),
  futchess: (
    <>
      <path d="M0 100h240v12H0zM0 128h240v22H0z" fill="#000" opacity={0.1} />
      <path
        d={`M126 46h96v54h-96z${[1, 2, 3, 4, 5, 6, 7].map((n) => `M${126 + n * 12} 46v54`).join("")}M126 57h96M126 68h96M126 79h96M126 90h96`}
        fill="#fff2"
        stroke="#fff7"
        stroke-width={0.8}
      />
      <path
        d="M0 100h240M126 100V46h96v54M104 100l-8 24h144"
        fill="none"
        stroke="#fff"
        stroke-width={2.6}
        stroke-linejoin="round"
      />
      <Figure id="r" seat={1} x={180} y={106} size={52} />
      <Figure id="p" seat={0} x={84} y={138} size={104} />
      <g transform="translate(140 122)" stroke="#1b252c" stroke-width={1.6} stroke-linejoin="round">
        <ellipse cy={17} rx={16} ry={4} opacity={0.22} stroke="none" />
        <circle r={17} fill="#fff" />
        {[0, 72, 144, 216, 288].map((angle) => (
          <path
            key={angle}
            transform={`rotate(${angle + 12})`}
            d="M0 0V-6l5.7 4.1zM0-6v-6l5-4h-10l5 4"
            fill="#1b252c"
          />
        ))}
      </g>
    </>
  ),
};

export function Cover({ variant }: { variant: Variant }) {
  return (
    <svg
      class={`cover cover-${variant}`}
      viewBox="0 0 240 160"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      {SCENES[variant]}
    </svg>
  );
}
