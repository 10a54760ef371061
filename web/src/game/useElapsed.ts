import { useEffect, useState } from "preact/hooks";

/** Milliseconds since a reading of `performance.now()`, kept fresh while `runs`. */
export function useElapsed(readAt: number, runs: boolean): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = runs ? setInterval(() => setTicks((ticks) => ticks + 1), 100) : undefined;
    return () => clearInterval(timer);
  }, [runs]);
  return runs ? performance.now() - readAt : 0;
}
