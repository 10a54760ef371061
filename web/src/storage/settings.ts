import { preferences } from "./preferences.ts";

export const settings = preferences("settings", {
  theme: "system" as "system" | "light" | "dark",
  view: "flat" as "flat" | "3d",
  sound: true,
  autoQueen: false,
  confirmMoves: false,
  /** Between two players at one device. */
  turnBoard: true,
  /** A wide screen always has the box for typed moves. */
  typing: false,
  kids: false,
});
