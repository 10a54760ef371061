/** The screen of every game that is played on a chessboard. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { Auction } from "../bidding/Auction.tsx";
import { Purses, RevealedBid } from "../bidding/Purses.tsx";
import { Board } from "../board/Board.tsx";
import { RulesButton } from "../rules/RulesButton.tsx";
import { SettingsButton } from "../settings/SettingsButton.tsx";
import { ViewButton } from "../settings/ViewButton.tsx";
import { settings } from "../storage/settings.ts";
import { classes } from "../ui/index.ts";
import type { Connection } from "./connection.ts";
import { GameBar } from "./GameBar.tsx";
import { GameOver } from "./GameOver.tsx";
import { GameTools } from "./GameTools.tsx";
import { MoveList } from "./MoveList.tsx";
import { moveRows } from "./moveRows.ts";
import { sharesDevice } from "./ownSeat.ts";
import { PlayerBar } from "./PlayerBar.tsx";
import type { GameScreenProps } from "./screenProps.ts";
import { isBidding, piecesInDanger, raidArrows } from "./situation.ts";
import { Talk } from "./Talk.tsx";
import { TypedMove } from "./TypedMove.tsx";
import { otherSeat, type Seat } from "./types.ts";
import { useGameSounds } from "./useGameSounds.ts";
import { useHalfTurn } from "./useHalfTurn.ts";
import { useHint } from "./useHint.ts";
import { useMoves } from "./useMoves.ts";
import { VARIANTS } from "./variants.ts";

/** A move is seen to land before the board turns, and both bids are read before a bot moves. */
const TURN_DELAY = 450;
const AUCTION_PAUSE = 1100;

/** The side at the bottom, which follows the mover between two people at one device. */
function useNearSeat(connection: Connection): Seat {
  const { seat, secret } = connection.state.value;
  const turns = sharesDevice(connection) && settings.value.turnBoard;
  const [followed, setFollowed] = useState<Seat>(seat ?? 0);

  useEffect(() => {
    const timer = turns && !secret ? setTimeout(() => setFollowed(seat ?? 0), TURN_DELAY) : undefined;
    return () => clearTimeout(timer);
  }, [turns, seat, secret]);
  return turns ? followed : sharesDevice(connection) ? 0 : (seat ?? 0);
}

function usePauseAfterAuctions(connection: Connection) {
  useEffect(
    () =>
      connection.subscribe((events) => {
        if (events.some((event) => event.kind === "acted" && event.effect.kind === "auction"))
          setTimeout(connection.hold(), AUCTION_PAUSE);
      }),
    [connection],
  );
}

export function BoardGame(props: GameScreenProps) {
  const { connection, onPremove } = props;
  const state = connection.state.value;
  const { seat, log, awaited, variant } = state;
  const moves = useMoves(connection);
  const hint = useHint(state);
  const nearSeat = useNearSeat(connection);
  const [isFlipped, setFlipped] = useState(false);
  const [looked, setLooked] = useState<{ length: number; of: number } | null>(null);

  useGameSounds(connection);
  usePauseAfterAuctions(connection);

  // A new move brings the present back.
  const shown = looked?.of === log.length ? looked.length : null;
  const earlier = useMemo(() => (shown === null ? null : connection.viewAt(shown)), [shown, connection]);
  const halfTurn = useHalfTurn(connection);
  const view = earlier ?? halfTurn ?? state.view;
  const danger = useMemo(() => piecesInDanger(state), [state]);
  const orientation = isFlipped ? otherSeat(nearSeat) : nearSeat;
  const activity = connection.activity.value;
  const mayPremove = onPremove && !earlier && !state.outcome && seat !== null && !awaited.includes(seat);

  const player = (each: Seat) => (
    <PlayerBar
      state={state}
      view={view}
      seat={each}
      place={each === orientation ? "near" : "far"}
      isThinking={activity?.kind === "thinking" && activity.seat === each}
      note={props.playerNote?.(each)}
    >
      {isBidding(view) && <RevealedBid view={view} seat={each} />}
    </PlayerBar>
  );
  const askForHint = () => {
    moves.forget();
    setLooked(null);
    if (hint) hint.reveal?.();
    else void moves.hint();
  };

  return (
    <div class={classes("board-game", variant, state.kids && "for-kids")}>
      <GameBar title={props.title ?? VARIANTS[variant].title} backPath={props.backPath}>
        <ViewButton />
        <RulesButton variant={variant} />
        <SettingsButton />
      </GameBar>
      <div class="game-table">
        {player(otherSeat(orientation))}
        <Board
          pieces={view.pieces}
          orientation={orientation}
          marks={earlier ? view.marks : { ...view.marks, hint: hint?.squares, danger }}
          targets={state.targets}
          movable={view === state.view && seat !== null && awaited.includes(seat) ? seat : null}
          premove={mayPremove ? { seat, onChange: onPremove } : undefined}
          arrows={[...raidArrows(view), ...((!earlier && hint?.arrows) || [])]}
          banner={view.banner}
          onMove={moves.move}
        />
        {player(orientation)}
      </div>
      <div class="game-side">
        {isBidding(view) && <Purses view={view} />}
        <Talk
          connection={connection}
          moves={moves}
          hint={hint}
          hasDanger={danger.length > 0}
          onReturn={earlier ? () => setLooked(null) : undefined}
        />
        {isBidding(view) && !earlier && <Auction state={state} view={view} onBid={moves.move} />}
        {props.aside && <div class="game-aside">{props.aside}</div>}
        <MoveList
          rows={moveRows(state)}
          shown={shown}
          marksSides={variant === "bidding"}
          onShow={(length) => setLooked(length === null ? null : { length, of: log.length })}
        />
        {seat !== null && !state.outcome && <TypedMove onSubmit={moves.move} />}
        <GameTools
          {...props}
          onCommand={moves.send}
          onHint={askForHint}
          onFlip={() => setFlipped(!isFlipped)}
        />
      </div>
      <GameOver {...props} />
    </div>
  );
}
