import type { ComponentChildren } from "preact";
import type { Connection } from "./connection.ts";
import type { Seat, Square, View } from "./types.ts";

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
  /** Lets the person choose a move during the opponent's turn. No squares drop it. */
  onPremove?(squares: readonly Square[]): void;
  onRematch?(): void;
  reviewPath?: string;
}
