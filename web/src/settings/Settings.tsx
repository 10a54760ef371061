import { useEffect, useState } from "preact/hooks";
import { errorWords } from "../app/errors.ts";
import { navigate } from "../app/router.ts";
import { settings } from "../storage/settings.ts";
import { Button, Card, Notice, toast } from "../ui/index.ts";
import { arrivals, bytesNotKept, downloadEverything, downloadProgress } from "../wasm/downloads.ts";
import { PlaySettings } from "./PlaySettings.tsx";

function Offline() {
  const [missing, setMissing] = useState<number | null>(null);
  const count = () => bytesNotKept().then(setMissing);
  const fetchAll = () => downloadEverything().then(count, (error) => toast(errorWords(error)));

  useEffect(() => void count(), [arrivals.value]);

  if (!isSecureContext)
    return <p class="faint">A browser keeps a site for offline use only if it comes over HTTPS.</p>;
  if (missing === null) return null;
  if (missing === 0)
    return (
      <Notice tone="good" icon="check">
        Everything is on this device, and works with no connection.
      </Notice>
    );
  return (
    <>
      <p class="faint">The chess engine and the puzzles are not all on this device yet.</p>
      <Button icon="download" disabled={downloadProgress.value !== null} onClick={fetchAll}>
        Fetch them now ({Math.max(0.1, missing / 1e6).toFixed(1)} MB)
      </Button>
    </>
  );
}

export default function Settings() {
  const enterKidsMode = () => {
    navigate("/");
    settings.change({ kids: true });
  };
  return (
    <div class="page narrow">
      <h1>Settings</h1>
      <Card>
        <PlaySettings />
      </Card>
      <Card title="Offline">
        <Offline />
      </Card>
      <Card title="Kids mode">
        <p class="faint">The gentlest opponent, as many hints as a child likes, and no way to play online.</p>
        <Button icon="smile" onClick={enterKidsMode}>
          Turn on kids mode
        </Button>
      </Card>
    </div>
  );
}
