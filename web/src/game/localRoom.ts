/** A room in this page, with its bot and hints in a worker. */
import { batch, type Signal, signal } from "@preact/signals";
import { errorWords } from "../app/errors.ts";
import { downloadProgress } from "../wasm/downloads.ts";
import type { Arguments } from "../wasm/instance.ts";
import { isCancellation, Lane } from "../wasm/lane.ts";
import { luft } from "../wasm/luft.ts";
import type { Activity, Connection, EventListener, Snapshot } from "./connection.ts";
import {
  type Command,
  otherSeat,
  type PreviewedEvent,
  type Refusal,
  type RoomEvent,
  type RoomState,
  type Seat,
  type Story,
  type View,
} from "./types.ts";

/** `Job` in play/job.h, and how long after the last action its answer should be shown. */
type Job = { kind: number; seat: Seat; revision: number; time_left: number; pause: number };

interface Update {
  events: RoomEvent[];
  state: RoomState;
  match: string;
  refusal?: Refusal;
  deadline?: number;
  job?: Job;
}

/** A bot that answers sooner gets no progress bar. */
const LONG_THOUGHT = 1000;
/** Searches tell nobody how far they are, so each is expected to take as long as the longest so far, or this. */
const USUAL_DURATIONS = { thinking: 4000, hinting: 1500 };
/** Any more was spent on a download. */
const LONGEST_SEARCH = 10_000;
/** The clock that a hurried bot is told it has. */
const HURRIED_CLOCK = 1500;

const sleep = (duration: number) => new Promise((resolve) => setTimeout(resolve, duration));
const snapshot = (state: RoomState): Snapshot => ({ ...state, readAt: performance.now() });
const changesGame = ({ kind }: RoomEvent) => kind === "acted" || kind === "undone" || kind === "ended";

export class LocalRoom implements Connection {
  readonly isRemote = false;
  readonly state: Signal<Snapshot>;
  readonly activity = signal<Activity | null>(null);

  private readonly lane = new Lane();
  private readonly listeners = new Set<EventListener>();
  private readonly holds = new Set<Promise<void>>();
  private readonly closing = new AbortController();
  private readonly stopWatchingDownloads: () => void;
  private room: number;
  private match: string;
  private running: { job: Job; cancel: AbortController } | null = null;
  private readonly longest = { ...USUAL_DURATIONS };
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The clocks stand during a hint, while a bot's files are on their way, and while another tab has the game. */
  private stoppedAt: number | null = null;
  private stoppedFor = 0;
  private isFollowing = false;

  /** `onChange` gets the match's text whenever that changes. Throws a `LuftError` for a damaged match. */
  constructor(
    match: string,
    private readonly onChange: (match: string, state: RoomState) => void = () => {},
  ) {
    const opened = luft<Update & { room: number }>("room_open", { match, now: this.now() });
    this.room = opened.room;
    this.match = opened.match;
    this.state = signal(snapshot(opened.state));
    this.prepareBot();
    this.apply(opened);
    this.stopWatchingDownloads = downloadProgress.subscribe(() => queueMicrotask(() => this.setClocks()));
  }

