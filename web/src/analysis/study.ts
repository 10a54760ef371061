/** The game on the analysis board, and the move in view. Every change is saved. */
import { batch, computed, type Signal, signal } from "@preact/signals";
import { otherSeat, type Seat } from "../game/types.ts";
import { preferences } from "../storage/preferences.ts";
import { luft } from "../wasm/luft.ts";
import { MoveTree, START } from "./tree.ts";
import type { StudyGame, StudyPosition } from "./types.ts";

export interface SavedStudy {
  /** A game, a FEN, or empty for the usual start. */
  pgn: string;
  node: number;
  orientation: Seat;
}

export const EMPTY_STUDY: SavedStudy = { pgn: "", node: START, orientation: 0 };
export const lastStudy = preferences("analysis", EMPTY_STUDY);

const open = ({ pgn, node }: SavedStudy): StudyGame => luft<StudyGame>("study_open", { pgn, node });

/** A method that is given bad text, or an illegal move, throws a `LuftError` and changes nothing. */
export class Study {
  readonly game: Signal<StudyGame>;
  readonly node: Signal<number>;
  readonly orientation: Signal<Seat>;
  readonly tree = computed(() => new MoveTree(this.game.value));
  /** Null in a variation. */
  readonly ply = computed(() => this.tree.value.plyOf(this.node.value));
  readonly place = computed(() => ({ pgn: this.game.value.pgn, node: this.node.value }));
  readonly position = computed(() => luft<StudyPosition>("study_position", this.place.value));

  constructor(saved: SavedStudy) {
    this.game = signal(open(saved));
    this.node = signal(this.game.value.node);
    this.orientation = signal(saved.orientation);
  }

  get saved(): SavedStudy {
    return { ...this.place.value, orientation: this.orientation.value };
  }

  load(saved: SavedStudy) {
    this.#show(open(saved), saved.orientation);
  }

  goTo(node: number) {
    this.node.value = node;
    lastStudy.change(this.saved);
  }

  back() {
    this.goTo(this.tree.value.node(this.node.value)?.parent ?? START);
  }

  forward() {
    this.goTo(this.tree.value.children(this.node.value)[0]?.id ?? this.node.value);
  }

  toEnd() {
    this.goTo(this.tree.value.lineAfter(this.node.value).at(-1)?.id ?? this.node.value);
  }

  flip() {
    this.#show({ ...this.game.value, node: this.node.value }, otherSeat(this.orientation.value));
  }

  play(moves: readonly string[], from = this.node.value) {
    this.#edit("study_play", { moves: moves.join("\n"), node: from });
  }

  /** Adds a whole line, and stands after that many of its moves. */
  enter(moves: readonly string[], from: number, count: number) {
    batch(() => {
      this.play(moves, from);
      for (let left = moves.length; left > count; left--) this.back();
    });
  }

  cut() {
    this.#edit("study_cut");
  }

  promote() {
    this.#edit("study_promote");
  }

  comment(comment: string) {
    this.#edit("study_comment", { comment });
  }

  #edit(name: string, args: Record<string, string | number> = {}) {
    this.#show(luft<StudyGame>(name, { ...this.place.value, ...args }), this.orientation.value);
  }

  #show(game: StudyGame, orientation: Seat) {
    batch(() => {
      this.game.value = game;
      this.orientation.value = orientation;
      this.goTo(game.node);
    });
  }
}
