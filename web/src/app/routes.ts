/** Every screen, and the links to those that stand alone. */
import type { ComponentType } from "preact";
import { Home } from "../home/Home.tsx";
import { ONLINE_MENU, ONLINE_ROUTES } from "../online/routes.ts";
import type { IconName } from "../ui/index.ts";
import type { ScreenProps } from "./router.ts";

export interface Route {
  path: string;
  title: string;
  load(): Promise<{ default: ComponentType<ScreenProps> }>;
  /** Kids mode keeps every other screen closed. */
  forKids?: boolean;
  /** Shown without waiting for the WebAssembly module. */
  instant?: boolean;
}

// biome-ignore format: one line a screen
export const ROUTES: readonly Route[] = [
  { path: "/", title: "Play chess and more", load: async () => ({ default: Home }), forKids: true, instant: true },
  { path: "/new/:variant", title: "New game", load: () => import("../setup/NewGame.tsx") },
  { path: "/play/:id", title: "Game", load: () => import("../game/LocalGame.tsx"), forKids: true },
  { path: "/look-back/:id", title: "Look back", load: () => import("../kids/LookBack.tsx"), forKids: true },
  { path: "/rules/:variant", title: "Rules", load: () => import("../rules/Rules.tsx"), forKids: true },
  { path: "/analysis", title: "Analysis", load: () => import("../analysis/Analysis.tsx") },
  { path: "/analysis/setup", title: "Set up pieces", load: () => import("../analysis/Setup.tsx") },
  { path: "/puzzles", title: "Puzzles", load: () => import("../puzzles/Puzzles.tsx"), forKids: true },
  { path: "/puzzles/file", title: "Puzzles", load: () => import("../puzzles/FilePractice.tsx") },
  { path: "/puzzles/:kind", title: "Puzzles", load: () => import("../puzzles/Practice.tsx"), forKids: true },
  { path: "/campaign", title: "Campaign", load: () => import("../campaign/Campaign.tsx"), forKids: true },
  { path: "/campaign/:stage/:id", title: "Campaign", load: () => import("../campaign/StageGame.tsx"), forKids: true },
  { path: "/games", title: "My games", load: () => import("../library/Library.tsx") },
  ...ONLINE_ROUTES,
  { path: "/settings", title: "Settings", load: () => import("../settings/Settings.tsx") },
];

export interface Destination {
  path: string;
  title: string;
  /** A line for its tile on the home screen. */
  note: string;
  icon: IconName;
}

/** In the header and on the home screen, in this order. */
// biome-ignore format: one line a link
export const MENU: readonly Destination[] = [
  ...ONLINE_MENU,
  { path: "/puzzles", title: "Puzzles", note: "A trainer, and your own mistakes", icon: "target" },
  { path: "/campaign", title: "Campaign", note: "Fourteen stages, each with a lesson", icon: "map" },
  { path: "/analysis", title: "Analysis", note: "Any game or position, explained", icon: "chart" },
  { path: "/rules/chess", title: "Learn", note: "The rules, on boards to try", icon: "book" },
];
