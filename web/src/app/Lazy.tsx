import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Spinner } from "../ui/index.ts";
import { Trouble } from "./Trouble.tsx";

/** Shows its children once `load`, which is called once, has fetched what they need. */
export function Lazy<T>({ load, children }: { load(): Promise<T>; children(loaded: T): ComponentChildren }) {
  const [result, setResult] = useState<{ loaded: T } | "failed" | null>(null);

  useEffect(() => {
    load().then(
      (loaded) => setResult({ loaded }),
      () => setResult("failed"),
    );
  }, []);

  if (result === null) {
    return (
      <div class="loading">
        <Spinner label="Loading" />
      </div>
    );
  }
  if (result !== "failed") return <>{children(result.loaded)}</>;
  // A browser remembers that a script failed to load until the page is reloaded.
  const retry = (
    <Button kind="primary" icon="retry" onClick={() => location.reload()}>
      Try again
    </Button>
  );
  return (
    <Trouble title="This could not be loaded" actions={retry}>
      Check your connection. Your games are safe.
    </Trouble>
  );
}
