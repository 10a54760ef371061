import type { Variant } from "../game/types.ts";
import { VARIANTS } from "../game/variants.ts";
import type { Terms } from "./types.ts";

export const ALL_VARIANTS = Object.keys(VARIANTS) as Variant[];
export const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

export const coinWords = (coins: number) => `${coins.toLocaleString("en")} ${coins === 1 ? "coin" : "coins"}`;
export const signed = (amount: number) => (amount < 0 ? "−" : "+") + Math.abs(amount).toLocaleString("en");

/** A question mark is for a rating that is still settling. */
export const ratingWords = ({ rating, provisional }: { rating: number | null; provisional: boolean }) =>
  rating === null ? "" : `${rating}${provisional ? "?" : ""}`;

const clockWords = (clock: string) =>
  clock === "none" ? "No clock" : clock === "match" ? "Match clock" : clock;

export const termsWords = ({ clock, rated, stake }: Terms) =>
  [clockWords(clock), rated ? "Rated" : "Casual", ...(stake > 0 ? [`Stake: ${coinWords(stake)}`] : [])].join(
    " · ",
  );
