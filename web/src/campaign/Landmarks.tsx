/** A drawing for each place on the road. Each stands on (0, 0) and is about 120 wide and 90 high. */
import type { JSX } from "preact";

const STONE = "#cfc5b2";
const SHADED_STONE = "#a99e8a";
const WOOD = "#7a5636";
const ROOF = "#c4573c";
const WALL = "#fbf3e0";
const DARK = "#4a3b30";
const WATER = "#6db6d6";

interface Spot {
  x: number;
  y: number;
  size?: number;
}

const place = ({ x, y, size = 1 }: Spot): string => `translate(${x} ${y}) scale(${size})`;

export function Pine(spot: Spot & { snowy?: boolean }): JSX.Element {
  return (
    <g transform={place(spot)}>
      <path d="M-2 0h4v-8h-4z" fill={WOOD} />
      <path d="M0-42l9 15h-4l9 20h-28l9-20h-4z" fill="#3f7560" />
      <path d="M0-42l9 15h-4l9 20h-14z" fill="#33624f" />
      {spot.snowy && <path d="M0-42l7 12-4-2-3 3-3-3-4 2z" fill="#fff" />}
    </g>
  );
}

export function Oak(spot: Spot & { leaf?: string }): JSX.Element {
  return (
    <g transform={place(spot)}>
      <path d="M-3 0l1-16h4l1 16z" fill={WOOD} />
      <path d="M-9-12a9 9 0 0 1-3-17 12 12 0 0 1 24 0 9 9 0 0 1-3 17z" fill={spot.leaf ?? "#5b9a4e"} />
      <path d="M12-29a9 9 0 0 1-3 17h-15c10-2 17-8 18-17z" opacity=".12" />
    </g>
  );
}

export function Cypress(spot: Spot): JSX.Element {
  return <path transform={place(spot)} d="M0-46c7 12 9 32 4 46h-8c-5-14-3-34 4-46z" fill="#4c7447" />;
}

export function Peak(spot: Spot): JSX.Element {
  return (
    <g transform={place(spot)}>
      <path d="M-46 0l46-72 46 72z" fill="#98a1a8" />
      <path d="M0-72l46 72h-34l-12-30 5-16z" fill="#7c868f" />
      <path d="M0-72l15 23-9-4-6 8-6-8-9 4z" fill="#fff" />
    </g>
  );
}

export function Mesa(spot: Spot): JSX.Element {
  return (
    <g transform={place(spot)}>
      <path d="M-32 0l10-22 3-40h34l5 36 12 26z" fill="#c9673f" />
      <path d="M4-62h11l5 36 12 26h-22z" fill="#a94f30" />
      <path d="M-20-48h37M-22-30h41" stroke="#e59468" stroke-width="3" />
    </g>
  );
}

function House(spot: Spot): JSX.Element {
  return (
    <g transform={place(spot)}>
      <path d="M-14 0v-22h28v22z" fill={WALL} />
      <path d="M-18-21l18-16 18 16z" fill={ROOF} />
      <path d="M-9 0v-12h7v12zM4-15h6v6h-6z" fill={DARK} />
    </g>
  );
}

function Turret(spot: Spot): JSX.Element {
  return (
    <g transform={place(spot)}>
      <path d="M-11 0v-40h-3v-12h6v5h5v-5h6v5h5v-5h6v12h-3v40z" fill={STONE} />
      <path d="M4 0v-40h7v40z" fill={SHADED_STONE} />
      <path d="M-4-24v-8a2 2 0 0 1 4 0v8z" fill={DARK} />
    </g>
  );
}

export function Boat(spot: Spot): JSX.Element {
  return (
    <g transform={place(spot)}>
      <path d="M-26-9h52l-9 11h-34z" fill={WOOD} />
      <path d="M2-12v-44c14 10 20 28 20 44z" fill="#fff" />
      <path d="M-2-12v-36l-20 36z" fill={ROOF} />
    </g>
  );
}

const Pool = (): JSX.Element => <ellipse cx="0" cy="0" rx="62" ry="17" fill={WATER} />;

