/** The stages, from play/campaign.c, and the games that are played on them. */
import { navigate } from "../app/router.ts";
import { addGame, randomSeed } from "../game/newGame.ts";
import type { Colour } from "../game/types.ts";
import { gamePath, listGames, type SavedGame } from "../storage/games.ts";
import { profileText, saveProfile } from "../storage/profile.ts";
import { settings } from "../storage/settings.ts";
import { luft } from "../wasm/luft.ts";

export const MOST_STARS = 3;

export interface Stage {
  /** From 1. */
  stage: number;
  place: string;
  opponent: string;
  rating: number;
  idea: string;
  side: Colour;
  open: boolean;
  stars: number;
  lesson: string;
}

export const stages = () => luft<{ stages: Stage[] }>("campaign_stages", { profile: profileText() }).stages;

const pathOf = (stage: number) => `/campaign/${stage}/`;

/** Throws a `LuftError` if the stage is not open. */
export const stageMatch = (stage: number) =>
  luft<{ match: string }>("campaign_start", {
    stage,
    profile: profileText(),
    seed: randomSeed(),
    kids: settings.peek().kids,
  }).match;

export function playStage(stage: number, options?: { replace: boolean }) {
  navigate(gamePath(addGame(stageMatch(stage), { path: (id) => pathOf(stage) + id })), options);
}

export const unfinishedGame = (stage: number): SavedGame | undefined =>
  listGames().games.find(({ path, summary }) => path?.startsWith(pathOf(stage)) && !summary.outcome);

/** Keeps the game's stars, if they are the stage's best. */
export function scoreGame(match: string): { stage: number; stars: number } {
  const scored = luft<{ stage: number; stars: number; profile: string }>("campaign_score", {
    match,
    profile: profileText(),
  });
  if (scored.stars > 0) saveProfile(scored.profile);
  return scored;
}
