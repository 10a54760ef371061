import type { MatchRequest, Variant } from "../game/types.ts";
import { preferences } from "../storage/preferences.ts";

const USUAL = {
  twoPlayers: false,
  /** Empty for the game's usual one. */
  level: "",
  byRating: false,
  elo: 1200,
  side: "white",
  clock: "none",
  shuffled: false,
  /** FutChess has no clocks, only a time for each turn. */
  timedTurns: true,
};

export const UNTIMED_TURNS = "seconds=0";

export type Choices = typeof USUAL;

/** Each game remembers its own. */
export const choicesFor = (variant: Variant) => preferences(`choices.${variant}`, USUAL);

export function requestOf(variant: Variant, choices: Choices): MatchRequest {
  const { twoPlayers, level, byRating, elo, side, clock, shuffled, timedTurns } = choices;
  const opponent = twoPlayers
    ? { two_players: true }
    : byRating
      ? { elo, side }
      : { level: level || undefined, side };
  const option = timedTurns ? undefined : UNTIMED_TURNS;
  return { variant: shuffled ? "chess960" : variant, clock, option, ...opponent };
}
