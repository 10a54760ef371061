/** The engine's lines for the position in view, growing deeper while it stays there. */
import { signal } from "@preact/signals";
import { errorWords } from "../app/errors.ts";
import { preferences } from "../storage/preferences.ts";
import { Lane } from "../wasm/lane.ts";
import type { Search } from "./types.ts";

export const engineSettings = preferences("analysis-engine", { on: true, lines: 3, arrows: true });

// Only ending its worker can interrupt a search, so it runs in short slices that share one hash table.
const FIRST_SLICE = 70;
const LONGEST_SLICE = 400;
const SLICES = 24;
// Words that changed with every slice could not be read.
const EXPLAINED_AFRESH = new Set([3, 10, SLICES - 1]);

export interface Place {
  pgn: string;
  node: number;
}

export class LiveAnalysis {
  readonly search = signal<Search | null>(null);
  readonly state = signal<"searching" | "resting" | { problem: string }>("resting");
  readonly #lane = new Lane();
  #run = 0;
  /** Places that are left quickly never reach the worker. */
  #slice: Promise<unknown> = Promise.resolve();

  start(place: Place, lines: number) {
    this.search.value = null;
    void this.deepen(place, lines);
  }

  stop() {
    this.#run++;
    this.search.value = null;
    this.state.value = "resting";
  }

  close() {
    this.stop();
    this.#lane.close();
  }

  async deepen(place: Place, lines: number) {
    const run = ++this.#run;
    this.state.value = "searching";
    try {
      await this.#slice;
      for (let slice = 0; slice < SLICES && run === this.#run; slice++) {
        const shown = this.search.peek();
        const asked = this.#lane.run<Search>("study_search", {
          ...place,
          lines,
          time: Math.min(LONGEST_SLICE, FIRST_SLICE * 2 ** slice),
          explained: EXPLAINED_AFRESH.has(slice) ? "" : shown?.lines[0]?.moves[0]?.san,
        });
        this.#slice = asked.catch(() => undefined);
        const found = await asked;
        if (run === this.#run && found.depth >= (shown?.depth ?? 0))
          this.search.value = { why: shown?.why, ...found };
      }
      if (run === this.#run) this.state.value = "resting";
    } catch (error) {
      if (run === this.#run) this.state.value = { problem: errorWords(error) };
    }
  }
}
