import type { Recorded } from "./types.ts";

export const days = (count: number) => `${count} ${count === 1 ? "day" : "days"}`;

/** What a finished puzzle did to the rating, and when it comes back. */
export function Result({ recorded: { rated, rating_change: change, returns_in } }: { recorded: Recorded }) {
  return (
    <p class="small">
      {rated && (
        <strong class={change < 0 ? "rating-down" : "rating-up"}>
          Rating {change < 0 ? `−${-change}` : `+${change}`}{" "}
        </strong>
      )}
      {returns_in > 0 && (
        <span class="faint">It comes back {returns_in === 1 ? "tomorrow" : `in ${days(returns_in)}`}.</span>
      )}
    </p>
  );
}
