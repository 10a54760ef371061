import { useMemo } from "preact/hooks";
import type { Seat, Square } from "../game/types.ts";
import { cameraFor } from "./camera.ts";
import { GrassMarkings, Labels } from "./Markings.tsx";
import { ordersOf, percent, playerOn, type RatedOrder } from "./orders.ts";
import { type Condition, Sprites } from "./Sprites.tsx";
import { Surface } from "./Surface.tsx";
import type { Actor, Scene } from "./scenes.ts";
import type { Touchline } from "./touchline.ts";
import type { PitchState, PlayView } from "./types.ts";

interface FieldProps {
  state: PitchState;
  view: PlayView;
  scene: Scene;
  touchline: Touchline;
  canAct: boolean;
  facing: Seat;
  sideways: boolean;
  /** Shows only the half that the facing team attacks. */
  isFarEnd?: boolean;
}

function describe(state: PitchState, view: PlayView, offers: readonly RatedOrder[], square: Square): string {
  const player = playerOn(view, square);
  const is = (mark: string) => view.marks[mark]?.includes(square);
  return [
    player && `${state.players[player.seat].side} ${player.role}, stamina ${player.stamina}`,
    square === view.ball && (player ? "has the ball" : "loose ball"),
    is("offside") && "offside",
    is("protected") && "protected",
    player?.route && `on a route to ${player.route.to}`,
    player?.marks && `marking ${player.marks}`,
    is("goal_mouth") && "goal mouth",
    ...offers
      .filter(({ to }) => to === square)
      .map(({ verb, chance }) => (chance === undefined ? verb : `${verb} ${percent(chance)}`)),
  ]
    .filter(Boolean)
    .join(", ");
}

/** The pitch during play. */
export function Field({ state, view, scene, touchline, canAct, facing, sideways, isFarEnd }: FieldProps) {
  const { columns, rows } = view;
  const camera = useMemo(
    () =>
      cameraFor({ columns, rows, seat: facing, sideways, isFarEnd, depth: isFarEnd ? (rows + 1) / 2 : rows }),
    [columns, rows, facing, sideways, isFarEnd],
  );
  const selected = canAct ? touchline.selected.value : null;
  const proposal = canAct ? touchline.proposal.value : null;
  const offers = selected ? ordersOf(state).filter(({ from }) => from === selected) : [];
  const plan = canAct && !selected ? touchline.plan.value : [];
  const markings = { camera, view, offers, proposal, plan };
  const runner = scene.actors.find(({ square }) => square === proposal?.order.from);
  const runsTo = ["move", "dribble", "route"].includes(proposal?.order.verb ?? "") && proposal?.order.to;

  function conditionOf({ id }: Actor): Condition {
    const player = view.players.find((other) => other.id === id);
    if (!player || scene.moment) return {};
    const is = (mark: string) => view.marks[mark]?.includes(player.square);
    return {
      stamina: player.stamina,
      spent: is("spent") && view.side === state.seat && player.square !== view.ball,
      offside: is("offside"),
      gloved: is("protected"),
      selected: player.square === selected,
    };
  }

  return (
    <Surface
      camera={camera}
      marks={view.marks}
      label="Pitch"
      selected={selected}
      describe={(square) => describe(state, view, offers, square)}
      isEmpty={(square) => square !== view.ball && !playerOn(view, square)}
      canDrag={(square) => canAct && touchline.isOwn(square)}
      onTap={({ square, inNet }) => canAct && touchline.tap(square, inNet)}
      onPoint={(place) => canAct && touchline.point(place?.square ?? null, place?.inNet)}
      onLift={(square) => touchline.select(square)}
      onDrop={(from, to) =>
        canAct && to ? touchline.drop(from, to.square, to.inNet) : touchline.select(null)
      }
      onCancel={() => touchline.cancel()}
    >
      {!scene.moment && <GrassMarkings {...markings} />}
      <Sprites
        camera={camera}
        scene={scene}
        mostStamina={view.most_stamina}
        conditionOf={conditionOf}
        ghost={runner && runsTo ? { ...runner, square: runsTo } : undefined}
      />
      {!scene.moment && <Labels {...markings} callout={scene.callout} />}
    </Surface>
  );
}
