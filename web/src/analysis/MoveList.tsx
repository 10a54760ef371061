/** The main line in two columns, broken where a comment or a variation comes between. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../ui/index.ts";
import { gradeOf } from "./grades.ts";
import { commentClock, commentWords, glyphText, type MoveTree, moveNumber, START } from "./tree.ts";
import type { GameNode, ReviewedMove, StudyGame } from "./types.ts";

interface Props {
  game: StudyGame;
  tree: MoveTree;
  current: number;
  reviewed(ply: number): ReviewedMove | undefined;
  onPick(node: number): void;
}

function Comment({ text }: { text: string }) {
  const words = commentWords(text);
  return words ? <span class="move-comment">{words} </span> : null;
}

/** A move and the line that follows it, with deeper variations in brackets. */
function Variation({ first, ...props }: Props & { first: GameNode }) {
  const parts: JSX.Element[] = [<Comment key="lead" text={first.lead_in} />];
  let interrupted = true;
  for (const node of [first, ...props.tree.lineAfter(first.id)]) {
    const others = node === first ? [] : props.tree.children(node.parent).slice(1);
    parts.push(
      <button
        key={node.id}
        type="button"
        class="side-move"
        aria-current={node.id === props.current}
        onClick={() => props.onPick(node.id)}
      >
        {(interrupted || node.seat === 0) && <span class="faint">{moveNumber(node)}</span>}
        {node.san}
        {glyphText(node.glyphs)}
      </button>,
      <Comment key={`${node.id}c`} text={node.comment} />,
      ...others.map((other) => (
        <span key={other.id} class="nested-variation">
          (<Variation {...props} first={other} />)
        </span>
      )),
    );
    interrupted = others.length > 0 || commentWords(node.comment) !== "";
  }
  return <>{parts}</>;
}

function MainMove({ node, ply, ...props }: Props & { node: GameNode; ply: number }) {
  const reviewed = props.reviewed(ply);
  const grade = reviewed && gradeOf(reviewed);
  return (
    <button
      type="button"
      class={classes("main-move", `seat-${node.seat}`, grade && `grade-${grade.name}`)}
      aria-current={node.id === props.current}
      onClick={() => props.onPick(node.id)}
    >
      <span class="main-move-san">
        <span class="visually-hidden">{moveNumber(node)} </span>
        {node.san}
        {grade?.glyph ?? glyphText(node.glyphs)}
        {grade && <span class="visually-hidden"> {grade.title}</span>}
      </span>
      <span class="main-move-note">{reviewed?.standing.text ?? commentClock(node.comment)}</span>
    </button>
  );
}

function rows(props: Props): JSX.Element[] {
  const cells: JSX.Element[] = [];
  let interrupted = true;
  props.tree.mainLine.forEach((node, index) => {
    const others = props.tree.children(node.parent).slice(1);
    if (interrupted || node.seat === 0) {
      cells.push(
        <span key={`${node.id}n`} class="study-move-number" aria-hidden="true">
          {node.number}
        </span>,
      );
    }
    cells.push(<MainMove key={node.id} {...props} node={node} ply={index + 1} />);
    interrupted = others.length > 0 || commentWords(node.comment) !== "";
    if (!interrupted) return;
    cells.push(
      <div key={`${node.id}a`} class="move-aside">
        <Comment text={node.comment} />
        {others.map((other) => (
          <div key={other.id} class="variation">
            <Variation {...props} first={other} />
          </div>
        ))}
      </div>,
    );
  });
  return cells;
}

export function MoveList(props: Props) {
  const list = useRef<HTMLDivElement>(null);

  // Only the list scrolls: scrollIntoView would also move the page, and the board with it.
  useLayoutEffect(() => {
    const box = list.current;
    const shown = box?.querySelector<HTMLElement>('[aria-current="true"]');
    if (box && props.current === START) box.scrollTop = 0;
    if (!box || !shown) return;
    const offset = shown.getBoundingClientRect().top - box.getBoundingClientRect().top;
    const margin = shown.offsetHeight;
    if (offset < margin || offset > box.clientHeight - 2 * margin)
      box.scrollTop += offset - box.clientHeight / 2;
  }, [props.current, props.tree]);

  return (
    <div class="study-moves" ref={list}>
      {commentWords(props.game.comment) && (
        <div class="move-aside">
          <Comment text={props.game.comment} />
        </div>
      )}
      {rows(props)}
      {props.game.result !== "*" && <div class="move-result">{props.game.result.replaceAll("1/2", "½")}</div>}
    </div>
  );
}
