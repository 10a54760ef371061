import type { ComponentChildren } from "preact";
import { causeWords } from "../game/resultWords.ts";
import type { Outcome, Seat } from "../game/types.ts";
import { Dialog } from "../ui/index.ts";
import { Figure, Football } from "./Figure.tsx";
import { capitalised } from "./orders.ts";
import type { PitchState, Tally } from "./types.ts";

const STATISTICS: readonly [keyof Tally, string][] = [
  ["shots", "Shots"],
  ["passes", "Passes"],
  ["good_passes", "Good passes"],
  ["tackles", "Tackles won"],
  ["interceptions", "Interceptions"],
  ["saves", "Saves"],
];

/** The score does not explain these. */
const UNSEEN_CAUSES = ["resignation", "timeout", "abandonment"];

export function FullTime(props: {
  state: PitchState;
  outcome: Outcome;
  actions: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}) {
  const { state, outcome } = props;
  const { goals, tallies, scorers, penalty_goals, penalties_taken } = state.view;
  const team = (seat: Seat) => (
    <div class="final-team">
      <Figure id={9 * seat + 8} seat={seat} symbol="S" pose={outcome.winner === seat ? "cheer" : "sad"} />
      <strong>{state.players[seat].name}</strong>
      {scorers
        .filter((scorer) => scorer.seat === seat)
        .map(({ role, turn }) => (
          <span key={turn} class="final-scorer">
            <Football /> {capitalised(role)}, turn {turn}
          </span>
        ))}
    </div>
  );

  return (
    <Dialog title="Full time" class="full-time" onClose={props.onClose} actions={props.actions}>
      <div class="final">
        {team(0)}
        <p class="final-score">
          {goals.join("–")}
          {penalties_taken > 0 && <small>{penalty_goals.join("–")} on penalties</small>}
        </p>
        {team(1)}
      </div>
      <p class="final-words">
        {UNSEEN_CAUSES.includes(outcome.cause) && `${causeWords(outcome.cause)}. `}
        {outcome.text}
      </p>
      <table class="statistics">
        <tbody>
          {STATISTICS.map(([key, name]) => {
            const [home, away] = [tallies[0][key], tallies[1][key]];
            return (
              <tr key={key}>
                <td>{home}</td>
                <th scope="row">
                  {name}
                  <span class="statistic-bar">
                    <i class="team-0" style={{ flexGrow: home }} />
                    <i class="team-1" style={{ flexGrow: away }} />
                  </span>
                </th>
                <td>{away}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {props.children}
    </Dialog>
  );
}
