/** Every screen, and the links to those that stand alone. */
import type { ComponentType } from "preact";
import { Home } from "../home/Home.tsx";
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
  { path: "/rules/:variant", title: "Rules", load: () => import("../rules/Rules.tsx"), forKids: true },
  { path: "/games", title: "My games", load: () => import("../library/Library.tsx") },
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
  { path: "/rules/chess", title: "Learn", note: "The rules, on boards to try", icon: "book" },
];
