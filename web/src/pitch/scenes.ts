/** Turns what an order did into the pictures that show it, one after another. */
import { type ActedEvent, type Effect, otherSeat, type Seat, type Square } from "../game/types.ts";
import { netBehind, type Spot, spotOf } from "./camera.ts";
import { readOrder } from "./orders.ts";
import type { PitchView } from "./types.ts";

export type Pose = "run" | "kick" | "slide" | "dive" | "cheer" | "sad";
export type Noise = "kick" | "shot" | "tackle" | "whistle" | "roar" | "groan";

export interface Actor {
  id: number;
  seat: Seat;
  symbol: string;
  square: Square;
  pose?: Pose;
}

export interface PenaltyMoment {
  kind: "penalty";
  taker: Seat;
  shot: Square;
  dive: Square;
  scored: boolean;
}

/** Something that takes over the whole pitch. */
export type Moment = { kind: "goal" | "toss"; seat: Seat } | PenaltyMoment;

export interface Scene {
  actors: readonly Actor[];
  /** A spot while it is in the air or the net. */
  ball: Square | Spot | null;
  /** How long things take to get here. */
  travel: number;
  /** How long they then stay. */
  pause?: number;
  lofted?: boolean;
  callout?: { text: string; square: Square };
  moment?: Moment;
  noise?: Noise;
  /** From here on the result is known, so the score and the commentary may tell it. */
  reveals?: boolean;
}

const STEP = 170;
const SETTLE = 280;
const CALLOUT_PAUSE = 520;

const SETBACKS: Partial<Record<string, string>> = {
  aim: "Missed!",
  interception: "Cut out!",
  block: "Blocked!",
  save: "Saved!",
  tackle: "Tackled!",
  resistance: "Held off!",
};
const FEATS: Partial<Record<string, string>> = { tackle: "Won it!", push: "Shove!", dribble: "Skill!" };

export function sceneOf(view: PitchView): Scene {
  if (view.period === "lineups") return { actors: [], ball: null, travel: 0 };
  const symbolOf = (role: string) => view.roles.find(({ name }) => name === role)?.symbol ?? "";
  return {
    actors: view.players.map(({ id, seat, role, square }) => ({ id, seat, square, symbol: symbolOf(role) })),
    ball: view.ball,
    travel: SETTLE,
  };
}

/** An effect's shifts all start from the same position, so they are made at once. */
function shifted(before: Scene, { shifts }: Effect): Scene {
  return {
    actors: before.actors.map(({ pose: _, ...actor }) => {
      const to = shifts.find(({ kind, from }) => kind === "move" && from === actor.square)?.to;
      return to ? { ...actor, square: to, pose: "run" } : actor;
    }),
    ball: shifts.find(({ kind }) => kind === "ball")?.to ?? before.ball,
    travel: SETTLE,
  };
}

const changed = (actors: readonly Actor[], id: number | undefined, change: Partial<Actor>) =>
  actors.map((actor) => (actor.id === id ? { ...actor, ...change } : actor));

const idOn = (scene: Scene, square: Square | null | undefined) =>
  scene.actors.find((actor) => actor.square === square)?.id;

function result(before: Scene, effect: Effect, target: Square): Scene {
  const setback = effect.risks.find(({ happened }) => happened);
  const text = setback
    ? SETBACKS[effect.kind === "tackle" ? "resistance" : setback.kind]
    : effect.risks.length > 0 && FEATS[effect.kind ?? ""];
  const after = shifted(before, effect);

  if (!text) return { ...after, reveals: true };
  return {
    ...after,
    reveals: true,
    pause: CALLOUT_PAUSE,
    callout: { text, square: (setback?.kind !== "aim" && setback?.at) || target },
    noise: effect.kind === "shoot" ? "groan" : "tackle",
  };
}

