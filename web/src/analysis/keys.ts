import { useEffect, useRef } from "preact/hooks";

/** Single keys for a whole screen. A field, a dialog or the board's cursor keeps its own. */
export function useKeys(actions: Readonly<Partial<Record<string, () => void>>>) {
  const latest = useRef(actions);
  latest.current = actions;

  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const action = latest.current[event.key];
      const owner = (event.target as Element).closest(
        "input:not([type=checkbox]), textarea, dialog, [role=grid]",
      );
      if (!action || owner || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    // After a move by mouse the arrow keys step through the game, as on other sites.
    const release = (event: PointerEvent) => {
      if ((event.target as Element).closest(".desk-board") && !document.querySelector("dialog[open]")) {
        document.activeElement?.closest<HTMLElement>("[role=grid] *")?.blur();
      }
    };
    addEventListener("keydown", press);
    addEventListener("pointerup", release);
    return () => {
      removeEventListener("keydown", press);
      removeEventListener("pointerup", release);
    };
  }, []);
}
