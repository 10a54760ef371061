/** What one player's games have in common, and what to practise. */
import { useSignal } from "@preact/signals";
import { asSentence } from "../app/errors.ts";
import { navigate } from "../app/router.ts";
import { Diagram } from "../board/Diagram.tsx";
import type { Seat } from "../game/types.ts";
import { addMistakes } from "../puzzles/progress.ts";
import { Button, Card } from "../ui/index.ts";
import { describeGame } from "./OpenDialog.tsx";
import { playerName } from "./Players.tsx";
import { playersIn, type Reporting } from "./reporting.ts";
import { TaskView } from "./Task.tsx";
import type { PlayerReport, RecurringMistake, Results } from "./types.ts";

interface ReportProps {
  reporting: Reporting;
  onShow(pgn: string, ply: number, orientation: Seat): void;
  onClose(): void;
}

const SHOWN_OPENINGS = 8;
const percent = (accuracy: number | null) => (accuracy === null ? "–" : `${accuracy}%`);

function ResultsTable({ heading, rows }: { heading: string; rows: readonly (readonly [string, Results])[] }) {
  return (
    <table class="report-table">
      <thead>
        <tr>
          <th>{heading}</th>
          <th>Won, drawn, lost</th>
          <th>Accuracy</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, { wins, draws, losses, accuracy }]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              <span class="results-bar" role="img" aria-label={`${wins} won, ${draws} drawn, ${losses} lost`}>
                {Object.entries({ W: wins, D: draws, L: losses }).map(
                  ([letter, count]) =>
                    count > 0 && (
                      <span key={letter} class={`results-${letter}`} style={{ flexGrow: count }}>
                        {count}
                        {letter}
                      </span>
                    ),
                )}
              </span>
            </td>
            <td>{percent(accuracy)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Recurring({ mistake, reporting, onShow }: ReportProps & { mistake: RecurringMistake }) {
  return (
    <Card title={`${mistake.title} (${mistake.count})`}>
      <p>{asSentence(mistake.practise)}</p>
      {mistake.examples.map(({ game, ply, fen, move, text }) => {
        const seat = reporting.reviewed.value.find(({ number }) => number === game)?.seat ?? 0;
        return (
          <button
            key={`${game} ${ply}`}
            type="button"
            class="report-example"
            onClick={() => onShow(reporting.played[game - 1]?.pgn ?? "", ply, seat)}
          >
            <Diagram fen={fen} orientation={seat} />
            <span>
              <strong>{move}</strong> {text}
            </span>
          </button>
        );
      })}
      {mistake.theme && (
        <Button icon="target" href={`#/puzzles/trainer?theme=${mistake.theme}`}>
          Puzzles on this
        </Button>
      )}
    </Card>
  );
}

function Findings({ report, ...props }: ReportProps & { report: PlayerReport }) {
  const { reporting, onShow } = props;
  const puzzles = reporting.reviewed.value.flatMap((game) => game.puzzles);
  const practise = () => {
    addMistakes(puzzles);
    navigate("/puzzles/mistakes");
  };

  return (
    <div class="report-cards">
      <Card title="Results">
        <ResultsTable
          heading="Side"
          rows={[
            ["All games", report],
            ["As White", report.white],
            ["As Black", report.black],
          ]}
        />
        <table class="report-table">
          <thead>
            <tr>
              <th>Phase</th>
              <th>Errors</th>
              <th>Accuracy</th>
            </tr>
          </thead>
          <tbody>
            {report.phases
              .filter(({ moves }) => moves > 0)
              .map(({ name, moves, errors, accuracy }) => (
                <tr key={name}>
                  <th scope="row" class="phase">
                    {name}
                  </th>
                  <td>
                    {errors} in {moves} moves
                  </td>
                  <td>{percent(accuracy)}</td>
                </tr>
              ))}
          </tbody>
        </table>
        {puzzles.length > 0 && (
          <Button kind="primary" icon="retry" onClick={practise}>
            Practise {puzzles.length === 1 ? "the mistake" : `these ${puzzles.length} mistakes`}
          </Button>
        )}
      </Card>
      {report.openings.length > 0 && (
        <Card title="Openings">
          <ResultsTable
            heading="Opening"
            rows={report.openings
              .slice(0, SHOWN_OPENINGS)
              .map((each) => [`${each.name}, as ${each.side}`, each])}
          />
        </Card>
      )}
      {report.mistakes.map((mistake) => (
        <Recurring key={mistake.kind} {...props} mistake={mistake} />
      ))}
      <Card title="Games">
        <div>
          {reporting.reviewed.value.map(({ number, seat, accuracy }) => {
            const game = reporting.played[number - 1];
            return (
              game && (
                <button
                  key={number}
                  type="button"
                  class="game-choice"
                  onClick={() => onShow(game.pgn, 0, seat)}
                >
                  <strong>
                    {playerName(game, 0)} – {playerName(game, 1)}
                  </strong>
                  <span class="game-choice-result">{game.result.replaceAll("1/2", "½")}</span>
                  <span class="faint small">
                    Accuracy {accuracy}% · {describeGame(game)}
                  </span>
                </button>
              )
            );
          })}
        </div>
      </Card>
    </div>
  );
}

export function Report(props: ReportProps) {
  const { reporting } = props;
  const players = playersIn(reporting.games);
  const player = useSignal(players[0]?.[0] ?? "");
  const report = reporting.report.value;

  return (
    <div class="page">
      <div class="row">
        <Button kind="quiet" icon="back" label="Back to the board" onClick={props.onClose} />
        <h1 class="grow">{report ? `Report on ${report.player}` : "A player's report"}</h1>
      </div>
      <Card>
        {players.length === 0 && <p>These games name no players.</p>}
        {players.length > 0 && !reporting.task.isRunning && (
          <div class="row report-choice">
            <label class="grow">
              <span class="field-label">Player</span>
              <select
                class="input"
                value={player.value}
                onChange={(event) => (player.value = event.currentTarget.value)}
              >
                {players.map(([name, count]) => (
                  <option key={name} value={name}>
                    {name} ({count})
                  </option>
                ))}
              </select>
            </label>
            <Button kind="primary" onClick={() => reporting.start(player.value)}>
              Make the report
            </Button>
          </div>
        )}
        <TaskView task={reporting.task} label="Reviewing the games" />
        <p class="faint small">
          The report grows with each game that is reviewed. If you stop, it keeps what it has.
        </p>
      </Card>
      {report && <Findings {...props} report={report} />}
    </div>
  );
}
