import { useState } from "preact/hooks";
import { Button, Dialog } from "../ui/index.ts";
import { PlaySettings } from "./PlaySettings.tsx";

/** The settings, without leaving the game. */
export function SettingsButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="settings" label="Settings" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Settings" onClose={() => setOpen(false)}>
          <PlaySettings />
        </Dialog>
      )}
    </>
  );
}
