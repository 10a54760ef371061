import type { LogEntry, RoomState, Seat } from "./types.ts";

export interface MoveCell {
  text: string;
  seat: Seat;
  /** Of the log, once this has been played. */
  length: number;
}

export interface MoveRow {
  number: number;
  /** White's turn and Black's; or in Bidding Chess, the bids and the move. */
  cells: [MoveCell | null, MoveCell | null];
}

const isBid = ({ action }: LogEntry) => action === null || /^\d+\*?$/.test(action);
const bidText = (entry: LogEntry | undefined) => entry?.action?.replace("*", "★") ?? "?";

function auctionRows(log: readonly LogEntry[]): MoveRow[] {
  const rows: MoveRow[] = [];
  for (const [index, entry] of log.entries()) {
    const cell = { text: entry.action ?? "", seat: entry.seat, length: index + 1 };
    const last = rows.at(-1);

    if (!isBid(entry)) {
      if (last && !last.cells[1]) last.cells[1] = cell;
      else rows.push({ number: rows.length + 1, cells: [null, cell] });
    } else if (log[index - 1]?.turn === entry.turn) {
      const bids = log.slice(index - 1, index + 1).sort((a, b) => a.seat - b.seat);
      rows.push({ number: rows.length + 1, cells: [{ ...cell, text: bids.map(bidText).join(" – ") }, null] });
    }
  }
  return rows;
}

/** A turn of two moves is one cell. */
function turnRows(log: readonly LogEntry[], firstNumber: number): MoveRow[] {
  const rows: MoveRow[] = [];
  for (const [index, { seat, action, turn }] of log.entries()) {
    const continues = log[index - 1]?.turn === turn;
    if (rows.length === 0 || (seat === 0 && !continues))
      rows.push({ number: firstNumber + rows.length, cells: [null, null] });

    const { cells } = rows.at(-1) as MoveRow;
    cells[seat] = {
      text: continues ? `${cells[seat]?.text}, ${action}` : (action ?? "").replace(",", ", "),
      seat,
      length: index + 1,
    };
  }
  return rows;
}

export const moveRows = ({
  variant,
  log,
  view,
}: Pick<RoomState, "variant" | "log"> & { view: { first_move_number: number } }) =>
  variant === "bidding" ? auctionRows(log) : turnRows(log, view.first_move_number);
