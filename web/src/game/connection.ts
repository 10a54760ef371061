import type { ReadonlySignal } from "@preact/signals";
import type { Command, PreviewedEvent, Refusal, RoomEvent, RoomState, Seat, Story, View } from "./types.ts";

/** A room's state, and the `performance.now()` at which its clocks were read. */
export type Snapshot<V extends View = View> = RoomState<V> & { readAt: number };

export type EventListener<V extends View = View> = (events: readonly RoomEvent[], state: Snapshot<V>) => void;

/** When a job began by `performance.now()`, and how many milliseconds it is likely to take. */
export type Pace = { since: number; expected: number };

/** Slow work that the person is waiting for. It has a pace once it is worth a progress bar. */
export type Activity =
  { kind: "thinking" | "hinting"; seat: Seat; pace?: Pace } | { kind: "failed"; text: string; retry(): void };

/** All that a game's screen knows of its game, whether the room is in this page or on a server. */
export interface Connection<V extends View = View> {
  /** Each person has a device, so an undo needs consent and the board never turns. */
  readonly isRemote: boolean;
  /** At one device, the viewer of a game between two people is whoever is to act. */
  readonly state: ReadonlySignal<Snapshot<V>>;
  readonly activity: ReadonlySignal<Activity | null>;

  /** Hears of what each command or tick did, with the state after it. Returns how to stop. */
  subscribe(listener: EventListener<V>): () => void;
  /** Null if the command was carried out. */
  send(command: Command): Promise<Refusal | null>;
  preview(text: string): Promise<PreviewedEvent | Refusal>;
  /** The hint appears in the state. */
  hint(): Promise<Refusal | null>;
  cancelHint?(): void;
  /** Ends the bot's search, and has it answer from a very short one. */
  hurryBot?(): void;
  story(): Promise<Story>;
  /** The board after the log's first `length` actions; null if that is not known. */
  viewAt(length: number): V | null;
  /** Keeps a local bot from acting, as during an animation, until the result is called. */
  hold(): () => void;
  close(): void;
}

export const isRefusal = (answer: object): answer is Refusal => "code" in answer;
