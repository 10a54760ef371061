import type { Effect, Risk } from "../game/types.ts";
import { capitalised, percent, playerOn, toneOf } from "./orders.ts";
import type { Proposal } from "./touchline.ts";
import type { PlayView } from "./types.ts";

const RISK_NAMES: Partial<Record<string, string>> = {
  aim: "Miss",
  interception: "Cut out",
  block: "Block",
  save: "Save",
  tackle: "Tackled",
  resistance: "Held off",
};

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

function titleOf({ order: { verb, to } }: Proposal, view: PlayView): string {
  const target = playerOn(view, to)?.role;
  if (verb === "pass") return target ? `Pass to the ${target}` : `Pass into space on ${to}`;
  if (verb === "shoot") return `Shoot at ${to}`;
  if (verb === "move") return to === view.ball ? "Collect the ball" : `Run to ${to}`;
  return target ? `${capitalised(verb)} the ${target}` : `${capitalised(verb)} to ${to}`;
}

function costsOf({ figures, shifts }: Effect): string {
  const collectors = shifts.filter(({ kind }) => kind === "collects").length;
  return [
    figures.ball_actions && "1 ball action",
    figures.stamina && `${figures.stamina} stamina`,
    figures.turns && `arrives in ${counted(figures.turns, "turn")}`,
    figures.shot_after && `then shoot ${figures.shot_after}%`,
    collectors && `${collectors} can collect`,
  ]
    .filter(Boolean)
    .join(" · ");
}

const stageOf = ({ kind, percent: risk }: Risk) => `${RISK_NAMES[kind] ?? kind} ${risk}%`;

/** An order before it is given: its chance, its cost, and each roll in turn. */
export function Preview({ proposal, view }: { proposal: Proposal; view: PlayView }) {
  const { effect, text } = proposal.preview;
  const isRolled = effect.risks.length > 0;

  return (
    <div class="order-preview">
      {isRolled && (
        <strong class={`chance-ring ${toneOf(effect.chance)}`} style={{ "--chance": `${effect.chance}turn` }}>
          {percent(effect.chance)}
        </strong>
      )}
      <div class="grow">
        <p>
          <strong>{titleOf(proposal, view)}</strong> <span class="order-cost">{costsOf(effect)}</span>
        </p>
        {isRolled ? (
          <ol class="order-risks" aria-label="What can go wrong">
            {effect.risks.map((risk) => (
              <li key={`${risk.kind}${risk.by}`}>{stageOf(risk)}</li>
            ))}
          </ol>
        ) : (
          <p class="faint">{text}</p>
        )}
      </div>
    </div>
  );
}
