import { useMemo, useState } from "preact/hooks";
import { Button, Confirm, type IconName } from "../ui/index.ts";
import { NextSteps } from "./GameOver.tsx";
import { sharesDevice } from "./ownSeat.ts";
import type { GameScreenProps } from "./screenProps.ts";
import type { Command } from "./types.ts";
import { describe } from "./variants.ts";

function Tool(props: {
  icon: IconName;
  name: string;
  count?: number | null;
  disabled?: boolean;
  onClick(): void;
}) {
  return (
    <Button kind="quiet" class="tool" icon={props.icon} disabled={props.disabled} onClick={props.onClick}>
      {props.name}
      {typeof props.count === "number" && (
        <span class="tool-count">
          {props.count}
          <span class="visually-hidden"> left</span>
        </span>
      )}
    </Button>
  );
}

interface GameToolsProps extends GameScreenProps {
  onCommand(command: Command): void;
  onHint(): void;
  onFlip(): void;
}

export function GameTools(props: GameToolsProps) {
  const { connection, onCommand } = props;
  const { seat, outcome, log, hints_left, hint, awaited, variant, kids, players, draw_offered_by } =
    connection.state.value;
  const [asking, setAsking] = useState<"draw" | "resign" | null>(null);
  const allowsDraws = useMemo(() => describe(variant).allows_draws, [variant]);
  const isTurn = seat !== null && awaited.includes(seat);
  const plays = seat !== null && !outcome;
  const close = () => setAsking(null);

  return (
    <div class="game-tools">
      {plays && (hints_left !== 0 || !connection.isRemote) && (
        <Tool
          icon="hint"
          name="Hint"
          count={hints_left}
          disabled={!isTurn || (hints_left === 0 && !hint)}
          onClick={props.onHint}
        />
      )}
      {seat !== null && !props.noUndo && !(outcome && connection.isRemote) && (
        <Tool
          icon="undo"
          name="Undo"
          disabled={log.length === 0 && !outcome}
          onClick={() => onCommand({ name: "undo" })}
        />
      )}
      {!kids && <Tool icon="flip" name="Flip" onClick={props.onFlip} />}
      {plays && allowsDraws && !kids && (
        <Tool icon="draw" name="Draw" disabled={draw_offered_by === seat} onClick={() => setAsking("draw")} />
      )}
      {plays && <Tool icon="flag" name={kids ? "Give up" : "Resign"} onClick={() => setAsking("resign")} />}
      {outcome && <NextSteps {...props} />}

      {plays && asking === "draw" && (
        <Confirm
          title={sharesDevice(connection) ? "Do you both agree to a draw?" : "Offer a draw?"}
          yes={sharesDevice(connection) ? "We agree" : "Offer a draw"}
          onYes={() => onCommand({ name: "draw" })}
          onClose={close}
        />
      )}
      {plays && asking === "resign" && (
        <Confirm
          title={
            sharesDevice(connection)
              ? `Resign for ${players[seat].side}?`
              : kids
                ? "Give up this game?"
                : "Resign this game?"
          }
          yes={kids ? "Give up" : "Resign"}
          no="Keep playing"
          danger
          onYes={() => onCommand({ name: "resign" })}
          onClose={close}
        />
      )}
    </div>
  );
}
