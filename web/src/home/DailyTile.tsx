import { useEffect, useState } from "preact/hooks";
import { Diagram } from "../board/Diagram.tsx";
import type { Solving, Summary } from "../puzzles/types.ts";
import { Icon } from "../ui/index.ts";
import { arrivals, isAtHand, PUZZLE_FILE } from "../wasm/downloads.ts";
import { loadLuft } from "../wasm/luft.ts";

type Today = Summary["daily"] & { puzzle: Solving | null };

const EMPTY_BOARD = "8/8/8/8/8/8/8/8";

/** Home fetches nothing for this, since a first game should have the connection. */
async function todayIfAtHand(): Promise<Today | null> {
  if (!(await isAtHand(PUZZLE_FILE))) return null;
  const [{ downloadPuzzles, nextPuzzle, summary }] = await Promise.all([
    import("../puzzles/progress.ts"),
    loadLuft(),
  ]);
  await downloadPuzzles();
  return { ...summary().daily, puzzle: nextPuzzle("daily") };
}

export function DailyTile() {
  const [today, setToday] = useState<Today | null>(null);
  const puzzle = today?.puzzle;

  useEffect(() => {
    // The puzzle's own screen says what is wrong.
    if (!today) todayIfAtHand().then(setToday, () => undefined);
  }, [arrivals.value]);

  return (
    <a class="daily-tile" href="#/puzzles/daily">
      <div class="daily-picture">
        <Diagram fen={puzzle?.start ?? EMPTY_BOARD} orientation={puzzle?.side} />
        {!puzzle && <Icon name="help" />}
      </div>
      <div class="daily-words">
        <h2>Daily puzzle</h2>
        <p class="faint small">
          {today?.solved ? "Solved. A new one comes tomorrow." : (puzzle?.task ?? "A new one every day")}
        </p>
        {today && today.streak > 0 && (
          <span class="puzzle-figure">
            <Icon name="flame" filled={today.solved} /> Streak {today.streak}
          </span>
        )}
      </div>
    </a>
  );
}