const FROST_FIELD = (
  <>
    <ellipse rx="58" ry="13" fill="#fff" />
    <path d="M0 0v-54M-26-40h52" stroke={WOOD} stroke-width="4" stroke-linecap="round" />
    <path d="M-19-46h38v12h-9l3 20-7-4-6 5-6-5-7 4 3-20h-9z" fill="#4f7cac" />
    <circle cy="-55" r="9" fill="#ecc878" />
    <path d="M-16-59h32l-9-4-7-14-7 14z" fill={DARK} />
    <path d="M-9-47h18v4h-5v10h-5v-10h-8z" fill={ROOF} />
    <Pine x={46} y={2} snowy />
  </>
);

const MILL_POND = (
  <>
    <Pool />
    <path d="M2-8l7-46h18l7 46z" fill={WALL} />
    <path d="M6-53l12-14 12 14z" fill={ROOF} />
    <path d="M14-8v-12h8v12z" fill={DARK} />
    <path d="M-4-76l44 44M40-76l-44 44" stroke={WOOD} stroke-width="6" />
    <path d="M-42-3q10 4 14-2v-11a4 4 0 0 1 8 0l-3 2v10q0 9-10 9t-9-8z" fill="#fff" />
    <path d="M-20-17l6 2-7 2z" fill="#ee9b3a" />
  </>
);

const MARKET_CROSS = (
  <>
    <ellipse rx="60" ry="13" fill={STONE} />
    <path d="M18 0v-7h5v-6h6v-36h-8v-6h8v-9h6v9h8v6h-8v36h6v6h5v7z" fill={SHADED_STONE} />
    <path d="M-44 0v-36M0 0v-36" stroke={WOOD} stroke-width="3" />
    <path d="M-46 0v-13h48v13z" fill={WOOD} />
    <path d="M-50-32l6-16h44l6 16z" fill={WALL} />
    <path d="M-50-32l6-16h9l-4 16zM-28-32l1-16h10l1 16zM-5-32l-4-16h9l6 16z" fill={ROOF} />
    <path d="M-34-16h0M-22-16h0M-10-16h0" stroke="#ee9b3a" stroke-width="8" stroke-linecap="round" />
  </>
);

const OLD_FERRY = (
  <>
    <Pool />
    <path d="M-54-2v-40M54-2v-40" stroke={WOOD} stroke-width="4" stroke-linecap="round" />
    <path d="M-54-38q54 18 108 0" stroke={DARK} stroke-width="1.5" fill="none" />
    <path d="M-30-6h60l-6 10h-48z" fill={WOOD} />
    <path d="M-14-6l3-20h10l3 20z" fill="#4f7cac" />
    <circle cx="-6" cy="-32" r="6" fill="#ecc878" />
    <path d="M10-6v-13h13v13z" fill="#c99a5b" />
  </>
);

const TOLL_BRIDGE = (
  <>
    <Pool />
    <House x={32} y={-26} size={0.9} />
    <path d="M-60 0v-18q60-26 120 0v18h-30a30 20 0 0 0-60 0z" fill={STONE} />
    <path d="M-60-18q60-26 120 0" stroke={SHADED_STONE} stroke-width="5" fill="none" />
    <path d="M12-34l-40-20" stroke="#fff" stroke-width="4" />
    <path d="M12-34l-40-20" stroke={ROOF} stroke-width="4" stroke-dasharray="8" />
  </>
);

const GOAT_PASS = (
  <>
    <Peak x={22} y={0} size={1.15} />
    <Peak x={-26} y={4} size={0.8} />
    <path d="M-8 10v-14h16l3-7h7l1 5-5 1v15h-3v-7h-16v7z" fill="#fff" />
    <path d="M14-11q-2-7-8-5" stroke={DARK} stroke-width="2" fill="none" />
  </>
);

const BROKEN_TOWER = (
  <>
    <path d="M-58 4q58-30 116 0z" fill="#86a868" />
    <path d="M-20-4l3-62h-4v-16h9v7h7v-7h7l3 16 7 3 2 10 5 3 2 46z" fill={STONE} />
    <path d="M5-66l7 3 2 10 5 3 2 46h-14z" fill={SHADED_STONE} />
    <path d="M-11-4v-13a6 6 0 0 1 12 0v13zM-8-44v-10a2 2 0 0 1 5 0v10z" fill={DARK} />
    <path d="M28-2l2-9 11 1 1 9zM-40 0l1-7h9l1 6z" fill={SHADED_STONE} />
  </>
);

