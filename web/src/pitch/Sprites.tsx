import type { ComponentChildren } from "preact";
import { classes } from "../ui/index.ts";
import { type Camera, type Point, project, UNIT } from "./camera.ts";
import { Figure, Football, Glove } from "./Figure.tsx";
import type { Actor, Scene } from "./scenes.ts";

/** How a player is, beside where it stands. */
export interface Condition {
  stamina?: number;
  spent?: boolean;
  offside?: boolean;
  gloved?: boolean;
  selected?: boolean;
}

const AT_FEET = { x: 31, y: 20 };
const ABOVE_PLAYERS = 3000;

/** One square of the drawing, centred on a point. Its own size is the unit of `translate`. `travel` is no CSS
 * variable, since a change to one restyles every part of every figure. */
function Sprite(props: {
  at: Point;
  layer: number;
  travel?: number;
  class: string;
  children: ComponentChildren;
}) {
  const { x, y } = props.at;
  return (
    <div
      class={`sprite ${props.class}`}
      style={{
        translate: `${x - UNIT / 2}% ${y - UNIT / 2}%`,
        zIndex: Math.round(props.layer),
        transitionDuration: `${props.travel ?? 0}ms`,
      }}
    >
      {props.children}
    </div>
  );
}

export function Stamina({ left, most }: { left: number; most: number }) {
  return (
    <span class={classes("stamina", left <= most / 3 && "low")}>
      {Array.from({ length: most }, (_, index) => (
        <i key={index} class={index < left ? "full" : undefined} />
      ))}
    </span>
  );
}

export function Sprites(props: {
  camera: Camera;
  scene: Scene;
  mostStamina: number;
  conditionOf(actor: Actor): Condition;
  /** Where a previewed run would end. */
  ghost?: Actor;
}) {
  const { camera, scene, ghost } = props;
  const ball = scene.ball && project(camera, scene.ball);
  const isHeld = scene.actors.some(({ square }) => square === scene.ball);

  return (
    <div class="sprites" aria-hidden="true" style={{ "--sprite": `${(100 * UNIT) / camera.width}%` }}>
      {scene.actors.map((actor) => {
        const { stamina, spent, offside, gloved, selected } = props.conditionOf(actor);
        const at = project(camera, actor.square);
        const hasBall = actor.square === scene.ball;
        return (
          <Sprite
            key={actor.id}
            at={at}
            layer={at.y}
            travel={scene.travel}
            class={classes(
              "footballer",
              spent && "spent",
              offside && "offside",
              selected && "selected",
              hasBall && "carrier",
            )}
          >
            <span class="footing" />
            <Figure {...actor} />
            {stamina !== undefined && <Stamina left={stamina} most={props.mostStamina} />}
            {(offside || gloved) && (
              <svg class="footballer-sign" viewBox="-26 -26 52 52" aria-hidden="true">
                <circle r="24" />
                {gloved ? <Glove /> : <path d="M-8 15v-29l21 8-21 9" />}
              </svg>
            )}
          </Sprite>
        );
      })}
      {ghost && (
        <Sprite key={ghost.square} at={project(camera, ghost.square)} layer={0} class="footballer ghost">
          <Figure {...ghost} />
        </Sprite>
      )}
      {ball && (
        <Sprite
          key="ball"
          at={isHeld ? { x: ball.x + AT_FEET.x, y: ball.y + AT_FEET.y } : ball}
          layer={ABOVE_PLAYERS}
          travel={scene.travel}
          class={classes(
            "ball",
            scene.lofted && "lofted",
            !isHeld && typeof scene.ball === "string" && "loose",
          )}
        >
          <span class="ball-shadow" />
          <span
            class="ball-body"
            style={{ rotate: `${Math.round(ball.x + ball.y) * 1.5}deg`, "--travel": `${scene.travel}ms` }}
          >
            <Football />
          </span>
        </Sprite>
      )}
    </div>
  );
}
