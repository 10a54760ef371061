/** Earlier boards of an online game. Its dice are secret until the end, so only then can a pitch be worked out. */
import { newMatch, stateOfMatch } from "../game/newGame.ts";
import type { View } from "../game/types.ts";
import { luft } from "../wasm/luft.ts";
import { fetchRecord, fetchStory } from "./api.ts";
import type { Game } from "./types.ts";

export class EarlierViews {
  private readonly seen = new Map<number, View>();
  private record: "unasked" | "asked" | "closed" | { room: number } = "unasked";
  /** Of a game of Chess960. */
  private start: "unasked" | "asked" | { fen: string } = "unasked";

  note(game: Game): void {
    this.seen.set(game.log.length, game.view);
    if (game.variant === "chess960" && this.start === "unasked") void this.fetchStart(game.id);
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
    const position = typeof this.start === "object" ? this.start.fen : undefined;
    if (seen || variant === "futchess" || (variant === "chess960" && !position)) return seen ?? null;
    // At one device White bids first.
    const moves = log
      .slice(0, length)
      .filter(({ action }) => action !== null)
      .sort((a, b) => a.turn - b.turn || a.seat - b.seat)
      .map(({ action }) => `${action};`)
      .join("");
    return stateOfMatch(newMatch({ variant, position, two_players: true, moves })).view;
  }

  close(): void {
    if (typeof this.record === "object") luft("room_close", { room: this.record.room });
    this.record = "closed";
  }

  private async fetchStart(id: string) {
    this.start = "asked";
    const story = await fetchStory(id).catch(() => null);
    this.start = story?.start ? { fen: story.start } : "unasked";
  }
}
