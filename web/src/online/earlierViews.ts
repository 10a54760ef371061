/** Earlier boards of an online game. Its seed is secret until the end, so only then can all be worked out. */
import { newMatch, stateOfMatch } from "../game/newGame.ts";
import type { View } from "../game/types.ts";
import { luft } from "../wasm/luft.ts";
import { fetchRecord } from "./api.ts";
import type { Game } from "./types.ts";

export class EarlierViews {
  private readonly seen = new Map<number, View>();
  private record: "unasked" | "asked" | "closed" | { room: number } = "unasked";

  note(game: Game): void {
    this.seen.set(game.log.length, game.view);
    if (!game.outcome || this.record !== "unasked") return;
    this.record = "asked";
    fetchRecord(game.id).then(
      (match) => {
        if (this.record === "asked") this.record = luft<{ room: number }>("room_open", { match });
      },
      () => {
        if (this.record === "asked") this.record = "unasked";
      },
    );
  }

  forget(): void {
    this.seen.clear();
  }

  at({ variant, log }: Game, length: number): View | null {
    if (typeof this.record === "object")
      return luft<View>("room_view_at", { room: this.record.room, length });

    const seen = this.seen.get(length);
    // These two always start in the same way.
    if (seen || (variant !== "chess" && variant !== "superking")) return seen ?? null;
    const moves = log
      .slice(0, length)
      .map(({ action }) => `${action};`)
      .join("");
    return stateOfMatch(newMatch({ variant, two_players: true, moves })).view;
  }

  close(): void {
    if (typeof this.record === "object") luft("room_close", { room: this.record.room });
    this.record = "closed";
  }
}
