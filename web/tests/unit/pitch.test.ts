import { signal } from "@preact/signals";
import { afterEach, describe, expect, test, vi } from "vitest";
import type { Connection, EventListener } from "../../src/game/connection.ts";
import type { MatchRequest, PreviewedEvent, Refusal, RoomEvent } from "../../src/game/types.ts";
import { cameraFor, linesOf, project, spotAt, squareOf } from "../../src/pitch/camera.ts";
import { Director } from "../../src/pitch/director.ts";
import { lessonFor } from "../../src/pitch/lessons.ts";
import { percent } from "../../src/pitch/orders.ts";
import { sceneOf, scenesOf } from "../../src/pitch/scenes.ts";
import { Touchline } from "../../src/pitch/touchline.ts";
import type { PitchState, PitchView } from "../../src/pitch/types.ts";
import { instance, newMatch } from "../luft.ts";

const IN_FRONT_OF_GOAL = "Ke1 Se14 Mc8 Wh9 ka15 ba13 mb9 ball=e14";

/** A real room between two people, with no worker or clock. */
function connect(request: Partial<MatchRequest>, isRemote = false) {
  type Update = { room: number; state: PitchState; events: RoomEvent[]; refusal?: Refusal };
  const match = newMatch({ variant: "futchess", two_players: true, seed: 1, ...request });
  const { room, state: first } = instance.call<Update>("room_open", { match });
  const state = signal(first);
  const listeners = new Set<EventListener<PitchView>>();
  const holds = { open: 0 };
  const command = (name: string, text?: string) => {
    const update = instance.call<Update>("room_command", { room, name, text });
    state.value = update.state;
    for (const listener of listeners) listener(update.events, update.state);
    return update;
  };
  const connection: Connection<PitchView> = {
    isRemote,
    state,
    activity: signal(null),
    subscribe: (listener) => listeners.add(listener) && (() => listeners.delete(listener)),
    send: async (sent) => command(sent.name, "text" in sent ? sent.text : undefined).refusal ?? null,
    async preview(text) {
      const { refusal, events } = command("preview", text);
      return refusal ?? (events[0] as PreviewedEvent);
    },
    hint: async () => null,
    story: async () => instance.call("room_story", { room }),
    viewAt: () => null,
    hold() {
      holds.open++;
      return () => holds.open--;
    },
    close() {},
  };
  return { connection, command, holds, log: () => state.value.log.map(({ action }) => action) };
}

afterEach(() => vi.useRealTimers());

describe("the camera", () => {
  const pitch = { columns: 9, rows: 15, depth: 15 };

  test.each([
    [0, false, "a15"],
    [1, false, "i1"],
    [0, true, "a1"],
    [1, true, "i15"],
  ] as const)(
    "for seat %i, sideways %s, has %s at the top left and finds every square",
    (seat, sideways, corner) => {
      const camera = cameraFor({ ...pitch, seat, sideways });
      const squares = linesOf(camera).flat();
      const points = squares.map((square) => project(camera, square));

      expect(squares[0]).toBe(corner);
      expect(points).toEqual(points.toSorted((a, b) => a.y - b.y || a.x - b.x));
      expect(points.map(({ x, y }) => squareOf(spotAt(camera, { x: x + 35, y: y - 35 })))).toEqual(squares);
    },
  );
});

test("a chance that is not certain never reads as certain", () => {
  expect([0.001, 0.456, 0.999, 1].map(percent)).toEqual(["1%", "46%", "99%", "100%"]);
});

test("in random matches, each order's last scene is the position that the rules give", () => {
  const seen = new Set<string>();
  let random = 1;
  const pick = <T>(items: readonly T[]) => {
    random = (random * 48271) % 2147483647;
    return items[random % items.length] as T;
  };
  const standing = ({ actors, ball }: ReturnType<typeof sceneOf>) => [
    ball,
    ...actors.map(({ square }) => square),
  ];

  for (const seed of [1, 2, 3]) {
    const { connection, command } = connect({ seed });
    command("act", "lineup attack");
    command("act", "lineup balanced");
    while (connection.state.value.view.period === "play") {
      const { actions, view } = connection.state.value;
      const verb = pick([...new Set(actions.map((action) => action.split(" ")[0]))]);
      const collection = actions.find((action) =>
        new RegExp(`^move .* ${view.marks.ball?.[0]}$`).test(action),
      );
      const { events, state } = command(
        "act",
        collection ?? pick(actions.filter((action) => action.startsWith(`${verb}`))),
      );
      const [event] = events;
      if (event?.kind !== "acted") throw new Error("A listed order was not carried out.");
      const scenes = scenesOf(sceneOf(view), event, state.view);
      const last = scenes.at(-1);

      seen.add(`${event.effect.kind}${event.effect.risks.some(({ happened }) => happened) ? " lost" : ""}`);
      expect(scenes.some(({ reveals }) => reveals)).toBe(true);
      if (event.effect.figures.goal) expect(last?.moment).toEqual({ kind: "goal", seat: event.seat });
      else expect(last && standing(last), event.text).toEqual(standing(sceneOf(state.view)));
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "move",
      "pass",
      "pass lost",
      "dribble",
      "shoot lost",
      "push",
      "tackle lost",
      "end",
    ]),
  );
}, 60_000);

