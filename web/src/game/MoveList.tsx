import { useEffect, useRef } from "preact/hooks";
import { Button, classes } from "../ui/index.ts";
import type { MoveRow } from "./moveRows.ts";

interface MoveListProps {
  rows: readonly MoveRow[];
  /** The log's length at the position in view; null for the present one. */
  shown: number | null;
  /** Each move says whose it was, since the sides do not take turns. */
  marksSides: boolean;
  onShow(length: number | null): void;
}

export function MoveList({ rows, shown, marksSides, onShow }: MoveListProps) {
  const list = useRef<HTMLOListElement>(null);
  const stops = [0, ...rows.flatMap(({ cells }) => cells.flatMap((cell) => (cell ? [cell.length] : [])))];
  const last = stops.length - 1;
  const place = shown === null ? last : stops.indexOf(shown);
  const goTo = (index: number) => onShow(index >= last ? null : (stops[Math.max(0, index)] ?? null));

  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    const box = list.current;
    box?.scrollTo(
      (current?.offsetLeft ?? 0) - box.clientWidth / 2,
      (current?.offsetTop ?? 0) - box.clientHeight / 2,
    );
  }, [stops[place]]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const index = { ArrowLeft: place - 1, ArrowRight: place + 1 }[event.key];
      if (
        index !== undefined &&
        !event.altKey &&
        !(event.target as Element).closest("input, textarea, dialog")
      )
        goTo(index);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <div class="moves">
      <ol ref={list} aria-label="Moves">
        {rows.map(({ number, cells }) => (
          <li key={number}>
            <span class="move-number">{number}</span>
            {cells.map((cell, column) =>
              cell ? (
                <button
                  key={cell.length}
                  type="button"
                  class={classes("move", marksSides && (column === 0 ? "bids" : `by-seat-${cell.seat}`))}
                  aria-current={cell.length === stops[place] || undefined}
                  onClick={() => goTo(stops.indexOf(cell.length))}
                >
                  {cell.text}
                </button>
              ) : (
                <span key="none" />
              ),
            )}
          </li>
        ))}
      </ol>
      <div class="move-steps">
        <Button
          kind="quiet"
          size="small"
          icon="first"
          label="First position"
          disabled={place === 0}
          onClick={() => goTo(0)}
        />
        <Button
          kind="quiet"
          size="small"
          icon="back"
          label="Previous move"
          disabled={place === 0}
          onClick={() => goTo(place - 1)}
        />
        <Button
          kind="quiet"
          size="small"
          icon="next"
          label="Next move"
          disabled={place === last}
          onClick={() => goTo(place + 1)}
        />
        <Button
          kind="quiet"
          size="small"
          icon="last"
          label="Present position"
          disabled={place === last}
          onClick={() => goTo(last)}
        />
      </div>
    </div>
  );
}
