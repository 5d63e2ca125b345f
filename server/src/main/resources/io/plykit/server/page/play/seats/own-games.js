/** @file Follows the games in which this browser has a seat and which are not on the screen, whichever view is open. */
import { ApiError } from '../../shared/api.js';
import { request } from '../live/requests.js';
import { isComputersTurn, moveForComputer } from './computer.js';
import { allSeats } from './seats.js';

/** @typedef {import('../game-state.js').Summary} Summary */
/** @typedef {import('./seats.js').Seat} Seat */
/** @typedef {{seat: Seat, game: Summary | null | undefined}} OwnGame its game is null if it is gone, and undefined until it is read */

/** The most that `GET /api/summaries` takes. */
const IDS_A_REQUEST = 100;
const POLL_MS = 2000;

/** Fires `change` after each reading. */
export const ownGamesNews = new EventTarget();

/** @type {Map<string, Summary | null>} */
const summaries = new Map();

/** Newest first. The game on the screen is left out. @returns {OwnGame[]} */
export function ownGames() {
  return allSeats().filter(({ id }) => location.hash !== `#/game/${id}`).map((seat) => ({ seat, game: summaries.get(seat.id) }));
}

export function followOwnGames() {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  async function poll() {
    try {
      await readRunningGames();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
    clearTimeout(timer);
    timer = setTimeout(poll, POLL_MS);
  }
  addEventListener('popstate', () => {
    summaries.clear();
    ownGamesNews.dispatchEvent(new Event('change'));
    poll();
  });
  addEventListener('visibilitychange', () => document.hidden || poll());
  poll();
}

/** A hidden tab reads only the games that have a clock. @param {OwnGame} own */
function needsReading({ game }) {
  return game === undefined || (game?.status === 'PLAYING' && (!document.hidden || game.clock));
}

async function readRunningGames() {
  const seats = ownGames().filter(needsReading).map(({ seat }) => seat);
  for (let i = 0; i < seats.length; i += IDS_A_REQUEST) {
    const some = seats.slice(i, i + IDS_A_REQUEST);
    /** @type {{games: Summary[]}} */
    const { games } = await request(`summaries?ids=${some.map(({ id }) => id)}`);
    for (const seat of some) {
      const game = games.find(({ id }) => id === seat.id) ?? null;
      summaries.set(seat.id, game);
      if (game && isComputersTurn(seat, game)) moveForComputer(seat);
    }
  }
  ownGamesNews.dispatchEvent(new Event('change'));
}
