import { useState } from "preact/hooks";
import { navigate } from "../app/router.ts";
import type { Variant } from "../game/types.ts";
import { describe, isVariant } from "../game/variants.ts";
import { preferences } from "../storage/preferences.ts";
import { Button, Segmented, Switch } from "../ui/index.ts";
import { createGame, livePath, me } from "./api.ts";
import { Finding, type Seek } from "./Finding.tsx";
import { GameChips } from "./GameChips.tsx";
import { Failure, useTask } from "./requests.tsx";
import { coinWords } from "./words.ts";
import "../setup/setup.css";

const MODES = [
  { value: "match", label: "Quick match", button: "Find an opponent", icon: "search" },
  { value: "friend", label: "Friend", button: "Invite a friend", icon: "link" },
  { value: "bot", label: "Bot", button: "Play the bot", icon: "bot" },
] as const;
const CLOCKS = [
  { value: "none", label: "None" },
  { value: "1+0", label: "1+0", note: "Bullet" },
  { value: "3+2", label: "3+2", note: "Blitz" },
  { value: "10+5", label: "10+5", note: "Rapid" },
  { value: "30+20", label: "30+20", note: "Classical" },
  { value: "match", label: "10+0", note: "Match" },
];
const STAKES = [0, 10, 50, 100, 500];
const EITHER_SIDE = -1;

const stored = preferences("online.choices", {
  mode: "match",
  variants: "chess",
  clock: "10+5",
  rated: false,
  side: EITHER_SIDE,
  level: "",
});

export function GameForm() {
  const choices = stored.value;
  const mode = MODES.find(({ value }) => value === choices.mode) ?? MODES[0];
  const [variant = "chess", ...others]: Variant[] = choices.variants.split(" ").filter(isVariant);
  const variants = mode.value === "match" ? [variant, ...others] : [variant];
  const game = describe(variant);
  const bot = game.levels.some(({ name }) => name === choices.level) ? choices.level : game.usual_level;
  const account = me.value?.guest === false ? me.value : null;
  const hasTerms = account !== null && mode.value !== "bot";
  // A stake is chosen anew each time.
  const [stake, setStake] = useState(0);
  const [seek, setSeek] = useState<Seek | null>(null);
  const task = useTask();
  const terms = { clock: choices.clock, rated: hasTerms && choices.rated, stake: hasTerms ? stake : 0 };

  async function start(request: object) {
    const side = choices.side === EITHER_SIDE ? null : choices.side;
    navigate(livePath((await createGame({ variant, side, ...request })).id));
  }

  const submit = task.onSubmit(async () =>
    mode.value === "match"
      ? setSeek({ variants, ...terms })
      : start({ ...terms, bot: mode.value === "bot" ? bot : null }),
  );

  return (
    <form class="card setup-form" onSubmit={submit}>
      <Segmented<string>
        label="Opponent"
        hideLabel
        class="modes"
        options={MODES}
        value={mode.value}
        onChange={(value) => stored.change({ mode: value })}
      />
      <GameChips
        label={mode.value === "match" ? "Any of these games" : "Game"}
        several={mode.value === "match"}
        chosen={variants}
        onChange={(chosen) => stored.change({ variants: chosen.join(" ") })}
      />
      {mode.value === "bot" && (
        <Segmented
          label="Level"
          class="levels"
          options={game.levels.map(({ name }) => ({ value: name, label: name }))}
          value={bot}
          onChange={(level) => stored.change({ level })}
        />
      )}
      {mode.value !== "match" && (
        <Segmented
          label="You play"
          options={[
            ...game.sides.map((label, value) => ({ value, label })),
            { value: EITHER_SIDE, label: "Either" },
          ]}
          value={choices.side}
          onChange={(side) => stored.change({ side })}
        />
      )}
      <Segmented
        label="Clock"
        class="clocks"
        options={CLOCKS}
        value={choices.clock}
        onChange={(clock) => stored.change({ clock })}
      />
      {choices.clock === "match" && (
        <p class="faint small">The first move may take 30 seconds, and each later one 60.</p>
      )}
      {hasTerms && (
        <>
          <Segmented
            label={`Stake (you have ${coinWords(account.coins)})`}
            options={STAKES.map((value) => ({ value, label: value || "None" }))}
            value={stake}
            onChange={(coins) => setStake(coins)}
          />
          <Switch
            label="Rated"
            note="Counts for your rating. No takebacks"
            checked={choices.rated}
            onChange={(rated) => stored.change({ rated })}
          />
        </>
      )}
      {mode.value === "bot" && (
        <p class="faint small">
          No hints or undo. {account ? "A win earns" : "With an account, a win earns"} points for the
          leaderboard.
        </p>
      )}
      <Failure text={task.failure} />
      <Button kind="primary" size="large" icon={mode.icon} disabled={task.isBusy} submit>
        {mode.button}
      </Button>
      {seek && (
        <Finding
          seek={seek}
          onEnd={(failure) => {
            setSeek(null);
            task.setFailure(failure ?? "");
          }}
          onBot={() => {
            setSeek(null);
            void task.run(() => start({ bot, clock: choices.clock }));
          }}
        />
      )}
    </form>
  );
}
