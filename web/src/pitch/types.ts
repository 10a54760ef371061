/** What games/futchess/details.c adds to a room's view. */
import type { Snapshot } from "../game/connection.ts";
import type { BySeat, Seat, Square, View } from "../game/types.ts";

export interface Role {
  name: string;
  symbol: string;
  offence: number;
  defence: number;
  specialty: string;
  /** For the viewer's team, counted from 1. */
  row: number;
}

export interface Footballer {
  id: number;
  seat: Seat;
  role: string;
  square: Square;
  stamina: number;
  steps: number;
  marks: Square | null;
  route: { to: Square; path: Square[]; turns: number | null } | null;
}

export interface Tally {
  shots: number;
  passes: number;
  good_passes: number;
  tackles: number;
  interceptions: number;
  saves: number;
}

interface MatchView extends View {
  turns: number;
  most_stamina: number;
  most_ball_actions: number;
  goals: BySeat<number>;
  penalty_goals: BySeat<number>;
  penalties_taken: number;
  penalties_each: number;
  penalties: boolean[];
  roles: Role[];
  tallies: BySeat<Tally>;
  scorers: { seat: Seat; role: string; turn: number }[];
}

export interface LineupView extends MatchView {
  period: "lineups";
  /** An onlooker has neither. */
  lineup?: Square[];
  presets?: { name: string; squares: Square[] }[];
}

export interface PlayView extends MatchView {
  period: "play" | "penalties" | "over";
  opener: Seat;
  side: Seat;
  turn: number;
  ball_actions: number;
  kickoff: boolean;
  ball: Square;
  possession: Seat | null;
  keeper_protected: boolean;
  offside: { attacker: Seat; last_row: number };
  chances: Partial<Record<string, number>>;
  players: Footballer[];
}

export type PitchView = LineupView | PlayView;
export type PitchState = Snapshot<PitchView>;
