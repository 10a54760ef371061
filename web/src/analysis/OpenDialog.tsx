/** Bringing a game or a position onto the board. */
import { useSignal } from "@preact/signals";
import { Button, Dialog, Icon } from "../ui/index.ts";
import { playerName, tagOf } from "./Players.tsx";
import { Problem } from "./Task.tsx";
import type { GameList, ListedGame } from "./types.ts";

export function FileButton(props: { accept: string; children: string; onFile(file: File): void }) {
  return (
    <label class="button plain file-button">
      <Icon name="upload" />
      {props.children}
      <input
        type="file"
        class="visually-hidden"
        accept={props.accept}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) props.onFile(input.files[0]);
          input.value = "";
        }}
      />
    </label>
  );
}

export function OpenDialog(props: {
  problem: string | null;
  onOpen(source: string | File): void;
  /** Left out if no game has been played here. */
  onOwnGames?(): void;
  onClose(): void;
}) {
  const text = useSignal("");
  return (
    <Dialog
      title="Open a game or position"
      onClose={props.onClose}
      actions={
        <>
          <FileButton accept=".pgn,.fen,.epd,.txt" onFile={props.onOpen}>
            Choose a file
          </FileButton>
          {props.onOwnGames && (
            <Button icon="person" onClick={props.onOwnGames}>
              My games
            </Button>
          )}
          <Button kind="primary" disabled={!text.value.trim()} onClick={() => props.onOpen(text.value)}>
            Open
          </Button>
        </>
      }
    >
      <label>
        <span class="field-label">PGN or FEN</span>
        <textarea
          class="input notation"
          rows={7}
          spellcheck={false}
          autocapitalize="off"
          placeholder="1. e4 e5 2. Nf3 Nc6 3. Bb5"
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
        />
      </label>
      {props.problem && <Problem text={props.problem} />}
      <p class="faint small">You can also paste or drop one straight onto the board.</p>
    </Dialog>
  );
}

const SHOWN = 100;

export function describeGame(game: ListedGame): string {
  const moves = Math.ceil(game.plies / 2);
  const date = tagOf(game, "Date")?.replaceAll(".??", "");
  return [tagOf(game, "Event"), date, `${moves} ${moves === 1 ? "move" : "moves"}`]
    .filter(Boolean)
    .join(" · ");
}

export function GameChooser(props: {
  list: GameList;
  onPick(game: ListedGame): void;
  onReport(): void;
  onClose(): void;
}) {
  const { games, problem, faulty, has_more } = props.list;
  const filter = useSignal("");
  const wanted = filter.value.trim().toLowerCase();
  const matches = games.filter((game) => Object.values(game.tags).join(" ").toLowerCase().includes(wanted));
  return (
    <Dialog title={`${has_more ? "The first " : ""}${games.length} games`} onClose={props.onClose}>
      {problem && <Problem text={`${faulty} could not be read to the end. The first: ${problem}`} />}
      <input
        class="input"
        type="search"
        aria-label="Find a player or event"
        placeholder="Find a player or event"
        onInput={(event) => {
          filter.value = event.currentTarget.value;
        }}
      />
      <div class="game-choices">
        {matches.slice(0, SHOWN).map((game) => (
          <button key={game} type="button" class="game-choice" onClick={() => props.onPick(game)}>
            <strong>
              {playerName(game, 0)} – {playerName(game, 1)}
            </strong>
            <span class="game-choice-result">{game.result.replaceAll("1/2", "½")}</span>
            <span class="faint small">{describeGame(game)}</span>
          </button>
        ))}
        {matches.length === 0 && <p class="faint">No game matches.</p>}
        {matches.length > SHOWN && (
          <p class="faint small">Search to find the other {matches.length - SHOWN}.</p>
        )}
      </div>
      <Button icon="chart" onClick={props.onReport}>
        Report on one player's games
      </Button>
    </Dialog>
  );
}
