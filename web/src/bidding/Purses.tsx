import type { BiddingView, Seat } from "../game/types.ts";
import { Icon } from "../ui/index.ts";
import "./bidding.css";

/** Both purses as one bar, with a notch where they would be equal. */
export function Purses({ view }: { view: BiddingView }) {
  const { points, star_holder } = view;
  const star = <Icon name="star" filled />;
  return (
    <div
      class="purses"
      role="img"
      aria-label={`White has ${points.white} points and Black ${points.black}. The star is ${star_holder}'s.`}
    >
      <span class="purse">
        {points.white}
        {star_holder === "white" && star}
      </span>
      <div class="purse-bar">
        <div style={{ width: `${(100 * points.white) / (points.white + points.black)}%` }} />
      </div>
      <span class="purse">
        {star_holder === "black" && star}
        {points.black}
      </span>
    </div>
  );
}

/** The seat's bid in the auction that has just been decided. */
export function RevealedBid({ view, seat }: { view: BiddingView; seat: Seat }) {
  const bid = view.last_bids[seat];
  if (!bid || view.phase !== "move") return null;
  const won = view.mover === (seat === 0 ? "white" : "black");
  return (
    <span class={won ? "revealed-bid won" : "revealed-bid"}>
      {won ? "Won with" : "Bid"} <b>{bid.points}</b>
      {bid.star && <Icon name="star" filled />}
    </span>
  );
}
