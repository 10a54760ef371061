import { batch, signal } from "@preact/signals";
import { errorWords } from "../app/errors.ts";
import { playSound } from "../game/sounds.ts";
import { isCancellation, type Lane } from "../wasm/lane.ts";
import { luft } from "../wasm/luft.ts";
import type { Attempt, Hint, Solving } from "./types.ts";

type Tried = Solving & { attempt: Attempt };

/** A move is seen before its reply, and a wrong one before it goes back. */
const REPLY_DELAY = 450;
const WRONG_DELAY = 900;

const sleep = (duration: number) => new Promise((resolve) => setTimeout(resolve, duration));

/** One puzzle on the board: tries, hints, and stepping through the solution. */
export class Solver {
  readonly solving;
  /** How many of the moves are on the board. */
  readonly shown;
  readonly attempt = signal<Attempt | null>(null);
  readonly hint = signal<Hint | null>(null);
  /** A move is being judged or shown. */
  readonly phase = signal<"ready" | "judging" | "showing">("ready");
  readonly #closing = new AbortController();

  constructor(
    first: Solving,
    private readonly lane: Lane,
    private readonly onChange: (solving: Solving) => void,
  ) {
    this.solving = signal(first);
    this.shown = signal(first.ply);
  }

  close() {
    this.#closing.abort();
  }

  /** Resolves when the board should stop showing the move as tried. */
  async move(text: string): Promise<boolean> {
    if (this.phase.peek() !== "ready") return false;
    this.phase.value = "judging";
    try {
      const tried = await this.#judge(text);
      await this.#show(tried);
      return tried.attempt.verdict !== "refused";
    } catch (error) {
      if (!isCancellation(error))
        this.attempt.value = { verdict: "refused", move: null, reply: null, text: errorWords(error) };
      return false;
    } finally {
      this.phase.value = "ready";
    }
  }

  askForHint() {
    const hinted = luft<Solving & { hint: Hint }>("practice_hint", { solving: this.solving.peek().solving });
    batch(() => {
      this.hint.value = hinted.hint;
      this.attempt.value = null;
      this.#accept(hinted);
    });
  }

  async reveal() {
    batch(() => {
      this.hint.value = null;
      this.attempt.value = null;
      this.phase.value = "showing";
      this.#accept(luft<Solving>("practice_reveal", { solving: this.solving.peek().solving }));
    });
    await this.#playOut(2 * REPLY_DELAY);
    this.phase.value = "ready";
  }

  step(by: number) {
    this.shown.value = Math.max(0, Math.min(this.solving.peek().ply, this.shown.peek() + by));
  }

  async #judge(text: string): Promise<Tried> {
    const args = { solving: this.solving.peek().solving, text };
    const quick = luft<Tried | { needs_search: true }>("practice_try", args);
    if ("attempt" in quick) return quick;
    return this.lane.run<Tried>(
      "practice_try",
      { ...args, may_search: true },
      { signal: this.#closing.signal },
    );
  }

  async #show(tried: Tried) {
    const { verdict } = tried.attempt;
    batch(() => {
      this.attempt.value = tried.attempt;
      this.phase.value = "showing";
      if (verdict === "right" || verdict === "solved") this.hint.value = null;
      if (verdict !== "refused") this.#accept(tried);
    });
    if (verdict === "refused" || verdict === "wrong") playSound("refused");
    if (verdict === "wrong") await sleep(WRONG_DELAY);
    await this.#playOut(REPLY_DELAY);
    if (verdict === "solved") playSound("win");
  }

  async #playOut(delay: number) {
    const { ply } = this.solving.peek();
    for (let next = this.shown.peek() + 1; next <= ply && !this.#closing.signal.aborted; next++) {
      this.shown.value = next;
      playSound("move");
      if (next < ply) await sleep(delay);
    }
  }

  #accept(solving: Solving) {
    this.solving.value = solving;
    this.onChange(solving);
  }
}
