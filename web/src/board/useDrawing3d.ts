import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { settings } from "../storage/settings.ts";
import { toast } from "../ui/index.ts";
import type { Drawing } from "./types.ts";

const loaded = signal<Drawing | null>(null);

export function fallBackToFlat(reason = "This browser cannot draw the 3D board, so here is the flat one.") {
  settings.change({ view: "flat" });
  toast(reason);
}

/** Null until it is wanted and has been downloaded. */
export function useDrawing3d(isWanted: boolean): Drawing | null {
  useEffect(() => {
    if (!isWanted) return;
    import("../board3d/Board3d.tsx").then(
      (module) => {
        loaded.value = module.default;
      },
      () =>
        fallBackToFlat("The 3D board could not be downloaded. Check your connection, and reload the page."),
    );
  }, [isWanted]);
  return isWanted ? loaded.value : null;
}
