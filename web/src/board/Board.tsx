/** A chessboard that takes taps, drags and keys. It knows no rule: it offers the targets that it is given. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Square } from "../game/types.ts";
import { settings } from "../storage/settings.ts";
import { classes } from "../ui/index.ts";
import { afterPaint } from "./afterPaint.ts";
import { Cells } from "./Cells.tsx";
import { FlatDrawing } from "./FlatDrawing.tsx";
import { PromotionDialog } from "./PromotionDialog.tsx";
import { squareAtPlace } from "./squares.ts";
import { destinationMeant, destinationsOf, isPromotion, withMoveShown } from "./targets.ts";
import { track } from "./tracking.ts";
import type { BoardProps, Picture, Projection, TrackedPiece } from "./types.ts";
import { fallBackToFlat, useDrawing3d } from "./useDrawing3d.ts";

/** Pixels that a finger may wander during a tap. */
const TAP_SLACK = 6;

interface Press {
  pointer: number;
  square: Square;
  x: number;
  y: number;
  wasSelected: boolean;
  isDrag: boolean;
}

export function Board(props: BoardProps) {
  const { pieces, orientation = 0, targets = [], movable = null, premove } = props;
  const element = useRef<HTMLDivElement>(null);
  const press = useRef<Press | null>(null);
  const tracked = useRef<readonly TrackedPiece[]>([]);
  /** A piece that was picked up for a premove stays in hand when the opponent moves. */
  const isChosenEarly = useRef(false);
  const [chosen, setChosen] = useState<Square | null>(null);
  const [drag, setDrag] = useState<Picture["drag"]>(null);
  const [waiting, setWaiting] = useState<{
    from: Square;
    to: Square;
    asksPiece: boolean;
    position: string;
  } | null>(null);
  const [projection, setProjection] = useState<Projection | null>(null);
  const Drawing3d = useDrawing3d(!props.flat && settings.value.view === "3d");

  const position = pieces.map(({ square, seat, symbol }) => square + seat + symbol).join();
  const pieceOn = (square: Square | null) => pieces.find((piece) => piece.square === square);
  const canPickUp = (square: Square | null) => {
    const piece = pieceOn(square);
    return piece !== undefined && (movable === "both" || (movable ?? premove?.seat) === piece.seat);
  };
  const selected = canPickUp(chosen) ? chosen : null;
  const pending = waiting?.position === position ? waiting : null;

  useLayoutEffect(() => {
    if (waiting && !pending) setWaiting(null);
    if (!press.current && !isChosenEarly.current) setChosen(null);
    isChosenEarly.current &&= premove !== undefined;
  }, [position]);

  tracked.current = useMemo(
    () => track(tracked.current, pending ? withMoveShown(pieces, pending.from, pending.to) : pieces),
    [position, pending],
  );

  async function send(from: Square, to: Square, promotion = "") {
    const isLegal = destinationMeant(targets, pieces, from, to) !== null;
    const shown = { from, to, asksPiece: false, position };
    setWaiting(isLegal ? shown : null);
    // The piece sets off before the rules, the saving and the rest of the screen have their turn.
    if (isLegal) await afterPaint();
    await props.onMove?.(from + to + promotion);
    setWaiting((current) => (current === shown ? null : current));
  }

  function tryMove(from: Square, aimedAt: Square) {
    const to = destinationMeant(targets, pieces, from, aimedAt) ?? aimedAt;
    setChosen(null);
    isChosenEarly.current = false;
    if (premove) premove.onChange([from, to]);
    else if (!isPromotion(targets, from, to)) void send(from, to);
    else if (settings.value.autoQueen) void send(from, to, "q");
    else setWaiting({ from, to, asksPiece: true, position });
  }

  /** True if that picked a piece up. */
  function choose(square: Square): boolean {
    if (pending) return false;
    premove?.onChange([]);
    if (
      selected &&
      selected !== square &&
      (premove || !canPickUp(square) || destinationMeant(targets, pieces, selected, square))
    ) {
      tryMove(selected, square);
      return false;
    }
    setChosen(square);
    isChosenEarly.current = premove !== undefined;
    return canPickUp(square);
  }

  function chooseByKey(square: Square) {
    if (props.onSquare) props.onSquare(square);
    else if (square === selected) setChosen(null);
    else choose(square);
  }

  function squareUnder({ clientX, clientY }: PointerEvent): Square | null {
    if (Drawing3d && projection) return projection.squareAt(clientX, clientY);
    const { x, y, width } = element.current?.getBoundingClientRect() ?? new DOMRect();
    return squareAtPlace(
      Math.floor(((clientX - x) / width) * 8),
      Math.floor(((clientY - y) / width) * 8),
      orientation,
    );
  }

  function letGo() {
    press.current = null;
    setDrag(null);
  }

  function onPointerDown(event: PointerEvent) {
    const square = squareUnder(event);
    if (event.button !== 0 || !event.isPrimary || !square) {
      letGo();
      setChosen(null);
      premove?.onChange([]);
      return;
    }
    if (!props.onSquare && !choose(square)) return;
    press.current = {
      pointer: event.pointerId,
      square,
      x: event.clientX,
      y: event.clientY,
      wasSelected: square === selected,
      isDrag: false,
    };
    element.current?.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent) {
    const held = press.current;
    if (held?.pointer !== event.pointerId || !pieceOn(held.square)) return;
    held.isDrag ||= Math.hypot(event.clientX - held.x, event.clientY - held.y) > TAP_SLACK;
    if (held.isDrag)
      setDrag({ from: held.square, x: event.clientX, y: event.clientY, over: squareUnder(event) });
  }

  function onPointerUp(event: PointerEvent) {
    const held = press.current;
    if (held?.pointer !== event.pointerId) return;
    const square = held.isDrag ? squareUnder(event) : held.square;

    letGo();
    if (square === held.square) {
      if (props.onSquare) props.onSquare(square);
      else if (held.wasSelected) setChosen(null);
    } else if (props.onDrop) props.onDrop(held.square, square);
    else if (square && canPickUp(held.square)) tryMove(held.square, square);
    else setChosen(null);
  }

  const picture: Picture = {
    pieces: tracked.current,
    orientation,
    marks: pending ? { last_move: [pending.from, pending.to] } : (props.marks ?? {}),
    selected,
    destinations: destinationsOf(targets, selected),
    arrows: pending ? [] : (props.arrows ?? []),
    badges: props.badges ?? [],
    drag,
  };

  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the cells inside take the keys */}
      <div
        ref={element}
        class={classes(
          "board",
          (movable !== null || premove || props.onSquare) && "takes-moves",
          drag && "dragging",
        )}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerCancel={letGo}
        onContextMenu={(event) => event.preventDefault()}
      >
        {Drawing3d ? (
          <Drawing3d picture={picture} onProjection={setProjection} onUnavailable={fallBackToFlat} />
        ) : (
          <FlatDrawing picture={picture} />
        )}
        <Cells
          picture={picture}
          label={props.label ?? "Chessboard"}
          transform={Drawing3d ? projection?.gridTransform : undefined}
          onChoose={chooseByKey}
          onCancel={() => setChosen(null)}
        />
        {props.banner && (
          <div key={position + props.banner} class="board-banner" aria-hidden="true">
            {props.banner}
          </div>
        )}
      </div>
      {pending?.asksPiece && (
        <PromotionDialog
          seat={pieceOn(pending.from)?.seat ?? 0}
          onChoose={(letter) => (letter ? void send(pending.from, pending.to, letter) : setWaiting(null))}
        />
      )}
    </>
  );
}
