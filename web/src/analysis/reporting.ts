import { batch, signal } from "@preact/signals";
import { SIDE_NAMES, tagOf } from "./Players.tsx";
import { runAlone } from "./reviews.ts";
import { Task } from "./Task.tsx";
import type { ListedGame, PlayerReport, ReportedGame } from "./types.ts";

type Progress = { fraction: number } | { report: PlayerReport; game: ReportedGame };

const namesIn = (game: ListedGame) => SIDE_NAMES.flatMap((side) => tagOf(game, side) ?? []);

/** Each name with its number of games, the most frequent first. */
export function playersIn(games: readonly ListedGame[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const name of games.flatMap((game) => [...new Set(namesIn(game))]))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** A report on one player, which grows as each game is reviewed. */
export class Reporting {
  readonly task = new Task();
  readonly report = signal<PlayerReport | null>(null);
  readonly reviewed = signal<readonly ReportedGame[]>([]);
  /** The player's games, which the report names by their place here. */
  played: readonly ListedGame[] = [];

  constructor(readonly games: readonly ListedGame[]) {}

  start(player: string) {
    this.played = this.games.filter((game) => game.plies > 0 && namesIn(game).includes(player));
    const total = this.played.length;
    const pgn = this.played.map((game) => game.pgn).join("");

    void this.task.start(async (signal, onFraction) => {
      this.report.value = null;
      this.reviewed.value = [];
      const onProgress = (progress: Progress) => {
        const done = this.reviewed.peek().length;
        if ("fraction" in progress)
          return onFraction((done + progress.fraction) / total, `Game ${done + 1} of ${total}`);
        batch(() => {
          this.report.value = progress.report;
          this.reviewed.value = [...this.reviewed.peek(), progress.game];
        });
      };
      await runAlone("study_report", { pgn, player }, { signal, onProgress });
    });
  }
}
