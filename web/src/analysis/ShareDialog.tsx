import { Button, Dialog, toast } from "../ui/index.ts";
import { hasPlayers, playerName } from "./Players.tsx";
import type { Study } from "./study.ts";
import type { Review } from "./types.ts";

function linkTo(query: Record<string, string>): string {
  return new URL(`#/analysis?${new URLSearchParams(query)}`, location.href).href;
}

function download(name: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/x-chess-pgn" }));
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 80)}.pgn`;
  link.click();
  URL.revokeObjectURL(link.href);
}

function CopyField({ label, text }: { label: string; text: string }) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      toast(`${label} copied.`);
    } catch {
      toast("This browser does not let the page copy. Select the text instead.");
    }
  };
  return (
    <div class="copy-field">
      <label class="grow">
        <span class="field-label">{label}</span>
        <input
          class="input notation"
          readOnly
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <Button icon="copy" label={`Copy: ${label}`} onClick={copy} />
    </div>
  );
}

export function ShareDialog(props: { study: Study; review: Review | undefined; onClose(): void }) {
  const { study, review } = props;
  const game = study.game.value;
  const { fen } = study.position.value.view;
  const side: Record<string, string> = study.orientation.value === 1 ? { side: "black" } : {};
  const name = hasPlayers(game) ? `${playerName(game, 0)} ${playerName(game, 1)}` : "analysis";
  return (
    <Dialog
      title="Share and export"
      onClose={props.onClose}
      actions={
        <>
          <Button icon="download" onClick={() => download(name, game.pgn)}>
            Download PGN
          </Button>
          {review && (
            <Button icon="download" onClick={() => download(`${name} review`, review.pgn)}>
              With the review
            </Button>
          )}
        </>
      }
    >
      <CopyField label="Link to this position" text={linkTo({ fen, ...side })} />
      {game.nodes.length > 0 && (
        <CopyField
          label="Link to the game"
          text={linkTo({ pgn: game.pgn, node: `${study.node.value}`, ...side })}
        />
      )}
      <CopyField label="FEN" text={fen} />
      {game.nodes.length > 0 && <CopyField label="PGN" text={game.pgn} />}
    </Dialog>
  );
}
