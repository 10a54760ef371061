import { useState } from "preact/hooks";
import { errorWords } from "../app/errors.ts";
import { reviewPath } from "../game/reviewPath.ts";
import { VARIANTS } from "../game/variants.ts";
import { deleteGame, gamePath, type SavedGame, saveGame } from "../storage/games.ts";
import { Button, Dialog, toast } from "../ui/index.ts";
import { hasPgn, pgnOf } from "./pgn.ts";
import { fileName, saveFile } from "./transfer.ts";

export function GameMenu({ game }: { game: SavedGame }) {
  const [isOpen, setOpen] = useState(false);
  const { variant, outcome } = game.summary;
  const { imported } = game;
  const review = outcome || imported ? reviewPath(game) : undefined;

  const andClose = (action: () => void) => () => {
    setOpen(false);
    try {
      action();
    } catch (error) {
      toast(errorWords(error));
    }
  };
  const remove = () => {
    deleteGame(game.id);
    toast("The game was deleted.", { action: { label: "Undo", run: () => saveGame(game) } });
  };

  return (
    <>
      <Button
        kind="quiet"
        icon="more"
        label={`More for this game of ${VARIANTS[variant].title}`}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={VARIANTS[variant].title} onClose={() => setOpen(false)}>
          <div class="stack">
            <Button kind="primary" icon="play" href={`#${gamePath(game)}`}>
              {outcome ? "Replay" : "Continue"}
            </Button>
            {review && (
              <Button icon="chart" href={`#${review}`}>
                Review
              </Button>
            )}
            {hasPgn(game) && (
              <Button icon="download" onClick={andClose(() => saveFile(fileName(game, "pgn"), pgnOf(game)))}>
                Export as PGN
              </Button>
            )}
            {imported?.isPlayedOn && (
              <Button icon="download" onClick={andClose(() => saveFile(fileName(game, "pgn"), imported.pgn))}>
                Export the original PGN
              </Button>
            )}
            <Button icon="download" onClick={andClose(() => saveFile(fileName(game, "luft"), game.match))}>
              Export as .luft
            </Button>
            <Button icon="trash" onClick={andClose(remove)}>
              Delete
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
