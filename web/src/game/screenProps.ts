import type { ComponentChildren } from "preact";
import type { Connection } from "./connection.ts";
import type { Seat, View } from "./types.ts";

/** What every game's screen takes, wherever its room runs. */
export interface GameScreenProps<V extends View = View> {
  connection: Connection<V>;
  /** In place of the game's name. */
  title?: string;
  /** Where the arrow in the bar leads. Home by default. */
  backPath?: string;
  /** Stays in view beside the board: a lesson, a chat. */
  aside?: ComponentChildren;
  /** After a player's name: a rating, or that they have gone. */
  playerNote?(seat: Seat): ComponentChildren;
  /** Hides what the room would refuse. */
  noUndo?: boolean;
  /** Shown with the result: stars, a new rating, more buttons. */
  afterGame?: ComponentChildren;
  onRematch?(): void;
  reviewPath?: string;
}
