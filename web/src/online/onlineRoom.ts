/** A game on the server, as a `Connection`. */
import { batch, computed, signal } from "@preact/signals";
import type { Connection, EventListener } from "../game/connection.ts";
import type { Command, PreviewedEvent, Refusal, RoomEvent, Square, Story, View } from "../game/types.ts";
import { fetchStory } from "./api.ts";
import { EarlierViews } from "./earlierViews.ts";
import { Line } from "./line.ts";
import type { Answer, Game, Message } from "./types.ts";

export type LiveGame = Game & { readAt: number };
export type OnlineCommand = "abort" | "claim" | "rematch" | "decline";

interface Pending {
  message: object;
  turn: number;
  settle(answer: Answer): void;
}

const refusalIn = (answer: Answer): Refusal | null =>
  answer.type === "refused" ? { code: answer.error, text: answer.text } : null;

export class OnlineRoom implements Connection {
  readonly isRemote = true;
  readonly activity = signal(null);
  /** Null until the first snapshot. `state` may be read only after that. */
  readonly game = signal<LiveGame | null>(null);
  readonly isCut = signal(false);
  readonly trouble = signal<string | null>(null);
  /** Its two squares, or none. */
  private readonly premove = signal<readonly Square[]>([]);
  readonly state = computed((): LiveGame => {
    const game = this.game.value as LiveGame;
    const path = this.premove.value;
    return path.length === 0
      ? game
      : { ...game, view: { ...game.view, marks: { ...game.view.marks, path } } };
  });

  private readonly id: string;
  private readonly line: Line;
  private readonly earlier = new EarlierViews();
  private readonly listeners = new Set<EventListener>();
  private readonly pending = new Map<number, Pending>();
  private readonly keyPrefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  private lastRef = 0;
  private isInStep = false;

  constructor(id: string) {
    this.id = id;
    this.line = new Line({ hear: (message) => this.hear(message), onCut: () => this.fallBehind() });
  }

  subscribe(listener: EventListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async send(command: Command | { name: OnlineCommand }): Promise<Refusal | null> {
    const fields = command.name === "act" ? { action: command.text, promotions: command.promotions } : {};
    return refusalIn(await this.ask({ command: command.name, ...fields }));
  }

  async preview(text: string): Promise<PreviewedEvent | Refusal> {
    const answer = await this.ask({ command: "preview", action: text });
    const event =
      answer.type === "done" ? answer.events.find((each) => each.kind === "previewed") : undefined;
    return event ?? refusalIn(answer) ?? { code: "stale", text: "The game has moved on." };
  }

  async hint(): Promise<Refusal> {
    return { code: "no-hints", text: "There are no hints in online games." };
  }

  story(): Promise<Story> {
    return fetchStory(this.id);
  }

  setPremove(squares: readonly Square[]): void {
    if (squares.length > 0 || this.premove.peek().length > 0) this.premove.value = squares;
  }

  viewAt(length: number): View | null {
    return this.earlier.at(this.state.peek(), length);
  }

  /** The server waits for nobody's animation. */
  hold(): () => void {
    return () => {};
  }

  close(): void {
    this.line.close();
    this.earlier.close();
  }

  private ask(fields: object): Promise<Answer> {
    const ref = ++this.lastRef;
    const message = { ...fields, game: this.id, ref, key: `${this.keyPrefix}-${ref}` };
    if (this.isInStep) this.line.send(message);
    return new Promise((settle) => this.pending.set(ref, { message, turn: this.state.peek().turn, settle }));
  }

  private fallBehind() {
    this.isInStep = false;
    this.isCut.value = true;
  }

  private watch() {
    this.isInStep = false;
    this.line.send({ command: "watch", game: this.id });
  }

  private hear(message: Message) {
    if (message.type === "hello" || (message.type === "pong" && !this.isInStep && !this.trouble.peek()))
      this.watch();
    else if (message.type === "game") this.takeSnapshot(message.game);
    else if (message.type === "update") this.takeUpdate(message.game, message.events);
    else if (message.type === "done" || message.type === "refused") this.takeAnswer(message);
  }

  private takeAnswer(answer: Answer) {
    if (answer.ref !== undefined) {
      this.pending.get(answer.ref)?.settle(answer);
      this.pending.delete(answer.ref);
    } else if (answer.type === "refused" && answer.error === "no-such-game") this.trouble.value = answer.text;
    else this.fallBehind();
  }

  private takeSnapshot(game: Game) {
    const known = this.game.peek();
    const { outcome, last_event: number, log } = game;
    const missedEnd: RoomEvent[] =
      outcome && known && !known.outcome
        ? [{ kind: "ended", number, seat: outcome.winner, text: outcome.text, length: log.length }]
        : [];
    const wasInStep = this.isInStep;

    this.isInStep = true;
    if (known?.last_event !== number) this.earlier.forget();
    this.show(game, missedEnd);
    // Its key keeps a command from counting twice. One that was meant for an earlier turn is dropped.
    for (const [ref, { message, turn }] of wasInStep ? [] : this.pending) {
      if (turn === game.turn) this.line.send(message);
      else this.takeAnswer({ type: "done", ref, events: [] });
    }
    this.playPremove(game);
  }

  private takeUpdate(game: Game, events: RoomEvent[]) {
    const known = this.game.peek();
    if (!known || !this.isInStep) return;
    if (game.last_event !== known.last_event + events.length) {
      this.watch();
      return;
    }
    if (events.some(({ kind }) => kind === "undone")) {
      this.earlier.forget();
      this.premove.value = [];
    }
    this.show({ ...game, log: [...known.log.slice(0, game.log_start), ...game.log] }, events);
    this.playPremove(game);
  }

  private show(game: Game, events: RoomEvent[]) {
    const state = { ...game, readAt: performance.now() };
    this.earlier.note(game);
    batch(() => {
      this.game.value = state;
      this.isCut.value = false;
    });
    for (const listener of this.listeners) listener(events, state);
  }

  /** One that the position no longer allows is dropped. */
  private playPremove({ seat, awaited, targets, outcome }: Game) {
    const [from, to] = this.premove.peek();
    if (from === undefined || !(outcome || (seat !== null && awaited.includes(seat)))) return;

    const ways = targets.filter((target) => target[0] === from && target[1] === to).length;
    this.premove.value = [];
    if (ways > 0) void this.send({ name: "act", text: `${from}${to}${ways > 1 ? "q" : ""}` });
  }
}
