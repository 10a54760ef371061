import type { ComponentChildren } from "preact";
import { PieceIcon } from "../board/PieceIcon.tsx";
import { pieceName } from "../board/squares.ts";
import { classes, Spinner } from "../ui/index.ts";
import { Clock } from "./Clock.tsx";
import type { Snapshot } from "./connection.ts";
import { otherSeat, type Seat, type View } from "./types.ts";

export function PlayerBar(props: {
  state: Snapshot;
  view: View;
  seat: Seat;
  place: "near" | "far";
  isThinking: boolean;
  note?: ComponentChildren;
  children?: ComponentChildren;
}) {
  const { state, seat } = props;
  const captured = [...props.view.captured[seat]];
  return (
    <div class={classes("player-bar", props.place, state.awaited.includes(seat) && "awaited")}>
      <span class="player-face">
        <PieceIcon seat={seat} symbol="K" />
      </span>
      <div class="grow">
        <div class="player-name">
          <bdi>{state.players[seat].name}</bdi>
          {props.note}
          {props.isThinking && <Spinner label="Thinking" />}
        </div>
        {captured.length > 0 && (
          <div class="captured" role="img" aria-label={`Has captured: ${captured.map(pieceName).join(", ")}`}>
            {captured.map((symbol, index) => (
              <span key={symbol + index} class={classes(captured[index - 1] === symbol && "same")}>
                <PieceIcon seat={otherSeat(seat)} symbol={symbol} />
              </span>
            ))}
          </div>
        )}
      </div>
      {props.children}
      <Clock state={state} seat={seat} />
    </div>
  );
}
