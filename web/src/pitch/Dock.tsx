/** Under or beside the pitch: what is happening, and the buttons that fit the moment. */
import type { ComponentChildren } from "preact";
import type { Connection } from "../game/connection.ts";
import type { Refusal } from "../game/types.ts";
import { Button, classes, Icon, Spinner } from "../ui/index.ts";
import type { Remark } from "./director.ts";
import { Figure } from "./Figure.tsx";
import { learn, learntLessons } from "./habits.ts";
import { lessonFor } from "./lessons.ts";
import { capitalised, orderOfStep, ordersOf, percent, playerOn, shortcutOf } from "./orders.ts";
import { Preview } from "./Preview.tsx";
import { Stamina } from "./Sprites.tsx";
import type { Touchline } from "./touchline.ts";
import type { Footballer, PitchState, PitchView, PlayView } from "./types.ts";

interface DockProps {
  connection: Connection<PitchView>;
  state: PitchState;
  view: PlayView;
  touchline: Touchline;
  remark: Remark | undefined;
  canAct: boolean;
  /** An order is on its way, or being shown. */
  isBusy: boolean;
  noUndo?: boolean;
  /** In place of the tips of a first match. */
  tip?: ComponentChildren;
}

/** A wilder shot or tackle has a button too, but one that does not shine. */
const WORTH_TRYING = 0.25;

function PlayerCard({ player, view }: { player: Footballer; view: PlayView }) {
  const role = view.roles.find(({ name }) => name === player.role);
  const is = (mark: string) => view.marks[mark]?.includes(player.square);
  const notes = [
    player.seat === view.side && `Can run ${player.steps}`,
    is("offside") && (view.possession === null ? "May not collect" : "Offside"),
    is("protected") && "Protected",
    player.route && `Route to ${player.route.to}`,
    player.marks && `Marking ${player.marks}`,
  ];
  return (
    <div class="player-card">
      <Figure id={player.id} seat={player.seat} symbol={role?.symbol ?? ""} />
      <div class="grow">
        <p class="row">
          <strong>{capitalised(player.role)}</strong>
          <Stamina left={player.stamina} most={view.most_stamina} />
          <span class="faint">{player.stamina} stamina</span>
        </p>
        <p class="faint">
          Attack {role?.offence} · Defence {role?.defence} · {role?.specialty}
        </p>
        <p>{notes.filter(Boolean).join(" · ")}</p>
      </div>
    </div>
  );
}

function Message({ state, view, touchline, remark, canAct, tip }: DockProps) {
  const proposal = canAct ? touchline.proposal.value : null;
  const player = canAct ? playerOn(view, touchline.selected.value) : undefined;
  const lesson = canAct ? lessonFor(state, learntLessons()) : undefined;

  if (touchline.refusal.value) {
    return (
      <p class="dock-note refused" role="alert">
        <Icon name="warning" /> {touchline.refusal.value}
      </p>
    );
  }
  if (proposal) return <Preview proposal={proposal} view={view} />;
  if (tip) return tip;
  if (canAct && state.hint && !player) {
    return (
      <p class="dock-note">
        <Icon name="hint" /> {state.hint.text}
      </p>
    );
  }
  // How a roll went matters more than the next thing to learn.
  if (lesson && (player || !remark?.exciting)) {
    return (
      <div class="dock-note tip">
        <span class="grow">{lesson.text}</span>
        <Button size="small" kind="quiet" onClick={() => learn(lesson.name)}>
          Got it
        </Button>
      </div>
    );
  }
  if (player) return <PlayerCard player={player} view={view} />;
  return (
    <p key={remark?.id} class={classes("dock-note commented", remark?.exciting && "exciting")}>
      <Icon name="chat" /> {remark?.text ?? `${state.players[view.side].side} to play.`}
    </p>
  );
}

function Buttons({ connection, state, view, touchline, canAct, isBusy, noUndo }: DockProps) {
  const proposal = touchline.proposal.value;
  const showRefusal = (refusal: Refusal | null) => {
    touchline.refusal.value = refusal?.text ?? null;
  };

  if (canAct && proposal?.firm) {
    return (
      <>
        <Button icon="close" label="Cancel the order" onClick={() => touchline.cancel()} />
        {touchline.alternatives(proposal.order).map(({ text, verb }) => (
          <Button key={text} onClick={() => touchline.propose(text)}>
            {capitalised(verb)} instead
          </Button>
        ))}
        {touchline.isOwn(proposal.order.to ?? null) && (
          <Button onClick={() => touchline.select(proposal.order.to ?? null)}>Pick instead</Button>
        )}
        <Button kind="primary" class="grow go" icon="check" onClick={() => touchline.confirm()}>
          {proposal.order.verb === "move" ? "Run" : capitalised(proposal.order.verb)}
        </Button>
      </>
    );
  }

  const orders = canAct ? ordersOf(state) : [];
  const standing = orders.find(({ verb, from }) => verb === "cancel" && from === touchline.selected.value);
  const [step] = canAct ? touchline.plan.value : [];
  const shortcut = shortcutOf(orders, view);
  const isHinting = connection.activity.value?.kind === "hinting";
  const isWaiting = state.seat === null || !state.awaited.includes(state.seat);

  function extra() {
    if (standing) {
      const name = playerOn(view, standing.from)?.route ? "Stop route" : "Stop marking";
      return <Button onClick={() => touchline.give(standing.text)}>{name}</Button>;
    }
    if (step) return <Button onClick={() => touchline.propose(orderOfStep(step))}>Next step</Button>;
    if (!shortcut) return null;
    return (
      <Button
        class={classes((shortcut.chance ?? 1) >= WORTH_TRYING && "shortcut")}
        onClick={() => touchline.propose(shortcut.text)}
      >
        {capitalised(shortcut.verb)} {shortcut.chance !== undefined && percent(shortcut.chance)}
      </Button>
    );
  }

  return (
    <>
      {!noUndo && (
        <Button
          icon="undo"
          label="Undo"
          disabled={!canAct}
          onClick={() => connection.send({ name: "undo" }).then(showRefusal)}
        />
      )}
      {state.hints_left !== 0 && !connection.isRemote && (
        <Button
          icon="hint"
          label={state.hints_left === null ? "Hint" : `Hint, ${state.hints_left} left`}
          disabled={!canAct || isHinting}
          onClick={() => {
            touchline.select(null);
            void connection.hint().then(showRefusal);
          }}
        />
      )}
      {extra()}
      {isWaiting ? (
        <span class="dock-waiting grow">
          <Spinner label="Waiting" /> {state.players[view.side].name}
        </span>
      ) : (
        // It comes where the last button was, so a double tap must not find it ready.
        <Button
          kind="primary"
          class="grow"
          disabled={!canAct || isBusy}
          onClick={() => touchline.give("end")}
        >
          End turn
        </Button>
      )}
    </>
  );
}

export function Dock(props: DockProps) {
  return (
    <div class="dock">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long hint scrolls, also by keys */}
      <section class="dock-message" tabIndex={0} aria-label="What is happening">
        <Message {...props} />
      </section>
      <div class="row dock-buttons">
        <Buttons {...props} />
      </div>
    </div>
  );
}