  subscribe(listener: EventListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async send(command: Command): Promise<Refusal | null> {
    this.lead();
    const { refusal, state } = this.update("room_command", command);
    // Two people at one device have agreed before the offer is sent.
    if (state.draw_offered_by !== null && state.players.every(({ bot }) => !bot)) {
      this.update("room_command", { name: "draw", seat: otherSeat(state.draw_offered_by) });
    }
    return refusal ?? null;
  }

  async preview(text: string): Promise<PreviewedEvent | Refusal> {
    const { refusal, events } = this.update("room_command", { name: "preview", text });
    return refusal ?? (events.find(({ kind }) => kind === "previewed") as PreviewedEvent);
  }

  async hint(): Promise<Refusal | null> {
    this.lead();
    const { job, refusal } = luft<Pick<Update, "job" | "refusal">>("room_hint_job", { room: this.room });
    if (job && !this.running) await this.run(job, "hinting");
    return refusal ?? null;
  }

  cancelHint(): void {
    if (this.activity.peek()?.kind === "hinting") this.cancelJob();
  }

  hurryBot(): void {
    const job = this.running?.job;
    if (!job || this.activity.peek()?.kind !== "thinking") return;
    this.cancelJob();
    void this.run({ ...job, time_left: Math.min(job.time_left || HURRIED_CLOCK, HURRIED_CLOCK) }, "thinking");
  }

  async story(): Promise<Story> {
    return luft<Story>("room_story", { room: this.room });
  }

  viewAt(length: number): View {
    return luft<View>("room_view_at", { room: this.room, length });
  }

  hold(): () => void {
    let release = () => {};
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.holds.add(held);
    return () => {
      this.holds.delete(held);
      release();
    };
  }

  /** Shows the game as another tab has left it, and leaves its bot and clocks to that tab. */
  follow(match: string): void {
    const opened = luft<Update & { room: number }>("room_open", { match, now: this.now() });
    this.cancelJob();
    luft("room_close", { room: this.room });
    this.room = opened.room;
    this.match = opened.match;
    this.isFollowing = true;
    this.stoppedAt ??= performance.now();
    this.apply(opened);
  }

  /** Takes the game over from another tab. */
  lead(): void {
    this.isFollowing = false;
    this.setClocks();
  }

  /** Charges the clocks up to now, so that the saved game has them. */
  tick(): void {
    if (!this.isFollowing && !this.isClosed) this.update("room_tick");
  }

  close(): void {
    if (this.isClosed) return;
    this.tick();
    this.closing.abort();
    this.stopWatchingDownloads();
    this.cancelJob();
    clearTimeout(this.timer);
    this.lane.close();
    luft("room_close", { room: this.room });
  }

  private get isClosed(): boolean {
    return this.closing.signal.aborted;
  }

  private now(): number {
    return Math.floor((this.stoppedAt ?? performance.now()) - this.stoppedFor);
  }

  private setClocks(): void {
    const doing = this.activity.peek()?.kind;
    const isHeldUp = doing === "thinking" ? downloadProgress.peek() !== null : doing !== undefined;
    const shouldStand = this.isFollowing || isHeldUp;

    if (this.isClosed || shouldStand === (this.stoppedAt !== null)) return;
    this.stoppedFor += performance.now() - (this.stoppedAt ?? performance.now());
    this.stoppedAt = shouldStand ? performance.now() : null;
    this.tick();
  }

  private update(call: string, args: Arguments = {}): Update {
    if (this.isClosed) {
      const refusal = { code: "stale", text: "This game has been closed." };
      return { events: [], state: this.state.peek(), match: this.match, refusal };
    }
    const update = luft<Update>(call, { ...args, room: this.room, now: this.now() });
    this.apply(update);
    return update;
  }

  private apply({ events, state, match, deadline, job }: Update): void {
    const stands = this.stoppedAt !== null;
    const shown = snapshot(stands && !this.isFollowing ? { ...state, time_left: [null, null] } : state);

    clearTimeout(this.timer);
    if (deadline !== undefined && !stands)
      this.timer = setTimeout(() => this.tick(), deadline - this.now() + 1);
    if (match !== this.match) {
      this.match = match;
      this.onChange(match, state);
    }
    batch(() => {
      this.state.value = shown;
      if (events.some(changesGame) || (job && this.running && job.kind !== this.running.job.kind))
        this.cancelJob();
      if (events.length > 0) for (const listener of [...this.listeners]) listener(events, shown);
    });
    if (job && !this.activity.peek() && !this.isFollowing) void this.run(job, "thinking");
  }

  private cancelJob(): void {
    this.running?.cancel.abort();
    this.running = null;
    this.activity.value = null;
    queueMicrotask(() => this.setClocks());
  }

  private async run(job: Job, kind: "thinking" | "hinting"): Promise<void> {
    const cancel = new AbortController();
    const { signal } = cancel;

    this.running = { job, cancel };
    this.activity.value = { kind, seat: job.seat };
    queueMicrotask(() => this.setClocks());
    try {
      const pause = Math.min(job.pause, job.time_left > 0 ? job.time_left / 30 : job.pause);
      const [answer] = await Promise.all([this.search(job, kind, signal), sleep(pause)]);
      while (kind === "thinking" && this.holds.size > 0) await Promise.all(this.holds);
      signal.throwIfAborted();
      this.cancelJob();
      this.update("room_answer", { answer, seat: job.seat });
    } catch (error) {
      if (isCancellation(error) || signal.aborted) return;
      const retry = () => {
        this.cancelJob();
        void (kind === "hinting" ? this.hint() : this.tick());
      };
      this.running = null;
      this.activity.value = { kind: "failed", text: errorWords(error), retry };
      this.setClocks();
    }
  }

  private async search(job: Job, kind: "thinking" | "hinting", signal: AbortSignal): Promise<string> {
    const pace = { since: performance.now(), expected: this.longest[kind] };
    const showPace = () => {
      if (!signal.aborted) this.activity.value = { kind, seat: job.seat, pace };
    };
    const timer = setTimeout(showPace, kind === "hinting" ? 0 : LONG_THOUGHT);
    try {
      const { answer } = await this.lane.run<{ answer: string }>(
        "job_run",
        { ...job, match: this.match },
        { signal },
      );
      this.longest[kind] = Math.min(LONGEST_SEARCH, Math.max(pace.expected, performance.now() - pace.since));
      return answer;
    } finally {
      clearTimeout(timer);
    }
  }

  private prepareBot(): void {
    const { players, outcome } = this.state.peek();
    const seat = players.findIndex(({ bot }) => bot !== null);

    if (seat < 0 || outcome) return;
    // If this fails, so does the bot's first job, which says why.
    this.lane
      .run("bot_prepare", { match: this.match, seat }, { signal: this.closing.signal })
      .catch(() => undefined);
  }
}
