/** Everything that the analysis board can do beyond stepping through moves. */
import { useSignal } from "@preact/signals";
import { Button, Dialog, type IconName, Segmented, Switch } from "../ui/index.ts";
import { engineSettings } from "./live.ts";
import type { Study } from "./study.ts";
import { commentCommands, commentWords, moveNumber, START } from "./tree.ts";

const LINE_COUNTS = [1, 2, 3, 4, 5].map((value) => ({ value, label: value }));

export interface MenuActions {
  open(): void;
  share(): void;
  clear(): void;
  comment(): void;
  cut(): void;
  playOn(): void;
}

export function Menu({ study, actions, onClose }: { study: Study; actions: MenuActions; onClose(): void }) {
  const settings = engineSettings.value;
  const node = study.tree.value.node(study.node.value);
  const { view, ending } = study.position.value;
  const item = (icon: IconName, label: string, action: () => void) => (
    <Button
      icon={icon}
      onClick={() => {
        onClose();
        action();
      }}
    >
      {label}
    </Button>
  );

  return (
    <Dialog title="Analysis board" onClose={onClose}>
      <div class="menu-grid">
        {item("upload", "Open", actions.open)}
        {item("link", "Share, export", actions.share)}
        <Button icon="grid" href={`#/analysis/setup?${new URLSearchParams({ fen: view.fen })}`}>
          Set up pieces
        </Button>
        {item("plus", "New board", actions.clear)}
        {item("flip", "Flip the board", () => study.flip())}
        {!ending && item("play", "Play from here", actions.playOn)}
      </div>
      <div>
        <h3 class="field-label">{node ? `${moveNumber(node)} ${node.san}` : "The start"}</h3>
        <div class="menu-grid">
          {item("chat", "Comment", actions.comment)}
          {node && item("trash", "Delete from here", actions.cut)}
          {study.ply.value === null && item("list", "Make main line", () => study.promote())}
        </div>
      </div>
      <Segmented
        label="Engine lines"
        options={LINE_COUNTS}
        value={settings.lines}
        onChange={(lines) => engineSettings.change({ lines })}
      />
      <Switch
        label="Arrows for the best moves"
        checked={settings.arrows}
        onChange={(arrows) => engineSettings.change({ arrows })}
      />
    </Dialog>
  );
}

export function CommentDialog({ study, onClose }: { study: Study; onClose(): void }) {
  const old = (study.node.value === START ? study.game.value : study.tree.value.node(study.node.value))
    ?.comment;
  const text = useSignal(commentWords(old ?? ""));
  const save = () => {
    study.comment(`${commentCommands(old ?? "")} ${text.value}`);
    onClose();
  };
  return (
    <Dialog
      title="Comment"
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={save}>
          Save
        </Button>
      }
    >
      <textarea
        class="input"
        rows={4}
        autofocus
        aria-label="Comment"
        value={text.value}
        onInput={(event) => {
          text.value = event.currentTarget.value;
        }}
      />
    </Dialog>
  );
}
