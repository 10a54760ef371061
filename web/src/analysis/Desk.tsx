/** The analysis board itself, with the engine, the review and the moves beside it. */
import type { Signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { errorWords } from "../app/errors.ts";
import { Board } from "../board/Board.tsx";
import { playSound } from "../game/sounds.ts";
import { TypedMove } from "../game/TypedMove.tsx";
import { otherSeat } from "../game/types.ts";
import { announce, Button, classes, toast } from "../ui/index.ts";
import { engineArrows, reviewArrows, reviewBadges } from "./arrows.ts";
import { EnginePanel } from "./EnginePanel.tsx";
import { useKeys } from "./keys.ts";
import { BoardLayout } from "./Layout.tsx";
import { engineSettings, LiveAnalysis } from "./live.ts";
import { MoveList } from "./MoveList.tsx";
import { hasPlayers, PlayerStrip } from "./Players.tsx";
import { ReviewOffer, ReviewPanel } from "./ReviewPanel.tsx";
import { ScoreBar } from "./ScoreBar.tsx";
import type { Study } from "./study.ts";
import type { Task } from "./Task.tsx";
import { moveNumber, START } from "./tree.ts";
import type { Review, ReviewedMove } from "./types.ts";

const TABS = { engine: "Engine", review: "Review", moves: "Moves" } as const;
export type Tab = keyof typeof TABS;

interface DeskProps {
  study: Study;
  review: Review | undefined;
  reviewing: Task;
  tab: Signal<Tab>;
  /** The way back to the list or report that this game came from. */
  origin: { label: string; go(): void } | null;
  onMenu(): void;
  onOpen(): void;
  onReview(): void;
  onRetry(moves: ReviewedMove[]): void;
}

function useLiveAnalysis(study: Study, isWanted: boolean): LiveAnalysis {
  const live = useMemo(() => new LiveAnalysis(), []);
  const { pgn, node } = study.place.value;
  const { on, lines } = engineSettings.value;
  const runs = isWanted && on && !study.position.value.ending;

  useEffect(() => () => live.close(), [live]);
  useEffect(() => (runs ? live.start({ pgn, node }, lines) : live.stop()), [pgn, node, lines, runs]);
  return live;
}

export function Desk(props: DeskProps) {
  const { study, review, reviewing, tab, origin } = props;
  const game = study.game.value;
  const tree = study.tree.value;
  const node = tree.node(study.node.value);
  const orientation = study.orientation.value;
  const { view, targets, side, opening, ending } = study.position.value;
  const reviewed = review?.moves[(study.ply.value ?? 0) - 1];
  const isCoached = tab.value !== "engine" && (reviewed !== undefined || (tab.value === "review" && !node));
  const live = useLiveAnalysis(study, !isCoached && !reviewing.isRunning);
  const search = live.search.value;
  const final = ending ? { text: ending, chance: ending === "checkmate" ? side : 0.5 } : null;
  const hasNext = tree.children(study.node.value).length > 0;

  function move(text: string): boolean {
    try {
      study.play([text]);
      playSound(study.position.value.view.pieces.length < view.pieces.length ? "capture" : "move");
      return true;
    } catch (error) {
      toast(errorWords(error));
      return false;
    }
  }

  useEffect(() => {
    if (node) announce(`${moveNumber(node)} ${node.san}`);
  }, [node?.id]);
  useKeys({
    ArrowLeft: () => study.back(),
    ArrowRight: () => study.forward(),
    ArrowUp: () => study.goTo(tree.sibling(study.node.value, -1)),
    ArrowDown: () => study.goTo(tree.sibling(study.node.value, 1)),
    Home: () => study.goTo(START),
    End: () => study.toEnd(),
    f: () => study.flip(),
  });

  return (
    <BoardLayout
      class={`analysis tab-${tab.value}`}
      above={hasPlayers(game) && <PlayerStrip study={study} seat={otherSeat(orientation)} />}
      below={hasPlayers(game) && <PlayerStrip study={study} seat={orientation} />}
      gauge={
        <ScoreBar
          standing={final ?? search?.lines[0]?.standing ?? reviewed?.standing ?? null}
          orientation={orientation}
        />
      }
      board={
        <Board
          pieces={view.pieces}
          marks={view.marks}
          orientation={orientation}
          targets={targets}
          movable={side}
          arrows={
            isCoached && reviewed
              ? reviewArrows(reviewed)
              : search && engineSettings.value.arrows
                ? engineArrows(search)
                : []
          }
          badges={reviewed && reviewBadges(reviewed)}
          onMove={move}
        />
      }
      controls={
        <>
          <Button kind="quiet" icon="more" label="Analysis menu" onClick={props.onMenu} />
          <Button
            kind="quiet"
            icon="first"
            label="Start"
            disabled={!node}
            onClick={() => study.goTo(START)}
          />
          <Button icon="back" label="Previous move" disabled={!node} onClick={() => study.back()} />
          <Button icon="next" label="Next move" disabled={!hasNext} onClick={() => study.forward()} />
          <Button kind="quiet" icon="last" label="End" disabled={!hasNext} onClick={() => study.toEnd()} />
        </>
      }
    >
      <h1 class="visually-hidden">Analysis</h1>
      <div class="desk-tabs">
        {(Object.keys(TABS) as Tab[]).map((name) => (
          <button
            key={name}
            type="button"
            class={`to-${name}`}
            aria-pressed={tab.value === name}
            onClick={() => (tab.value = name)}
          >
            {TABS[name]}
          </button>
        ))}
        <span class="grow" />
        {origin && (
          <Button size="small" kind="quiet" onClick={origin.go}>
            {origin.label}
          </Button>
        )}
        <Button
          size="small"
          kind="quiet"
          icon="upload"
          label={origin ? "Open" : undefined}
          onClick={props.onOpen}
        >
          {!origin && "Open"}
        </Button>
      </div>
      <div class="desk-tab">
        {tab.value !== "review" ? (
          <EnginePanel study={study} live={live} />
        ) : review ? (
          <ReviewPanel study={study} review={review} onRetry={props.onRetry} />
        ) : (
          <ReviewOffer
            hasMoves={tree.mainLine.length > 0}
            task={reviewing}
            onStart={props.onReview}
            onOpen={props.onOpen}
          />
        )}
        {tab.value === "review" && review && review.moves.length < tree.mainLine.length && (
          <ReviewOffer hasMoves task={reviewing} onStart={props.onReview} onOpen={props.onOpen} />
        )}
      </div>
      <p class={classes("opening-name", !opening && "unnamed")}>
        {opening && (
          <>
            <strong>{opening.eco}</strong> {opening.name}
          </>
        )}
      </p>
      <MoveList
        // On a phone a hidden list cannot scroll to its move, so it starts afresh when it is shown.
        key={tab.value}
        game={game}
        tree={tree}
        current={study.node.value}
        reviewed={(ply) => review?.moves[ply - 1]}
        onPick={(picked) => study.goTo(picked)}
      />
      <TypedMove onSubmit={async (text) => move(text)} />
    </BoardLayout>
  );
}