const VINEYARDS = (
  <>
    <House x={30} y={-36} />
    <Cypress x={-2} y={-36} size={0.8} />
    {[-26, -10, 6].map((y) => (
      <g key={y} transform={`translate(${-y / 3} ${y})`} stroke-linecap="round">
        <path d="M-48 0h92" stroke="#5b9a4e" stroke-width="12" stroke-dasharray="4 10" />
        <path d="M-45 3h92" stroke="#7a4a8f" stroke-width="6" stroke-dasharray="0 14" />
      </g>
    ))}
  </>
);

const RED_GORGE = (
  <>
    <Mesa x={-34} y={4} size={1.05} />
    <Mesa x={36} y={6} size={1.1} />
    <path d="M-18-60q17 14 34-1" stroke={DARK} stroke-width="3" stroke-dasharray="3 1.5" fill="none" />
  </>
);

const OLIVE_HILL = (
  <>
    <path d="M-64 8q64-70 128 0z" fill="#c2bd72" />
    <Oak x={0} y={-22} size={1.2} leaf="#86a07a" />
    <Oak x={-34} y={0} leaf="#86a07a" />
    <Oak x={34} y={2} leaf="#86a07a" />
  </>
);

const WALLED_TOWN = (
  <>
    <House x={0} y={-36} size={1.1} />
    <House x={-20} y={-20} />
    <House x={22} y={-20} />
    <path d="M-46 4v-28h92v28z" fill={STONE} />
    <path d="M-46-26h92" stroke={STONE} stroke-width="6" stroke-dasharray="6 5" />
    <path d="M-9 4v-12a9 9 0 0 1 18 0v12z" fill={DARK} />
    <Turret x={-46} y={4} />
    <Turret x={46} y={4} />
  </>
);

const AQUEDUCT = (
  <>
    <path
      d={`M-62 4v-38h124v38h-7${"v-14a13 13 0 0 0-30 0v14h-10".repeat(2)}v-14a13 13 0 0 0-30 0v14z`}
      fill="#c9a877"
    />
    <path
      d={`M-62-34v-24h124v24h-5${"v-8a7 7 0 0 0-14 0v8h-6".repeat(5)}v-8a7 7 0 0 0-14 0v8z`}
      fill="#b8935e"
    />
    <path d="M-62-59h124" stroke={WATER} stroke-width="4" />
  </>
);

const SALT_HARBOUR = (
  <>
    <House x={-40} y={-14} />
    <House x={-12} y={-16} size={0.85} />
    <Pool />
    <path d="M-58-6h50M-48-6v10M-18-6v10" stroke={WOOD} stroke-width="4" />
    <Boat x={26} y={4} size={1.1} />
  </>
);

const LIGHTHOUSE = (
  <>
    <path d="M0-62l-70-16v28zM0-62l70-16v28z" fill="#fff3b0" opacity=".75" />
    <path d="M-44 26l12-18 18-4h30l16 6 12 16z" fill="#8b8a86" />
    <path d="M-16 10l6-64h20l6 64z" fill="#fff" />
    <path d="M-14.6-5l1.3-13h26.6l1.3 13zM-12-32l1-12h22l1 12zM-11-69l11-11 11 11z" fill={ROOF} />
    <path d="M-7-55v-14h14v14z" fill="#ffd34d" />
    <path d="M-13-55h26" stroke={DARK} stroke-width="3" />
  </>
);

/** By the place's name. A place that has no drawing is still a stop on the road. */
export const LANDMARKS: Readonly<Record<string, JSX.Element>> = {
  "Frost Field": FROST_FIELD,
  "Mill Pond": MILL_POND,
  "Market Cross": MARKET_CROSS,
  "Old Ferry": OLD_FERRY,
  "Toll Bridge": TOLL_BRIDGE,
  "Goat Pass": GOAT_PASS,
  "Broken Tower": BROKEN_TOWER,
  Vineyards: VINEYARDS,
  "Red Gorge": RED_GORGE,
  "Olive Hill": OLIVE_HILL,
  "Walled Town": WALLED_TOWN,
  Aqueduct: AQUEDUCT,
  "Salt Harbour": SALT_HARBOUR,
  Lighthouse: LIGHTHOUSE,
};
