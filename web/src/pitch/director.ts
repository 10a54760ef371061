import { batch, signal } from "@preact/signals";
import type { Connection } from "../game/connection.ts";
import type { RoomEvent, Seat } from "../game/types.ts";
import { type Noise, type Scene, sceneOf, scenesOf } from "./scenes.ts";
import type { PitchState, PitchView } from "./types.ts";

export interface Remark {
  id: number;
  seat: Seat | null;
  text: string;
  /** A roll was made. */
  exciting: boolean;
}

export interface Crew {
  /** How many times faster than usual to play. */
  pace(): number;
  sound(noise: Noise): void;
  say(text: string): void;
}

/** Further behind the room than this, as after a lost connection, the replay is skipped. */
const LONGEST_BACKLOG = 12;

/** Plays the room's events as scenes, and holds back each result until it has been seen. */
export class Director {
  /** The match as far as it has been shown. */
  readonly shown;
  readonly scene;
  readonly remarks = signal<readonly Remark[]>([]);
  readonly playing = signal(false);
  private readonly backlog: { events: readonly RoomEvent[]; state: PitchState }[] = [];
  private stopped = false;

  constructor(
    private readonly connection: Connection<PitchView>,
    private readonly crew: Crew,
  ) {
    this.shown = signal(connection.state.peek());
    this.scene = signal<Scene>(sceneOf(this.shown.peek().view));
  }

  /** Returns how to stop. */
  start(): () => void {
    const stopListening = this.connection.subscribe((events, state) => {
      this.backlog.push({ events, state });
      if (!this.playing.peek()) void this.playBacklog();
    });
    // The state changes just before its events are told, so wait for them.
    const stopWatching = this.connection.state.subscribe(() => queueMicrotask(() => this.catchUp()));
    // Without it the commentary only starts later.
    this.recall().catch(() => undefined);
    return () => {
      this.stopped = true;
      stopListening();
      stopWatching();
    };
  }

  /** Nothing is being held back, so what is on the screen may be acted on. */
  get isCurrent(): boolean {
    return this.shown.value.last_event === this.connection.state.value.last_event && !this.scene.value.moment;
  }

  /** What was said before this screen was opened goes under what has been said since. */
  private async recall() {
    const { length } = this.shown.peek().log;
    if (length === 0) return;
    const { commentary } = await this.connection.story();
    const earlier = commentary
      .slice(0, length)
      .map(({ seat, text, rolled }, index) => ({ id: index - length, seat, text, exciting: rolled }));
    this.remarks.value = [...this.remarks.peek(), ...earlier.reverse()];
  }

  private catchUp() {
    const state = this.connection.state.peek();
    batch(() => {
      if (!this.playing.peek() || state.last_event === this.shown.peek().last_event) this.shown.value = state;
      if (!this.playing.peek()) this.scene.value = sceneOf(state.view);
    });
  }

  private async playBacklog() {
    const release = this.connection.hold();
    this.playing.value = true;
    try {
      for (let next = this.backlog.shift(); next && !this.stopped; next = this.backlog.shift()) {
        const lastOrder = next.events.findLast(({ kind }) => kind === "acted");
        for (const event of next.events) await this.play(event, next.state, event === lastOrder);
        this.shown.value = next.state;
        this.scene.value = sceneOf(next.state.view);
      }
    } finally {
      this.playing.value = false;
      this.catchUp();
      release();
    }
  }

  private async play(event: RoomEvent, state: PitchState, isLast: boolean) {
    if (event.kind === "previewed" || event.kind === "hinted") return;
    if (event.kind === "ended") this.crew.sound("whistle");
    if (event.kind !== "acted" || this.backlog.length > LONGEST_BACKLOG) return this.tell(event);

    let told = false;
    for (const scene of scenesOf(this.scene.peek(), event, state.view)) {
      if (this.stopped) return;
      const pace = this.crew.pace();
      batch(() => {
        this.scene.value = { ...scene, travel: scene.travel / pace };
        if (!scene.reveals || told) return;
        told = true;
        this.tell(event);
        if (isLast) this.shown.value = state;
      });
      if (scene.noise) this.crew.sound(scene.noise);
      await new Promise((resolve) => setTimeout(resolve, (scene.travel + (scene.pause ?? 0)) / pace));
    }
  }

  private tell(event: RoomEvent) {
    const earlier = this.remarks.peek();
    const exciting =
      event.kind === "acted" && (event.effect.risks.length > 0 || event.effect.kind === "penalty");
    const remark = { id: (earlier[0]?.id ?? 0) + 1, seat: event.seat, text: event.text, exciting };
    this.remarks.value = [remark, ...earlier];
    this.crew.say(event.text);
  }
}
