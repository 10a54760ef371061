import { useMemo, useState } from "preact/hooks";
import { errorWords } from "../app/errors.ts";
import { navigate, type ScreenProps } from "../app/router.ts";
import { Trouble } from "../app/Trouble.tsx";
import { PieceIcon } from "../board/PieceIcon.tsx";
import { startGame } from "../game/newGame.ts";
import type { Variant } from "../game/types.ts";
import { type Description, describe, isVariant, VARIANTS } from "../game/variants.ts";
import { Cover } from "../home/Cover.tsx";
import { RulesButton } from "../rules/RulesButton.tsx";
import { gamePath } from "../storage/games.ts";
import { Button, Icon, Notice, Segmented, Switch } from "../ui/index.ts";
import { type Choices, choicesFor, requestOf } from "./choices.ts";
import "./setup.css";

const LEVEL_NAMES = ["New", "Casual", "Club", "Expert", "Full"];
const CLOCKS = [
  { value: "none", label: "None" },
  { value: "1+0", label: "1+0", note: "Bullet" },
  { value: "3+2", label: "3+2", note: "Blitz" },
  { value: "10+5", label: "10+5", note: "Rapid" },
  { value: "30+20", label: "30+20", note: "Classical" },
  { value: "match", label: "10+0", note: "Match" },
];

interface FieldProps {
  game: Description;
  choices: Choices;
  change(fields: Partial<Choices>): void;
}

function Strength({ game, choices, change }: FieldProps) {
  const { ratings, levels } = game;
  if (ratings && choices.byRating) {
    return (
      <label>
        <span class="field-label">Rating: {choices.elo}</span>
        <input
          type="range"
          class="rating-slider"
          min={ratings.least}
          max={ratings.most}
          step={50}
          value={choices.elo}
          onInput={(event) => change({ elo: event.currentTarget.valueAsNumber })}
        />
      </label>
    );
  }
  return (
    <Segmented
      label="Level"
      class="levels"
      options={levels.map(({ name }, index) => ({
        value: name,
        label: name,
        note: ratings && LEVEL_NAMES[index],
      }))}
      value={choices.level || game.usual_level}
      onChange={(level) => change({ level })}
    />
  );
}

function Side({ game, choices, change, hasKings }: FieldProps & { hasKings: boolean }) {
  const sides = ([0, 1] as const).map((seat) => ({
    value: seat === 0 ? "white" : "black",
    label: [hasKings && <PieceIcon key="king" seat={seat} symbol="K" />, game.sides[seat]],
  }));
  return (
    <Segmented
      label="You play"
      class="sides"
      options={[...sides, { value: "random", label: "Either" }]}
      value={choices.side}
      onChange={(side) => change({ side })}
    />
  );
}

function Form({ variant, query }: { variant: Variant; query: URLSearchParams }) {
  const stored = useMemo(() => choicesFor(variant), [variant]);
  const game = useMemo(() => describe(variant), [variant]);
  const [position, setPosition] = useState(query.get("position") ?? "");
  const [failure, setFailure] = useState("");
  const choices = stored.value;
  const [hadMore] = useState(position !== "" || choices.shuffled || choices.byRating);
  const fields = { game, choices, change: stored.change };
  const hasBoard = variant !== "futchess";

  const play = (event: Event) => {
    event.preventDefault();
    try {
      const request = { ...requestOf(variant, choices), position: position.trim() || undefined };
      navigate(gamePath(startGame(request)), { replace: true });
    } catch (error) {
      setFailure(errorWords(error));
    }
  };

  return (
    <div class="page setup">
      <div class="setup-head">
        <Cover variant={variant} />
        <div class="setup-title">
          <h1>{VARIANTS[variant].title}</h1>
          <RulesButton variant={variant} />
          <p class="faint">{VARIANTS[variant].pitch}</p>
        </div>
      </div>
      <form class="card setup-form" onSubmit={play}>
        <Segmented
          label="Opponent"
          hideLabel
          options={[
            { value: false, label: [<Icon key="icon" name="bot" />, "Computer"] },
            { value: true, label: [<Icon key="icon" name="people" />, "Two players"] },
          ]}
          value={choices.twoPlayers}
          onChange={(twoPlayers) => stored.change({ twoPlayers })}
        />
        {!choices.twoPlayers && <Strength {...fields} />}
        {!choices.twoPlayers && <Side {...fields} hasKings={hasBoard} />}
        {hasBoard && (
          <Segmented
            label="Clock"
            class="clocks"
            options={CLOCKS}
            value={choices.clock}
            onChange={(clock) => stored.change({ clock })}
          />
        )}
        {hasBoard && choices.clock === "match" && (
          <p class="faint small">The first move may take 30 seconds, and each later one 60.</p>
        )}
        {!hasBoard && (
          <Switch
            label="Timed turns"
            note="Switch off to think as long as you like"
            checked={choices.timedTurns}
            onChange={(timedTurns) => stored.change({ timedTurns })}
          />
        )}
        {hasBoard && (
          <details open={hadMore}>
            <summary>{variant === "chess" ? "Chess960, a rating or a position" : "More choices"}</summary>
            {variant === "chess" && (
              <Switch
                label="Chess960"
                note="The back rank is shuffled"
                checked={choices.shuffled}
                onChange={(shuffled) => stored.change({ shuffled })}
              />
            )}
            {game.ratings && (
              <Switch
                label="Choose the computer's rating"
                checked={choices.byRating}
                onChange={(byRating) => stored.change({ byRating })}
              />
            )}
            <label>
              <span class="field-label">Start from a position (FEN)</span>
              <input
                class="input"
                spellcheck={false}
                autocapitalize="off"
                value={position}
                onInput={(event) => setPosition(event.currentTarget.value)}
              />
            </label>
          </details>
        )}
        <div role="alert">
          {failure && (
            <Notice tone="bad" icon="warning">
              {failure}
            </Notice>
          )}
        </div>
        <Button kind="primary" size="large" icon="play" submit>
          Play
        </Button>
      </form>
    </div>
  );
}

export default function NewGame({ params: { variant }, query }: ScreenProps) {
  if (!isVariant(variant))
    return <Trouble title="There is no such game">The address may have been mistyped.</Trouble>;
  return <Form variant={variant} query={query} />;
}
