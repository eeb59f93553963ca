// What the package's types take, and what they refuse.

import { Board, Engine, Game, readGames, type Player } from 'oddboard';

const board = new Board('wheel', undefined, { players: 4 });
export const moves: string[] = new Board('omega').legalMoves();
export const winner: Player | null | undefined = board.outcome()?.winner;
export const best: string = await new Engine({ level: 'hard' }).play(board, { depth: 2 });
export const games: Game[] = readGames(new Game(board).pgn());

// @ts-expect-error A move is a string.
board.push(5);
// @ts-expect-error There is no such level.
new Engine({ level: 'strong' });
// @ts-expect-error There is no such option.
new Board('wheel', undefined, { seats: 4 });
