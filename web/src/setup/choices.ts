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
};

export type Choices = typeof USUAL;

/** Each game remembers its own. */
export const choicesFor = (variant: Variant) => preferences(`choices.${variant}`, USUAL);

export function requestOf(variant: Variant, choices: Choices): MatchRequest {
  const { twoPlayers, level, byRating, elo, side, clock, shuffled } = choices;
  const opponent = twoPlayers
    ? { two_players: true }
    : byRating
      ? { elo, side }
      : { level: level || undefined, side };
  return { variant: shuffled ? "chess960" : variant, clock, ...opponent };
}
