/** The online screens. Served as static files, the site has none of them. */
import type { Destination, Route } from "../app/routes.ts";

/** luft-server adds this tag to the page. */
export const hasServer = globalThis.document?.querySelector('meta[name="luft-server"]') != null;

// biome-ignore format: one line a screen
const ROUTES: readonly Route[] = [
  { path: "/online", title: "Play online", load: () => import("./Lobby.tsx") },
  { path: "/online/leaderboards", title: "Leaderboards", load: () => import("./Leaderboards.tsx"), instant: true },
  { path: "/online/games", title: "Online games", load: () => import("./MyGames.tsx"), instant: true },
  { path: "/online/account", title: "Account", load: () => import("./Account.tsx"), instant: true },
  { path: "/online/terms", title: "Terms and your data", load: () => import("./Terms.tsx"), instant: true },
  { path: "/online/review/:id", title: "Review", load: () => import("./Review.tsx") },
  { path: "/join/:code", title: "Invitation", load: () => import("./Invitation.tsx") },
  { path: "/live/:id", title: "Online game", load: () => import("./OnlineGame.tsx") },
];

export const ONLINE_ROUTES = hasServer ? ROUTES : [];
export const ONLINE_MENU: readonly Destination[] = hasServer
  ? [{ path: "/online", title: "Play online", note: "A friend by code, or a quick match", icon: "globe" }]
  : [];
