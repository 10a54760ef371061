import { useEffect, useMemo } from "preact/hooks";
import { errorWords } from "../app/errors.ts";
import { gameKey, loadGame, type SavedGame, saveGame, summarise } from "../storage/games.ts";
import { profileText, saveProfile } from "../storage/profile.ts";
import { onChangeInOtherTab } from "../storage/store.ts";
import { toast } from "../ui/index.ts";
import { luft } from "../wasm/luft.ts";
import { LocalRoom } from "./localRoom.ts";

export interface OpenGame {
  room: LocalRoom;
  /** As it was last saved. */
  saved(): SavedGame;
}

function countInProfile(match: string) {
  try {
    saveProfile(luft<{ profile: string }>("profile_count_match", { match, profile: profileText() }).profile);
  } catch (error) {
    toast(`This result was not counted. ${errorWords(error)}`);
  }
}

function open(first: SavedGame): OpenGame & { close(): void } {
  let game = first;
  const room = new LocalRoom(game.match, (match, state) => {
    const counts = state.outcome !== null && !game.counted;
    game = {
      ...game,
      match,
      imported: game.imported && { ...game.imported, isPlayedOn: true },
      counted: game.counted || counts,
      updated: Date.now(),
      summary: summarise(state),
    };
    saveGame(game);
    if (counts) countInProfile(match);
  });
  const stopFollowing = onChangeInOtherTab((key) => {
    const latest = key === gameKey(game.id) ? loadGame(game.id) : "missing";
    if (typeof latest === "string") return;
    // A tab that is being left saves its clocks, which must not stop the game in the tab that takes over.
    const movedOn = JSON.stringify(latest.summary) !== JSON.stringify(game.summary);
    if (!movedOn && document.hasFocus()) return;
    game = latest;
    room.follow(game.match);
  });
  const listening = new AbortController();

  addEventListener("focus", () => room.lead(), listening);
  addEventListener("pagehide", () => room.tick(), listening);
  document.addEventListener(
    "visibilitychange",
    () => (document.hidden ? room.tick() : room.lead()),
    listening,
  );
  return {
    room,
    saved: () => game,
    close() {
      listening.abort();
      stopFollowing();
      room.close();
    },
  };
}

/** Plays a saved game, and saves it after every action. If it cannot be opened, the words say why. */
export function useSavedGame(id: string): OpenGame | { trouble: string } {
  const opened = useMemo(() => {
    const game = loadGame(id);
    if (game === "missing") return { trouble: "It is not saved in this browser." };
    if (game === "unreadable")
      return { trouble: "It is damaged, or from a newer version. It has been kept." };
    try {
      return open(game);
    } catch (error) {
      return { trouble: `${errorWords(error)} The game has been kept.` };
    }
  }, [id]);

  useEffect(() => ("close" in opened ? opened.close : undefined), [opened]);
  return opened;
}
