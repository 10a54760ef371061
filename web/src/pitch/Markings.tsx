/** What is drawn on the grass, under the players, and the labels that float above them. */
import type { Shift, Square } from "../game/types.ts";
import { type Camera, netBehind, type Point, project, type Spot, spotOf } from "./camera.ts";
import { capitalised, type Order, percent, type RatedOrder, toneOf } from "./orders.ts";
import type { Scene } from "./scenes.ts";
import type { Proposal } from "./touchline.ts";
import type { PlayView } from "./types.ts";

interface MarkingsProps {
  camera: Camera;
  view: PlayView;
  /** The orders of the selected player. */
  offers: readonly RatedOrder[];
  proposal: Proposal | null;
  plan: readonly Shift[];
}

const isKick = (verb: string) => verb === "pass" || verb === "shoot";
const aimOf = (verb: string, to: Square): Square | Spot => (verb === "shoot" ? netBehind(to) : to);
const pathThrough = (points: readonly Point[]) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

function Arrow({ points, kind }: { points: readonly Point[]; kind: string }) {
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return null;
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const neck = { x: tip.x - 34 * Math.cos(angle), y: tip.y - 34 * Math.sin(angle) };
  return (
    <g class={`pitch-arrow ${kind}`}>
      <path class="shaft" d={pathThrough([...points.slice(0, -1), neck])} />
      <path
        d="M24 0L-6-19v38z"
        transform={`translate(${neck.x} ${neck.y}) rotate(${angle * (180 / Math.PI)})`}
      />
    </g>
  );
}

function Tile({ camera, square, kind }: { camera: Camera; square: Square; kind: string }) {
  const { column, row } = spotOf(square);
  return (
    <rect
      class={`tile ${kind}`}
      transform={`matrix(${camera.matrix.join(" ")})`}
      x={column - 0.45}
      y={row - 0.45}
      width="0.9"
      height="0.9"
      rx="0.18"
    />
  );
}

function OffsideLine({ camera, view }: { camera: Camera; view: PlayView }) {
  const { attacker, last_row } = view.offside;
  const row = last_row - 1 + (attacker === 0 ? 0.5 : -0.5);
  const ends = [-0.5, view.columns - 0.5].map((column) => project(camera, { column, row }));
  return <path class="offside-line" d={pathThrough(ends)} />;
}

function wayOf({ verb, from, to }: Order, path: readonly Square[]): (Square | Spot)[] {
  if (!from || !to) return [];
  if (isKick(verb) || verb === "mark") return [from, aimOf(verb, to)];
  if (verb === "push") return [from, to, ...path];
  return verb === "tackle" ? [from, ...path, to] : [from, ...path];
}

export function GrassMarkings({ camera, view, offers, proposal, plan }: MarkingsProps) {
  const at = (place: Square | Spot) => project(camera, place);
  const runs = offers.filter(({ verb }) => verb === "move" || verb === "dribble");

  return (
    <svg class="pitch-layer" viewBox={`0 0 ${camera.width} ${camera.height}`} aria-hidden="true">
      {view.period === "play" && <OffsideLine camera={camera} view={view} />}
      {view.players.map(({ id, square, route, marks }) => (
        <g key={id}>
          {route && <path class="route-line" d={pathThrough([square, ...route.path].map(at))} />}
          {marks && <path class="marking-line" d={pathThrough([at(square), at(marks)])} />}
        </g>
      ))}
      {runs.map(
        ({ text, to }) =>
          to && (
            <g key={text}>
              <Tile camera={camera} square={to} kind="open" />
              <circle class="run-dot" cx={at(to).x} cy={at(to).y} r="11" />
            </g>
          ),
      )}
      {proposal?.preview.effect.shifts.map(
        ({ kind, from }) =>
          from &&
          (kind === "reacts" || kind === "collects") && (
            <Tile key={kind + from} camera={camera} square={from} kind={kind} />
          ),
      )}
      {proposal?.order.to && <Tile camera={camera} square={proposal.order.to} kind="aimed" />}
      {proposal && (
        <Arrow
          points={wayOf(proposal.order, proposal.preview.effect.path).map(at)}
          kind={isKick(proposal.order.verb) ? "kicked" : proposal.order.verb}
        />
      )}
      {plan.map(
        ({ kind, from, to }) =>
          from &&
          to && (
            <Arrow
              key={kind + from + to}
              points={[at(from), at(aimOf(kind, to))]}
              kind={isKick(kind) ? "hinted kicked" : "hinted"}
            />
          ),
      )}
    </svg>
  );
}

function Chip({ at, text, kind, drop = 0 }: { at: Point; text: string; kind: string; drop?: number }) {
  const width = Math.max(40, 17 * text.length + 24);
  return (
    <g class={`pitch-chip ${kind}`} transform={`translate(${at.x} ${at.y + drop})`}>
      <rect x={-width / 2} y="-20" width={width} height="40" rx="20" />
      <text>{text}</text>
    </g>
  );
}

/** Clear of the face, and still inside the square, so that a tap on a label finds its player. */
const UNDER_FEET = 32;

export function Labels(props: MarkingsProps & { callout: Scene["callout"] }) {
  const { camera, view, offers, proposal, plan, callout } = props;
  const at = (place: Square | Spot) => project(camera, place);
  const dropOn = (square: Square) =>
    view.players.some((player) => player.square === square) ? UNDER_FEET : 0;
  const shout = callout && at(callout.square);

  return (
    <svg class="pitch-layer labels" viewBox={`0 0 ${camera.width} ${camera.height}`} aria-hidden="true">
      {view.players.map(
        ({ id, route }) =>
          route && (
            <Chip
              key={id}
              at={at(route.to)}
              kind="route"
              text={route.turns === null ? "×" : `${route.turns}`}
            />
          ),
      )}
      {!proposal?.firm &&
        offers.map(
          ({ text, verb, to, chance }) =>
            to &&
            chance !== undefined && (
              <Chip
                key={text}
                at={at(aimOf(verb, to))}
                drop={verb === "shoot" ? 0 : dropOn(to)}
                kind={toneOf(chance)}
                text={
                  verb === "push" || verb === "tackle"
                    ? `${capitalised(verb)} ${percent(chance)}`
                    : percent(chance)
                }
              />
            ),
        )}
      {proposal?.preview.effect.risks.map(
        ({ kind, by, percent: risk }) =>
          by &&
          (isKick(proposal.order.verb) || proposal.order.verb === "dribble") &&
          kind !== "aim" && (
            <Chip key={kind + by} at={at(by)} drop={UNDER_FEET} kind="threat" text={`${risk}%`} />
          ),
      )}
      {plan.map(
        ({ kind, from, to }, index) =>
          from &&
          to && (
            <Chip
              key={kind + from + to}
              at={{ x: (at(from).x + at(to).x) / 2, y: (at(from).y + at(to).y) / 2 }}
              kind="step"
              text={`${index + 1}`}
            />
          ),
      )}
      {shout && (
        <text
          key={callout.text + callout.square}
          class="callout"
          x={Math.max(170, Math.min(camera.width - 170, shout.x))}
          y={Math.max(70, shout.y - 80)}
        >
          {callout.text}
        </text>
      )}
    </svg>
  );
}
