/** What the calls in web/wasm/study_*.c answer. */
import type { BySeat, ChessView, Seat, Square, Target } from "../game/types.ts";

export interface GameNode {
  id: number;
  parent: number;
  number: number;
  seat: Seat;
  san: string;
  lead_in: string;
  comment: string;
  glyphs: number[];
}

export interface StudyGame {
  pgn: string;
  tags: Partial<Record<string, string>>;
  result: string;
  /** Of the start. */
  fen: string;
  comment: string;
  nodes: GameNode[];
  /** The move that the call ended on. */
  node: number;
}

export interface ListedGame {
  tags: Partial<Record<string, string>>;
  result: string;
  plies: number;
  pgn: string;
}

export interface GameList {
  games: ListedGame[];
  /** How many were left out, or cut short at a bad move. */
  faulty: number;
  /** What was wrong with the first of them. */
  problem: string | null;
  has_more: boolean;
}

export interface Opening {
  eco: string;
  name: string;
  known_plies: number;
}

export interface StudyPosition {
  view: ChessView;
  targets: Target[];
  side: Seat;
  /** Such as "checkmate". */
  ending: string | null;
  opening: Opening | null;
}

export interface Theme {
  name: string;
  title: string;
  idea: string;
}

/** A score as White sees it, and White's chance from 0 to 1. */
export interface Standing {
  text: string;
  chance: number;
}

export interface CoachArrow {
  kind: "move" | "threat" | "attack";
  from: Square;
  to: Square;
}

export interface Reason {
  kind: string;
  text: string;
  arrows: CoachArrow[];
}

export interface Line {
  standing: Standing;
  /** The first move's squares. */
  from: Square;
  to: Square;
  moves: { san: string; number: number; seat: Seat }[];
}

export interface Search {
  depth: number;
  lines: Line[];
  /** Of the best line. */
  why?: { reasons: Reason[]; themes: Theme[] };
}

export type Mark = "inaccuracy" | "mistake" | "blunder";
export type Praise = "great" | "brilliant";

export interface ReviewedMove {
  /** From 1. */
  ply: number;
  seat: Seat;
  san: string;
  from: Square;
  to: Square;
  standing: Standing;
  is_best: boolean;
  /** The engine's choice, where it was not played. */
  better?: Line;
  /** A move that is neither marked nor praised has none of the rest. */
  grade?: Mark | Praise;
  fen_after?: string;
  text?: string;
  circumstances?: string;
  reasons?: Reason[];
  themes?: Theme[];
  /** A line of EPD, for trying it again. */
  puzzle?: string;
}

export interface Review {
  fen: string;
  accuracy: BySeat<number | null>;
  opening: Opening | null;
  moves: ReviewedMove[];
  /** The game with the coach's notes. */
  pgn: string;
}

export interface Results {
  games: number;
  wins: number;
  draws: number;
  losses: number;
  accuracy: number | null;
}

export interface RecurringMistake {
  kind: string;
  title: string;
  count: number;
  practise: string;
  theme: string | null;
  examples: { game: number; ply: number; fen: string; move: string; text: string }[];
}

/** As coach/player_words.c writes it. */
export interface PlayerReport extends Results {
  player: string;
  white: Results;
  black: Results;
  openings: (Results & { name: string; side: string })[];
  phases: { name: string; moves: number; errors: number; accuracy: number | null }[];
  mistakes: RecurringMistake[];
}

export interface ReportedGame {
  /** Its place among the games that were given, from 1. */
  number: number;
  seat: Seat;
  accuracy: number;
  puzzles: string[];
}
