/** Finding one's way in a game's moves and variations. */
import type { GameNode, StudyGame } from "./types.ts";

/** The position before the first move. */
export const START = 0;

export class MoveTree {
  readonly mainLine: readonly GameNode[];
  readonly #nodes = new Map<number, GameNode>();
  readonly #children = new Map<number, GameNode[]>();

  constructor(game: Pick<StudyGame, "nodes">) {
    for (const node of game.nodes) {
      const siblings = this.#children.get(node.parent);
      if (siblings) siblings.push(node);
      else this.#children.set(node.parent, [node]);
      this.#nodes.set(node.id, node);
    }
    this.mainLine = this.lineAfter(START);
  }

  node(id: number): GameNode | undefined {
    return this.#nodes.get(id);
  }

  /** The line's own continuation comes first. */
  children(id: number): readonly GameNode[] {
    return this.#children.get(id) ?? [];
  }

  lineAfter(id: number): GameNode[] {
    const line: GameNode[] = [];
    for (let node = this.children(id)[0]; node; node = this.children(node.id)[0]) line.push(node);
    return line;
  }

  wayTo(id: number): GameNode[] {
    const way: GameNode[] = [];
    for (let node = this.node(id); node; node = this.node(node.parent)) way.push(node);
    return way.reverse();
  }

  /** How many moves of the main line lead here; null in a variation. */
  plyOf(id: number): number | null {
    const index = this.mainLine.findIndex((node) => node.id === id);
    return index >= 0 || id === START ? index + 1 : null;
  }

  atPly(ply: number): number {
    return this.mainLine[ply - 1]?.id ?? START;
  }

  /** The move that could have been played in this one's place, `step` further down the list. */
  sibling(id: number, step: number): number {
    const siblings = this.children(this.node(id)?.parent ?? -1);
    return siblings[siblings.findIndex((node) => node.id === id) + step]?.id ?? id;
  }
}

/** As in "12." or "12...". */
export function moveNumber({ number, seat }: Pick<GameNode, "number" | "seat">): string {
  return `${number}${seat === 0 ? "." : "…"}`;
}

const GLYPHS: Readonly<Record<number, string>> = {
  1: "!",
  2: "?",
  3: "!!",
  4: "??",
  5: "!?",
  6: "?!",
  7: "□",
  10: "=",
  13: "∞",
  14: "+=",
  15: "=+",
  16: "±",
  17: "∓",
  18: "+−",
  19: "−+",
};

export function glyphText(glyphs: readonly number[]): string {
  return glyphs.map((glyph) => (glyph > 6 && GLYPHS[glyph] ? " " : "") + (GLYPHS[glyph] ?? "")).join("");
}

/** Without commands such as [%clk 0:04:51], which are for programs. */
export function commentWords(comment: string): string {
  return comment
    .replace(/\[%[^\]]*\]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** What a [%clk] command says, without hours that are zero. */
export function commentClock(comment: string): string | null {
  return /\[%clk\s+(?:0+:0?(?=\d))?(\d[\d:]*)/.exec(comment)?.[1] ?? null;
}

export function commentCommands(comment: string): string {
  return comment.match(/\[%[^\]]*\]/g)?.join(" ") ?? "";
}
