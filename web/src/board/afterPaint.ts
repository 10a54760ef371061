/** Whatever comes next must find the waiting work done, and a hidden page paints nothing. */
const CUT_SHORT_BY = ["pointerdown", "keydown", "visibilitychange", "pagehide"];

/** Resolves once the next frame has been painted, so that slow work does not hold that frame up. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const finish = () => {
      waiting.abort();
      resolve();
    };
    for (const name of CUT_SHORT_BY)
      addEventListener(name, finish, { capture: true, signal: waiting.signal });
    requestAnimationFrame(() => setTimeout(finish));
  });
}
