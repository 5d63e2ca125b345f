/** @typedef {{rows: number, cols: number, k: number}} Shape */
/** @typedef {{ply: number, status: 'PLAYING' | 'WON' | 'DRAW', winner: number, reason?: string}} Standing */
/** @typedef {Standing & {id: string, joined: boolean, moves: string[]}} Common */
/** @typedef {Common & {game: 'chess', fen: string, check: boolean, san: string[], legalMoves: string[]}} ChessState */
/** @typedef {Common & Shape & {game: 'tictactoe', line?: string[]}} TicTacToeState */
/** @typedef {ChessState | TicTacToeState} State */

/** A failed request, in words for the player. Its status is 0 if no answer came. */
export class ApiError extends Error {
  /** @param {number} status @param {string} message @param {{games?: string[]}} facts */
  constructor(status, message, facts = {}) {
    super(message);
    this.status = status;
    this.facts = facts;
  }
}

/** After these, the same request may succeed in a moment. */
const PASSING = [0, 429, 502, 503, 504];

/**
 * GETs a route, or POSTs to it if there is a body.
 * @param {string} route
 * @param {{body?: object, token?: string, signal?: AbortSignal}} options
 * @returns {Promise<any>}
 */
export async function api(route, { body, token, signal } = {}) {
  const headers = new Headers();
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (body) headers.set('Content-Type', body instanceof Blob ? 'application/x-chess-pgn' : 'application/json');
  const timeout = AbortSignal.timeout(20_000);
  let response, text;
  try {
    response = await fetch(`api/${route}`, {
      method: body ? 'POST' : 'GET',
      headers,
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    text = await response.text();
  } catch {
    signal?.throwIfAborted();
    throw new ApiError(0, 'The server cannot be reached. Check your connection.');
  }
  if (response.ok) return JSON.parse(text);
  const problem = response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : {};
  throw new ApiError(response.status, problem.detail ?? `The server answered with error ${response.status}.`, problem);
}

/**
 * Repeats a request that is safe to repeat, until it is answered or the signal aborts.
 * @param {string} route
 * @param {{body?: object, token?: string, signal: AbortSignal}} options
 * @param {(error: ApiError) => void} [onTrouble]
 * @returns {Promise<any>}
 */
export async function insist(route, options, onTrouble) {
  for (let pause = 250; ; pause = Math.min(2 * pause, 3000)) {
    try {
      return await api(route, options);
    } catch (error) {
      if (!(error instanceof ApiError) || !PASSING.includes(error.status)) throw error;
      onTrouble?.(error);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}
