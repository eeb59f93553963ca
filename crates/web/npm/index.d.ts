import type { Board, Game } from './core.js';

export { Board, Game, variants } from './core.js';
export type { BoardOptions, MoveDetails, Outcome, Piece, Player } from './core.js';

export type Level = 'beginner' | 'easy' | 'medium' | 'hard' | 'club' | 'expert' | 'master' | 'max';

export interface EngineOptions {
  /** By default `max`. */
  level?: Level;
  /** The size of the hash table, from 1 to 1,024 MiB; by default 16. */
  hashMb?: number;
}

/** A search ends at the first limit that it reaches. With none, it takes a second at most. */
export interface Limits {
  timeMs?: number;
  depth?: number;
  nodes?: number;
  /** How many best lines to report. */
  multipv?: number;
  /** Decides between equal moves, and the mistakes of weak levels. */
  seed?: number;
}

/** For the player to move: hundredths of a pawn, the moves to a forced end, or a chance from 0 to 1. */
export type Score = { cp: number } | { mate: number } | { win: number };

export interface Analysis {
  /** `null` if no move is legal. */
  best: string | null;
  score: Score;
  depth: number;
  nodes: number;
  pv: string[];
  /** Best first. Before a roll, one for each face. */
  lines: { score: Score; pv: string[] }[];
}

/**
 * The engine of every game. It keeps its hash table until it is asked about another game.
 * A search occupies its thread, so a page should run it in a worker.
 */
export class Engine {
  constructor(options?: EngineOptions);
  /** Chooses one of the board's allowed moves, and leaves the board as it is. */
  play(board: Board, limits?: Limits): Promise<string>;
  /** Finds the best lines. In a game with a die, it searches before the roll. */
  analyse(board: Board, limits?: Limits): Promise<Analysis>;
  /** Gives its memory back now, and not when it is collected. */
  free(): void;
}

/** Every game of some PGN or JSON. `variant` is the game where no tag names one, or else chess. */
export function readGames(text: string, variant?: string | Board): Game[];
