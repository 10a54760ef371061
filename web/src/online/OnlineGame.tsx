import { useEffect, useMemo, useRef } from "preact/hooks";
import { navigate, type ScreenProps } from "../app/router.ts";
import { Trouble } from "../app/Trouble.tsx";
import { Clock } from "../game/Clock.tsx";
import { GameScreen } from "../game/GameScreen.tsx";
import type { Seat } from "../game/types.ts";
import { VARIANTS } from "../game/variants.ts";
import { Button, classes, Notice, toast } from "../ui/index.ts";
import { livePath } from "./api.ts";
import { Frame } from "./Frame.tsx";
import { Banner, Spoils } from "./GameNews.tsx";
import { type LiveGame, type OnlineCommand, OnlineRoom } from "./onlineRoom.ts";
import { Waiting } from "./requests.tsx";
import { copyLink } from "./share.ts";
import { WaitingRoom } from "./WaitingRoom.tsx";
import { ratingWords, signed, termsWords } from "./words.ts";

function PersonNote({ game, seat }: { game: LiveGame; seat: Seat }) {
  const person = game.people[seat];
  if (!person) return null;

  const presence = person.connected ? "Connected" : "Not connected";
  return (
    <span class="person-note">
      <span
        class={classes("presence", person.connected && "connected")}
        role="img"
        aria-label={presence}
        title={presence}
      />
      <span>{ratingWords(person)}</span>
      {person.rating_change !== null && (
        <span class={person.rating_change < 0 ? "loss" : "gain"}>{signed(person.rating_change)}</span>
      )}
    </span>
  );
}

/** The pitch shows only the turn's own limit. */
function PitchClocks({ game }: { game: LiveGame }) {
  const clockIfRunning = (seat: Seat) => (game.time_left[seat] === null ? null : game.clocks[seat]);
  const state = { ...game, time_left: [clockIfRunning(0), clockIfRunning(1)] as const };
  return (
    <div class="pitch-clocks">
      <Clock state={state} seat={0} />
      <Clock state={state} seat={1} />
    </div>
  );
}

function Table({ room, game, send }: { room: OnlineRoom; game: LiveGame; send(name: OnlineCommand): void }) {
  const { id, seat, rematch, variant } = game;
  // An old game that had a rematch stays in view.
  const hadRematch = useRef(rematch !== null);
  const mayRematch = seat !== null && !rematch && game.rematch_offered_by !== seat;

  useEffect(() => {
    if (rematch && seat !== null && !hadRematch.current) navigate(livePath(rematch), { replace: true });
  }, [rematch]);

  return (
    <GameScreen
      connection={room}
      title={seat === null ? `Watching ${VARIANTS[variant].title}` : undefined}
      backPath="/online"
      noUndo={!game.takebacks}
      playerNote={(each) => <PersonNote game={game} seat={each} />}
      aside={
        <div class="row online-aside">
          <span class="grow faint small">{termsWords(game)}</span>
          {game.can_abort && (
            <Button kind="quiet" size="small" onClick={() => send("abort")}>
              Call off
            </Button>
          )}
          <Button
            kind="quiet"
            size="small"
            icon="link"
            label="Copy a link for onlookers"
            onClick={() => copyLink(livePath(id))}
          />
        </div>
      }
      afterGame={<Spoils game={game} send={send} />}
      onPremove={variant === "bidding" ? undefined : (squares) => room.setPremove(squares)}
      onRematch={mayRematch ? () => send("rematch") : undefined}
      reviewPath={variant.startsWith("chess") && game.log.length > 0 ? `/online/review/${id}` : undefined}
    />
  );
}

export default function OnlineGame({ params: { id = "" } }: ScreenProps) {
  const room = useMemo(() => new OnlineRoom(id), [id]);
  const game = room.game.value;
  const isCut = room.isCut.value;
  const send = (name: OnlineCommand) => room.send({ name }).then((refusal) => refusal && toast(refusal.text));

  useEffect(() => () => room.close(), [room]);

  if (room.trouble.value)
    return <Trouble title={room.trouble.value}>The link may have been cut short.</Trouble>;
  if (!game) {
    return (
      <Frame title="Online game">
        {isCut && (
          <Notice tone="bad" icon="warning">
            The server cannot be reached. Trying again…
          </Notice>
        )}
        <Waiting />
      </Frame>
    );
  }
  if (game.status === "over" && game.players.some(({ bot }, seat) => !bot && !game.people[seat])) {
    return (
      <Trouble
        title="The invitation has ended"
        actions={
          <Button kind="primary" href="#/online">
            Play online
          </Button>
        }
      >
        It was cancelled, or nobody came.
      </Trouble>
    );
  }
  return (
    <>
      {game.status === "waiting" ? (
        <WaitingRoom
          game={game}
          onCancel={() =>
            send("abort").then((failed) => failed === null && navigate("/online", { replace: true }))
          }
        />
      ) : (
        <Table room={room} game={game} send={send} />
      )}
      {game.status === "playing" && game.view.surface === "pitch" && <PitchClocks game={game} />}
      <Banner game={game} isCut={isCut} send={send} />
    </>
  );
}
