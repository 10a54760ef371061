/** How each game is presented. Its levels and rules come from the C code, through `describe`. */
import { luft } from "../wasm/luft.ts";
import type { BySeat, Variant } from "./types.ts";

export const VARIANTS: Readonly<Record<Variant, { title: string; pitch: string }>> = {
  chess: { title: "Chess", pitch: "The classic, from first steps to master strength" },
  chess960: { title: "Chess960", pitch: "Chess with the back rank shuffled" },
  superking: { title: "Super King", pitch: "A king and four pawns move twice against an army" },
  bidding: { title: "Bidding Chess", pitch: "Nobody takes turns: every move goes to auction" },
  futchess: { title: "FutChess", pitch: "Football in turns: pass, dribble and shoot" },
};

export const isVariant = (name: string | undefined): name is Variant => Object.hasOwn(VARIANTS, name ?? "");

export interface Description {
  levels: { name: string; elo?: number }[];
  usual_level: string;
  ratings?: { least: number; most: number };
  sides: BySeat<string>;
  allows_draws: boolean;
  guide: { topic: string; text: string }[];
}

export const describe = (variant: Variant) => luft<Description>("game_describe", { variant });
