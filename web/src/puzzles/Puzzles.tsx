/** The way in to every kind of puzzle. */
import { useMemo } from "preact/hooks";
import { Lazy } from "../app/Lazy.tsx";
import { Diagram } from "../board/Diagram.tsx";
import { settings } from "../storage/settings.ts";
import { Button, Card, Icon } from "../ui/index.ts";
import { downloadPuzzles, nextPuzzle, summary } from "./progress.ts";
import { days } from "./Result.tsx";
import "./puzzles.css";

const WEEK = [1, 2, 3, 4, 5, 6, 7];

function Hub() {
  const { daily, trainer, mistakes_due, themes } = summary();
  const today = useMemo(() => nextPuzzle("daily"), []);

  return (
    <div class="page">
      <div class="row">
        <h1 class="grow">Puzzles</h1>
        {!settings.value.kids && (
          <Button size="small" icon="upload" href="#/puzzles/file">
            From a file
          </Button>
        )}
      </div>
      <div class="puzzle-cards">
        <section class="card daily-card">
          {today && <Diagram fen={today.start} orientation={today.side} marks={today.boards[0]?.marks} />}
          <div class="stack">
            <h2>Daily puzzle</h2>
            <p>{today?.task}</p>
            <span
              class="difficulty"
              role="img"
              aria-label={`Difficulty ${daily.difficulty} of ${WEEK.length}`}
            >
              {WEEK.map((step) => (
                <i
                  key={step}
                  class={step <= daily.difficulty ? "reached" : undefined}
                  style={{ "--step": step }}
                />
              ))}
            </span>
            <p class="small">
              <span class="puzzle-figure">
                <Icon name="flame" filled={daily.solved} /> Streak {daily.streak}
              </span>{" "}
              {daily.best_streak > 0 && <span class="faint">Best: {days(daily.best_streak)}</span>}
            </p>
            <Button
              kind={daily.solved ? "plain" : "primary"}
              icon={daily.solved ? "check" : "play"}
              href="#/puzzles/daily"
            >
              {daily.solved ? "Solved" : "Solve it"}
            </Button>
          </div>
        </section>
        <Card title="Trainer" class="figure-card">
          <strong class="big-figure">{trainer.rating}</strong>
          <p class="faint small">
            {trainer.tried > 0
              ? `Your puzzle rating. ${trainer.solved} of ${trainer.tried} solved without help.`
              : "Your puzzle rating. The puzzles follow it as it moves."}
          </p>
          <Button kind="primary" icon="target" href="#/puzzles/trainer">
            Train
          </Button>
        </Card>
        {!settings.value.kids && (
          <Card title="Mistakes" class="figure-card">
            <strong class="big-figure">{mistakes_due}</strong>
            <p class="faint small">Due today, from the games that you have reviewed.</p>
            <Button
              kind={mistakes_due > 0 ? "primary" : "plain"}
              icon="retry"
              href={mistakes_due > 0 ? "#/puzzles/mistakes" : "#/analysis"}
            >
              {mistakes_due > 0 ? "Practise" : "Review"}
            </Button>
          </Card>
        )}
      </div>
      <section class="stack">
        <h2>Themes</h2>
        <div class="theme-tiles">
          {themes.map(({ name, title, idea }) => (
            <a key={name} href={`#/puzzles/trainer?theme=${name}`}>
              <strong>{title}</strong>
              <span class="faint">{idea}</span>
            </a>
          ))}
        </div>
      </section>
    </div>
  );
}

export default function Puzzles() {
  return <Lazy load={downloadPuzzles}>{() => <Hub />}</Lazy>;
}
