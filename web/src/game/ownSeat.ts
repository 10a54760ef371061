import type { Connection } from "./connection.ts";
import type { Seat } from "./types.ts";

export const sharesDevice = ({ isRemote, state }: Connection) =>
  !isRemote && state.value.players.every(({ bot }) => !bot);

/** Null for an onlooker, and where two people share the device. */
export const ownSeat = (connection: Connection): Seat | null =>
  sharesDevice(connection) ? null : connection.state.value.seat;
