/** A bot's or a hint's progress, with a way to stop waiting. */
import { Button, Notice, Progress } from "../ui/index.ts";
import { downloadProgress } from "../wasm/downloads.ts";
import type { Connection, Pace } from "./connection.ts";
import { useElapsed } from "./useElapsed.ts";

/** Nine tenths full when the answer is due, and never quite full. */
function PacedBar({ since, expected }: Pace) {
  return <Progress label="The search" fraction={1 - 0.1 ** (useElapsed(since, true) / expected)} />;
}

export function Waiting(props: { connection: Connection; kind: "thinking" | "hinting"; pace?: Pace }) {
  const { connection, pace } = props;
  const download = downloadProgress.value;
  const isHint = props.kind === "hinting";
  const stop = (isHint || !download) && (
    <Button size="small" onClick={() => (isHint ? connection.cancelHint?.() : connection.hurryBot?.())}>
      {isHint ? "Cancel" : "Move now"}
    </Button>
  );

  return (
    <Notice actions={stop}>
      {download ? (
        <>
          <p>Fetching Luft's engine. This happens only once.</p>
          <Progress label="The engine's download" fraction={download.done / download.total} />
        </>
      ) : (
        <>
          <p>{isHint ? "Looking for a good move…" : "Luft is thinking…"}</p>
          {pace && <PacedBar {...pace} />}
        </>
      )}
    </Notice>
  );
}