test("the score, the commentary and the bot wait for the ball to arrive", async () => {
  vi.useFakeTimers();
  const { connection, command, holds } = connect({ position: IN_FRONT_OF_GOAL });
  const director = new Director(connection, { pace: () => 1, sound() {}, say() {} });
  director.start();

  command("act", "shoot e15");
  await vi.advanceTimersByTimeAsync(100);
  expect(connection.state.value.view.goals).toEqual([1, 0]);
  expect([director.shown.value.view.goals, director.remarks.value, director.isCurrent]).toEqual([
    [0, 0],
    [],
    false,
  ]);
  expect(holds.open).toBe(1);

  await vi.runAllTimersAsync();
  expect(director.shown.value.view.goals).toEqual([1, 0]);
  expect(director.remarks.value[0]?.text).toContain("GOAL!");
  expect([director.isCurrent, holds.open]).toEqual([true, 0]);
});

test("the far half of the pitch has the attacked goal at its top", () => {
  const camera = cameraFor({ columns: 9, rows: 15, depth: 8, seat: 0, sideways: false, isFarEnd: true });
  const lines = linesOf(camera);
  expect([lines[0]?.[0], lines.at(-1)?.at(-1)]).toEqual(["a15", "i8"]);
  expect(project(camera, "i8").y).toBe(camera.height - 50);
});

test("a screen that opens in mid-match has the commentary of one that watched", async () => {
  vi.useFakeTimers();
  const { connection, command } = connect({ position: IN_FRONT_OF_GOAL });
  const [early, late] = ["shoot e15", "end"].map((order) => {
    const director = new Director(connection, { pace: () => 1, sound() {}, say() {} });
    director.start();
    command("act", order);
    return director;
  });
  await vi.runAllTimersAsync();
  const said = (director?: Director) => director?.remarks.value.map(({ id, ...remark }) => remark);
  expect(said(late)).toHaveLength(2);
  expect(said(late)).toEqual(said(early));
});

describe("the touchline", () => {
  function begin() {
    const room = connect({ position: IN_FRONT_OF_GOAL });
    const touchline = new Touchline(room.connection, { say() {}, onGiven() {} });
    room.connection.subscribe((events) => events.map((event) => touchline.follow(event)));
    return { ...room, touchline };
  }

  test("previews on the second tap, and gives the order on the third", async () => {
    const { touchline, log } = begin();
    await touchline.tap("c8");
    await touchline.tap("d10");
    expect([touchline.proposal.value?.order.text, log()]).toEqual(["move c8 d10", []]);
    await touchline.tap("d10");
    expect(log()).toEqual(["move c8 d10"]);
  });

  test("makes a dragged run at once, but asks before a dragged pass", async () => {
    const { touchline, log } = begin();
    await touchline.drop("c8", "c10");
    await touchline.drop("e14", "h9");
    expect([touchline.proposal.value?.order.text, log()]).toEqual(["pass e14 h9", ["move c8 c10"]]);
  });

  test("offers a pass in place of a dribble", async () => {
    const { touchline } = begin();
    await touchline.propose("e14 f14");
    const order = touchline.proposal.value?.order;
    expect([order?.verb, order && touchline.alternatives(order).map(({ verb }) => verb)]).toEqual([
      "dribble",
      ["pass"],
    ]);
  });

  test("asks a server only about the square on which the pointer rests", async () => {
    vi.useFakeTimers();
    const { connection } = connect({ position: IN_FRONT_OF_GOAL }, true);
    const preview = vi.spyOn(connection, "preview");
    const touchline = new Touchline(connection, { say() {}, onGiven() {} });
    touchline.select("c8");
    for (const square of ["c9", "d9", "d10"]) void touchline.point(square);
    await vi.runAllTimersAsync();
    expect(preview.mock.calls).toEqual([["c8 d10"]]);
  });

  test("says why an order is refused", async () => {
    const { touchline } = begin();
    await touchline.propose("pass e1");
    expect(touchline.proposal.value).toBeNull();
    expect(touchline.refusal.value).toMatch(/8/);
  });

  test("keeps a hint's plan while it is followed, and no longer", async () => {
    const { touchline } = begin();
    const step = (from: string, to: string) => ({ kind: "move", seat: 0 as const, symbol: "M", from, to });
    touchline.plan.value = [step("c8", "c10"), step("h9", "h11")];
    await touchline.give("move c8 c10");
    expect(touchline.plan.value).toEqual([step("h9", "h11")]);
    await touchline.give("move h9 g9");
    expect(touchline.plan.value).toEqual([]);
  });
});

test("a lesson comes when it can be tried, and only once", () => {
  const withBall = connect({ position: IN_FRONT_OF_GOAL }).connection.state.value;
  const loose = connect({ position: "Ke1 Se8 ke15 ball=e9" }).connection.state.value;

  expect(lessonFor(withBall, [])?.name).toBe("pass");
  expect(lessonFor(withBall, ["pass", "move", "dribble"])?.name).toBe("shoot");
  expect(lessonFor(loose, [])?.name).toBe("collect");
  expect(lessonFor(loose, ["collect", "move", "end"])).toBeUndefined();
});
