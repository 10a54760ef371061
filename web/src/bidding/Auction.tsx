import { useState } from "preact/hooks";
import { colourName } from "../board/squares.ts";
import type { BiddingView, RoomState } from "../game/types.ts";
import { Button } from "../ui/index.ts";
import { BidPanel } from "./BidPanel.tsx";

/** The viewer's part in an auction. Where two share a device, it is handed over before each bid. */
export function Auction({
  state,
  view,
  onBid,
}: {
  state: RoomState;
  view: BiddingView;
  onBid(text: string): void;
}) {
  const { seat, awaited, players, log } = state;
  const [readyAt, setReadyAt] = useState(-1);

  if (view.phase !== "auction" || seat === null || !awaited.includes(seat)) return null;
  const { side } = players[seat];
  if (state.private && readyAt !== log.length) {
    return (
      <div class="pass-device">
        <p>
          <strong>Pass the device to {side}.</strong> Bids are secret, so {players[seat === 0 ? 1 : 0].side}{" "}
          looks away.
        </p>
        <Button kind="primary" icon="phone" onClick={() => setReadyAt(log.length)}>
          I am {side}
        </Button>
      </div>
    );
  }
  return (
    <BidPanel
      key={`${state.turn} ${seat}`}
      purse={view.points[colourName(seat)]}
      hasStar={view.star_holder === colourName(seat)}
      advised={state.hint?.action ?? null}
      onBid={onBid}
    />
  );
}
