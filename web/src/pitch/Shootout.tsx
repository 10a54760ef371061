import { otherSeat, type Seat, type Square } from "../game/types.ts";
import { classes, Icon } from "../ui/index.ts";
import { spotOf } from "./camera.ts";
import { Figure, Football, Shirt } from "./Figure.tsx";
import { Fans } from "./Ground.tsx";
import { capitalised, readOrder } from "./orders.ts";
import { TurnTimer } from "./Scoreboard.tsx";
import type { PenaltyMoment } from "./scenes.ts";
import type { PitchState, PlayView } from "./types.ts";

const ZONE_NAMES = ["left", "centre", "right"];

/** -1, 0 or 1, from left to right as the taker sees the goal. */
const sideOf = (zone: Square, taker: Seat, columns: number) =>
  (spotOf(zone).column - (columns - 1) / 2) * (taker === 0 ? 1 : -1);

function Record({
  state,
  view,
  seat,
  first,
}: {
  state: PitchState;
  view: PlayView;
  seat: Seat;
  first: Seat;
}) {
  const taken = view.penalties.filter((_, index) => index % 2 === (seat === first ? 0 : 1));
  const rounds = Math.max(view.penalties_each, Math.ceil(view.penalties.length / 2));
  return (
    <div class="row wrap">
      <Shirt seat={seat} />
      <strong class="grow">{state.players[seat].name}</strong>
      {Array.from({ length: rounds }, (_, round) => {
        const word = taken[round] === undefined ? "waiting" : taken[round] ? "scored" : "missed";
        return (
          <span key={round} class={`penalty-dot ${word}`} role="img" aria-label={word}>
            {word !== "waiting" && <Icon name={taken[round] ? "check" : "close"} />}
          </span>
        );
      })}
    </div>
  );
}

interface ShootoutProps {
  state: PitchState;
  live: PitchState;
  view: PlayView;
  kick: PenaltyMoment | undefined;
  canAct: boolean;
  remark: string | undefined;
  onChoose(order: string): void;
}

/** Penalties, seen from behind the taker. */
export function Shootout({ state, live, view, kick, canAct, remark, onChoose }: ShootoutProps) {
  const taker = kick?.taker ?? view.side;
  const side = (zone: Square) => sideOf(zone, taker, view.columns);
  const choices = (canAct ? state.actions.map(readOrder) : [])
    .map((order) => ({ ...order, side: side(order.from ?? "") }))
    .sort((a, b) => a.side - b.side);
  const result = kick && (kick.scored ? "scored" : kick.shot === kick.dive ? "saved" : "over");
  const first = view.opener;
  const task = state.seat === taker ? "Tap where to shoot." : "You are in goal. Tap where to dive.";

  return (
    <>
      <div class="stadium">
        <div
          key={kick ? "kick" : "aim"}
          class={classes("shootout", result)}
          style={{ "--shot": kick ? side(kick.shot) : 0, "--dive": kick ? side(kick.dive) : 0 }}
        >
          <svg class="pitch-layer" viewBox="0 0 900 900" aria-hidden="true">
            <defs>
              <Fans />
              <pattern id="mesh" width="26" height="26" patternUnits="userSpaceOnUse">
                <path d="M0 0l26 26M26 0L0 26" stroke="#fff" stroke-opacity="0.55" stroke-width="2" />
              </pattern>
            </defs>
            <path d="M-2000-1500h4900v1850h-4900z" fill="url(#fans)" />
            <path d="M-2000 340h4900" stroke="#e9eef4" stroke-width="60" />
            <path d="M-2000 340h4900" stroke="#0f8fb0" stroke-width="60" stroke-dasharray="220 220" />
            <path d="M-2000 370h4900v2000h-4900z" fill="#3aa551" />
            <path
              d="M-2000 400h4900v50h-4900zm0 120h4900v90h-4900zm0 210h4900v160h-4900zm0 380h4900v300h-4900z"
              fill="#47b55c"
            />
            <path
              d="M-2000 450h4900M30 450l-90 120h1020l-90-120"
              fill="none"
              stroke="#fffc"
              stroke-width="7"
            />
            <ellipse cx="450" cy="790" rx="36" ry="13" fill="#fffc" />
            <path d="M90 450V140h720v310l-50-45H140z" fill="#08182899" />
            <path d="M90 450V140h720v310l-50-45H140z" fill="url(#mesh)" />
            <path
              d="M90 140l50 45v220m0-220h620m50-45l-50 45v220"
              fill="none"
              stroke="#fff8"
              stroke-width="4"
            />
            <path
              d="M90 452V140h720v312"
              fill="none"
              stroke="#fff"
              stroke-width="18"
              stroke-linejoin="round"
            />
          </svg>
          <div class="shootout-keeper">
            <Figure id={9 * otherSeat(taker)} seat={otherSeat(taker)} symbol="K" pose={kick && "cheer"} />
          </div>
          <div class="shootout-ball">
            <Football />
          </div>
          <div class="shootout-taker">
            <Figure id={9 * taker + 8} seat={taker} symbol="S" pose={kick && "kick"} />
          </div>
          <div class="shootout-zones">
            {choices.map(({ text, verb, side: at }) => (
              <button
                key={text}
                type="button"
                aria-label={`${capitalised(verb)} ${ZONE_NAMES[at + 1]}`}
                onClick={() => onChoose(text)}
              >
                <Icon name="target" />
              </button>
            ))}
          </div>
          {result && <p class="moment-word">{{ scored: "GOAL!", saved: "Saved!", over: "Over!" }[result]}</p>}
        </div>
      </div>
      <div class="match-side">
        <div class="dock">
          <div class="row">
            <h2 class="grow">{view.banner}</h2>
            {canAct && <TurnTimer state={live} />}
          </div>
          <Record state={state} view={view} seat={first} first={first} />
          <Record state={state} view={view} seat={otherSeat(first)} first={first} />
          <p class="dock-message small">
            {canAct && <strong>{task}</strong>} {remark}
          </p>
        </div>
      </div>
    </>
  );
}
