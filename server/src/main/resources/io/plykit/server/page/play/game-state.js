/**
 * How a game stands, as its events and its summary tell it. A seat is 1 or 2, and 0 is neither.
 * @typedef {object} Standing
 * @property {number} ply
 * @property {'PLAYING' | 'WON' | 'DRAW'} status
 * @property {number} winner
 * @property {string} [reason]
 * @property {number} turn
 * @property {boolean} joined
 * @property {(string | null)[]} names
 * @property {number} drawOffer the seat whose offer stands
 * @property {number} drawOffers how many have been made, which is the number of the latest
 * @property {number} drawDeclined the seat whose offer was declined
 * @property {number} rematchOffer
 * @property {number} rematchOffers
 * @property {number} rematchDeclined
 * @property {number[]} [clocks] each seat's milliseconds
 * @property {number} [heldFor] the milliseconds before the running clock goes on
 */
/** @typedef {{limit: number, increment: number}} TimeControl in seconds */
/** @typedef {Standing & {id: string, hostSeat: number, clock?: TimeControl, untimedSeat?: number}} Common */
/** @typedef {Common & {game: 'chess', variant?: string}} ChessSummary */
/** @typedef {Common & import('../shared/shape-fields.js').Shape & {game: 'tictactoe'}} TicTacToeSummary */
/** @typedef {ChessSummary | TicTacToeSummary} Summary */
/** @typedef {ChessSummary & {moves: string[], startFen: string, fen: string, check: boolean, san: string[], legalMoves: string[]}} ChessState */
/** @typedef {TicTacToeSummary & {moves: string[], line?: string[]}} TicTacToeState */
/** @typedef {ChessState | TicTacToeState} State */

/** @type {Record<string, string>} */
const REASONS = {
  checkmate: 'by checkmate',
  resignation: 'by resignation',
  timeout: 'on time',
  line: 'with a full line',
  agreement: 'by agreement',
  stalemate: 'by stalemate',
  'threefold-repetition': 'by threefold repetition',
  'fifty-moves': 'by the fifty-move rule',
  'insufficient-material': 'by insufficient material',
  'full-board': 'on a full board',
  'ply-limit': 'at the limit of 100,000 moves',
};

/** @param {Summary} game @param {number} seat */
export function sideOf(game, seat) {
  return (game.game === 'chess' ? ['White', 'Black'] : ['X', 'O'])[seat - 1];
}

/** The seat whose clock is running, or 0. Clocks start once both sides have moved. @param {Summary} game */
export function runningClock(game) {
  return game.clock && game.ply >= 2 && game.turn !== game.untimedSeat ? game.turn : 0;
}

/** Such as `3+2`, in minutes and seconds as players write it. @param {TimeControl} clock */
export function timeControlName({ limit, increment }) {
  return `${limit % 30 ? `${limit}s` : limit / 60}+${increment}`;
}

/** @param {Summary} game */
export function titleOf(game) {
  const time = game.clock ? `, ${timeControlName(game.clock)}` : '';
  if (game.game === 'chess') return (game.variant === 'chess960' ? 'Chess960' : 'Chess') + time;
  const [rows, cols, k] = [game.rows, game.cols, game.k].map((n) => n.toLocaleString('en'));
  return `Tic-tac-toe, ${rows} × ${cols}, ${k} in a row${time}`;
}

/** Whose move it is, or how the game ended. @param {Summary} game @param {number} seat 0 for a watcher */
export function headline(game, seat) {
  if (game.status === 'PLAYING') return game.turn === seat ? 'Your move' : `${sideOf(game, game.turn)} to move`;
  if (game.reason === 'declined') return 'The rematch was declined';
  if (!game.joined && ['cancelled', 'resignation'].includes(game.reason ?? '')) return 'Called off before anyone joined';
  const reason = REASONS[game.reason ?? ''] ?? '';
  if (game.status === 'WON') return `${game.winner === seat ? 'You win' : `${sideOf(game, game.winner)} wins`} ${reason}`;
  return game.reason === 'timeout' ? 'Draw: time ran out against a side that cannot win' : `Draw ${reason}`;
}