function run(before: Scene, effect: Effect, from: Square, to: Square): Scene[] {
  const id = idOn(before, from);
  const end = effect.shifts.find((shift) => shift.kind === "move" && shift.from === from)?.to;
  const steps = effect.path.slice(0, end ? effect.path.indexOf(end) + 1 : 0).map(
    (square): Scene => ({
      actors: changed(before.actors, id, { square, pose: "run" }),
      ball: before.ball === from ? square : before.ball,
      travel: STEP,
      reveals: effect.risks.length === 0,
    }),
  );
  const last = result(before, effect, to);

  if (effect.risks.length === 0) return [...steps, { ...last, travel: STEP / 2 }];
  const tackler =
    effect.kind === "tackle" ? id : idOn(before, effect.risks.find((risk) => risk.happened)?.by);
  return [...steps, { ...last, actors: changed(last.actors, tackler, { pose: "slide" }) }];
}

/** Past the nearer post. */
function wideOf(zone: Square, columns: number): Spot {
  const { column, row } = netBehind(zone);
  const middle = (columns - 1) / 2;
  return { row, column: middle + (column < middle ? -2.1 : 2.1) };
}

function kick(before: Scene, effect: Effect, from: Square, to: Square, columns: number): Scene[] {
  const isShot = effect.kind === "shoot";
  const scored = effect.figures.goal === 1;
  const setback = effect.risks.find(({ happened }) => happened);
  const after = result(before, effect, to);
  const kicker = before.actors.find(({ square }) => square === from);
  const keeper = idOn(before, effect.risks.find(({ kind }) => kind === "save")?.by);
  const missed = isShot ? wideOf(to, columns) : after.ball;
  const ball = scored ? netBehind(to) : setback?.kind === "aim" ? missed : spotOf(setback?.at ?? to);
  // A goal's shifts are the walk back for the kickoff, and not the defenders' reactions.
  const actors = changed(scored ? before.actors : after.actors, kicker?.id, { pose: "kick", square: from });
  const flight: Scene = {
    actors: scored || setback?.kind === "save" ? changed(actors, keeper, { pose: "dive" }) : actors,
    ball,
    travel: 240 + effect.path.length * (isShot ? 45 : 65),
    lofted: effect.path.length > 2,
    noise: isShot ? "shot" : "kick",
  };

  if (!scored || !kicker) return [flight, after.callout ? after : { ...after, travel: STEP }];
  const celebration: Scene = {
    actors: before.actors.map((actor) => ({ ...actor, pose: actor.seat === kicker.seat ? "cheer" : "sad" })),
    ball,
    travel: 0,
    pause: 2200,
    moment: { kind: "goal", seat: kicker.seat },
    noise: "roar",
    reveals: true,
  };
  return [flight, celebration];
}

function penalty(before: Scene, { shifts: [ball, keeper], figures }: Effect): Scene[] {
  if (!ball?.to || !keeper?.to || keeper.seat === null) throw new Error("A penalty needs a shot and a dive.");
  const scored = figures.goal === 1;
  const moment: Moment = {
    kind: "penalty",
    taker: otherSeat(keeper.seat),
    shot: ball.to,
    dive: keeper.to,
    scored,
  };
  const still = { actors: before.actors, ball: before.ball, travel: 0, moment };
  return [
    { ...still, pause: 900, noise: "shot" },
    { ...still, pause: 1500, noise: scored ? "roar" : "groan", reveals: true },
  ];
}

/** `view` is the match after the event, or after later ones that came with it. */
export function scenesOf(before: Scene, { action, effect }: ActedEvent, view: PitchView): Scene[] {
  const { from, to } = readOrder(action ?? "");

  if (effect.kind === "penalty") return penalty(before, effect);
  if (effect.kind === "toss") {
    const moment: Moment = { kind: "toss", seat: effect.figures.winner === 0 ? 0 : 1 };
    return [
      { ...sceneOf(view), travel: 0, pause: 2300, moment, reveals: true },
      { ...sceneOf(view), travel: 0, noise: "whistle" },
    ];
  }
  if (from && to && (effect.kind === "pass" || effect.kind === "shoot"))
    return kick(before, effect, from, to, view.columns);
  if (from && to && (effect.kind === "move" || effect.kind === "dribble" || effect.kind === "tackle"))
    return run(before, effect, from, to);
  if (to && effect.kind === "push") return [result(before, effect, to)];
  return [{ ...shifted(before, effect), travel: 2 * STEP, reveals: true }];
}
