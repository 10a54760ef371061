import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/index.ts";

const QUICK_BIDS = [0, 10, 20, 30];

interface BidPanelProps {
  purse: number;
  hasStar: boolean;
  /** A hint's bid, such as "12*". */
  advised: string | null;
  onBid(text: string): void;
}

export function BidPanel({ purse, hasStar, advised, onBid }: BidPanelProps) {
  const [typed, setTyped] = useState(String(Math.min(10, purse)));
  const [withStar, setStar] = useState(false);
  const amount = Number(typed);
  const set = (value: number) => setTyped(String(Math.max(0, Math.min(purse, value))));

  useEffect(() => {
    if (!advised) return;
    set(Number.parseInt(advised, 10));
    setStar(advised.includes("*"));
  }, [advised]);

  const submit = (event: Event) => {
    event.preventDefault();
    onBid(typed + (withStar && hasStar ? "*" : ""));
  };

  return (
    <form class="bid-panel" aria-label="Your bid" noValidate onSubmit={submit}>
      <div class="row">
        <input
          type="range"
          aria-label="Bid slider"
          min={0}
          max={purse}
          value={amount}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button size="small" icon="minus" label="One less" onClick={() => set(amount - 1)} />
        <input
          class="input bid-amount"
          type="number"
          inputMode="numeric"
          aria-label="Points to bid"
          min={0}
          max={purse}
          value={typed}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button size="small" icon="plus" label="One more" onClick={() => set(amount + 1)} />
      </div>
      <div class="row quick-bids">
        {[...QUICK_BIDS.filter((bid) => bid < purse), purse].map((bid) => (
          <Button key={bid} size="small" pressed={amount === bid} onClick={() => set(bid)}>
            {bid === purse ? "All" : String(bid)}
          </Button>
        ))}
        {hasStar && (
          <Button
            size="small"
            class="star-toggle"
            icon="star"
            label="Add the star, to win a tie"
            pressed={withStar}
            onClick={() => setStar(!withStar)}
          />
        )}
        <Button kind="primary" class="place-bid" submit disabled={typed === ""}>
          Bid
        </Button>
      </div>
    </form>
  );
}
