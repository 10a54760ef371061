/** The analysis screen: it brings games onto the board, and leads to retries and reports. */
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { errorWords } from "../app/errors.ts";
import { navigate, type ScreenProps } from "../app/router.ts";
import { startGame } from "../game/newGame.ts";
import { addMistakes } from "../puzzles/progress.ts";
import { Retry } from "../puzzles/Retry.tsx";
import { gamePath } from "../storage/games.ts";
import { toast } from "../ui/index.ts";
import { Desk, type Tab } from "./Desk.tsx";
import { CommentDialog, Menu } from "./Menu.tsx";
import { GameChooser, OpenDialog } from "./OpenDialog.tsx";
import { Report } from "./Report.tsx";
import { Reporting } from "./reporting.ts";
import { findReview, runReview } from "./reviews.ts";
import { ShareDialog } from "./ShareDialog.tsx";
import { gamesIn, ownGames, ownGamesText, studyOfAddress, usePasteAndDrop } from "./sources.ts";
import { EMPTY_STUDY, lastStudy, type SavedStudy, Study } from "./study.ts";
import { useTask } from "./Task.tsx";
import { START } from "./tree.ts";
import type { GameList, ReviewedMove } from "./types.ts";
import "./analysis.css";
import "./review.css";

function resume(): Study {
  try {
    return new Study(lastStudy.peek());
  } catch (error) {
    toast(`The last analysis could not be opened. ${errorWords(error)}`);
    return new Study(EMPTY_STUDY);
  }
}

const puzzlesOf = (moves: readonly ReviewedMove[]) => moves.flatMap(({ puzzle }) => puzzle ?? []);

export default function Analysis({ query }: ScreenProps) {
  const study = useMemo(resume, []);
  const reviewing = useTask();
  const tab = useSignal<Tab>("engine");
  const dialog = useSignal<"menu" | "open" | "share" | "comment" | "games" | null>(null);
  const problem = useSignal<string | null>(null);
  const list = useSignal<GameList | null>(null);
  const reporting = useSignal<Reporting | null>(null);
  const showsReport = useSignal(false);
  const retried = useSignal<string[] | null>(null);
  const review = findReview(study.game.value.fen, study.tree.value.mainLine);
  const show = (name: typeof dialog.value) => () => {
    problem.value = null;
    dialog.value = name;
  };

  /** What throws work away can be taken back. */
  function undoably(words: string, change: () => void) {
    const before = study.saved;
    const hadMoves = study.game.peek().nodes.length > 0;
    change();
    if (hadMoves && before.pgn !== study.saved.pgn)
      toast(words, { action: { label: "Undo", run: () => study.load(before) } });
  }

  function load(saved: SavedStudy) {
    undoably("The board's earlier game was replaced.", () => study.load(saved));
    reviewing.stop();
    tab.value = study.tree.peek().mainLine.length > 0 ? "review" : "engine";
    dialog.value = null;
    showsReport.value = false;
  }

  /** The mistakes of a game that was played here join those to practise. */
  function startReview(isOwn = false) {
    const { pgn, orientation } = study.saved;
    void reviewing.start(async (signal, onFraction) => {
      const { moves } = await runReview(pgn, signal, onFraction);
      if (isOwn) addMistakes(puzzlesOf(moves.filter(({ seat }) => seat === orientation)));
      if (tab.peek() === "review") study.goTo(START);
    });
  }

  async function open(source: string | File) {
    try {
      const found = await gamesIn(source);
      const [only, second] = found.games;
      list.value = second ? found : null;
      if (second) dialog.value = "games";
      else if (only) load({ ...EMPTY_STUDY, pgn: only.pgn });
      if (!second && found.problem) toast(`Only a part could be read: ${found.problem}`, { lasting: true });
    } catch (error) {
      dialog.value = "open";
      problem.value = errorWords(error);
    }
  }

  function playOn() {
    const { view, side } = study.position.value;
    const variant = study.game.value.tags.Variant?.includes("960") ? "chess960" : "chess";
    try {
      navigate(gamePath(startGame({ variant, position: view.fen, side: side === 0 ? "white" : "black" })));
    } catch (error) {
      toast(errorWords(error));
    }
  }

  usePasteAndDrop(open);
  useEffect(() => () => reporting.peek()?.task.stop(), []);
  useEffect(() => {
    try {
      const named = studyOfAddress(query);
      if (!named) return;
      load(named);
      const isReviewed = findReview(study.game.peek().fen, study.tree.peek().mainLine);
      if ((query.has("game") || query.has("review")) && !isReviewed) startReview(query.has("game"));
    } catch (error) {
      toast(`That link cannot be opened. ${errorWords(error)}`);
    }
    // From here on a reload brings back the board as it was left.
    navigate("/analysis", { replace: true });
  }, [query.toString()]);

  if (retried.value) return <Retry puzzles={retried.value} onClose={() => (retried.value = null)} />;
  if (showsReport.value && reporting.value) {
    return (
      <Report
        reporting={reporting.value}
        onClose={() => (showsReport.value = false)}
        onShow={(pgn, ply, orientation) => {
          load({ pgn, node: START, orientation });
          study.goTo(study.tree.value.atPly(ply));
        }}
      />
    );
  }
  return (
    <>
      <Desk
        {...{ study, review, reviewing, tab }}
        onMenu={show("menu")}
        onOpen={show("open")}
        onReview={() => startReview()}
        onRetry={(moves) => (retried.value = puzzlesOf(moves))}
        origin={
          reporting.value
            ? { label: "Report", go: () => (showsReport.value = true) }
            : list.value && { label: "Games", go: show("games") }
        }
      />
      {dialog.value === "menu" && (
        <Menu
          study={study}
          onClose={show(null)}
          actions={{
            open: show("open"),
            share: show("share"),
            comment: show("comment"),
            clear: () => load(EMPTY_STUDY),
            cut: () => undoably("The moves were deleted.", () => study.cut()),
            playOn,
          }}
        />
      )}
      {dialog.value === "open" && (
        <OpenDialog
          problem={problem.value}
          onOpen={open}
          onOwnGames={ownGames().length > 0 ? () => open(ownGamesText()) : undefined}
          onClose={show(null)}
        />
      )}
      {dialog.value === "games" && list.value && (
        <GameChooser
          list={list.value}
          onPick={({ pgn }) => load({ ...EMPTY_STUDY, pgn })}
          onReport={() => {
            reporting.value?.task.stop();
            reporting.value = new Reporting(list.value?.games ?? []);
            dialog.value = null;
            showsReport.value = true;
          }}
          onClose={show(null)}
        />
      )}
      {dialog.value === "share" && <ShareDialog study={study} review={review} onClose={show(null)} />}
      {dialog.value === "comment" && <CommentDialog study={study} onClose={show(null)} />}
    </>
  );
}
