/** What only an online game has to say: its connection, an absent opponent, a rematch, and what was won. */
import { useEffect, useState } from "preact/hooks";
import { otherSeat } from "../game/types.ts";
import { Button, Notice, Spinner } from "../ui/index.ts";
import { livePath } from "./api.ts";
import type { LiveGame, OnlineCommand } from "./onlineRoom.ts";
import { coinWords, ratingWords, signed } from "./words.ts";

interface NewsProps {
  game: LiveGame;
  send(name: OnlineCommand): void;
}

/** A reload takes a moment, and is no news. */
const CLAIM_SHOWN_FROM = 55;
const ABORT_SHOWN_FROM = 30;

const action = (name: string, onClick: () => void, kind?: "primary") => (
  <Button size="small" kind={kind} onClick={onClick}>
    {name}
  </Button>
);

function useSecondsLeft(duration: number | null, readAt: number): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = duration === null ? undefined : setInterval(() => setTicks((ticks) => ticks + 1), 500);
    return () => clearInterval(timer);
  }, [duration]);
  return Math.max(0, Math.ceil(((duration ?? Infinity) - (performance.now() - readAt)) / 1000));
}

function RematchNews({ game, send }: NewsProps) {
  const { seat, rematch_offered_by: offerer, rematch } = game;

  if (seat === null) {
    const follow = (
      <Button size="small" href={`#${livePath(rematch ?? "")}`}>
        Watch
      </Button>
    );
    return (
      rematch && (
        <Notice icon="retry" actions={follow}>
          There is a rematch.
        </Notice>
      )
    );
  }
  if (offerer === null) return null;
  if (offerer === seat)
    return (
      <Notice icon="clock" actions={action("Withdraw", () => send("decline"))}>
        Rematch offered.
      </Notice>
    );
  return (
    <Notice
      icon="retry"
      actions={[action("Decline", () => send("decline")), action("Accept", () => send("rematch"), "primary")]}
    >
      <bdi>{game.players[offerer].name}</bdi> wants a rematch
      {game.stake > 0 && `, for ${coinWords(game.stake)}`}.
    </Notice>
  );
}

function PlayNews({ game, send }: NewsProps) {
  const claimIn = useSecondsLeft(game.claim_in, game.readAt);
  const abortIn = useSecondsLeft(game.abort_in, game.readAt);

  if (game.seat !== null && claimIn <= CLAIM_SHOWN_FROM) {
    const claim = game.can_abort
      ? action("Call it off", () => send("abort"))
      : claimIn === 0 && action("Claim the win", () => send("claim"), "primary");
    return (
      <Notice tone="warn" icon="person" actions={claim}>
        <bdi>{game.players[otherSeat(game.seat)].name}</bdi> has left.
        {!claim && <span aria-hidden="true"> You can claim the win in {claimIn} s.</span>}
      </Notice>
    );
  }
  if (abortIn > ABORT_SHOWN_FROM) return null;
  return (
    <Notice tone="warn" icon="clock">
      Without a first move, the game is called off<span aria-hidden="true"> in {abortIn} s</span>.
    </Notice>
  );
}

export function Banner(props: NewsProps & { isCut: boolean }) {
  return (
    <div class="online-banner" role="status">
      {props.isCut ? (
        <Notice tone="bad">
          <Spinner label="Reconnecting" /> <strong>Connection lost.</strong> Reconnecting…
        </Notice>
      ) : props.game.outcome ? (
        <RematchNews {...props} />
      ) : (
        <PlayNews {...props} />
      )}
    </div>
  );
}

export function Spoils(props: NewsProps) {
  const { seat, people, stake, outcome } = props.game;
  const person = seat === null ? null : people[seat];
  const change = person?.rating_change ?? null;
  const coins = outcome?.winner === null ? 0 : outcome?.winner === seat ? stake : -stake;

  return (
    <div class="spoils">
      {person && change !== null && (
        <p>
          Rating <strong>{ratingWords(person)}</strong>{" "}
          <span class={change < 0 ? "loss" : "gain"}>{signed(change)}</span>
        </p>
      )}
      {person && stake > 0 && (
        <p>
          {coins === 0 ? (
            "Your stake is returned."
          ) : (
            <>
              Coins <span class={coins < 0 ? "loss" : "gain"}>{signed(coins)}</span>
            </>
          )}
        </p>
      )}
      <RematchNews {...props} />
    </div>
  );
}
