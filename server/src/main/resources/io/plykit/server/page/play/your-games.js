import { apiUntilAnswered } from '../shared/api.js';
import { fill, h, plural } from '../shared/dom.js';
import { headline, sideOf } from './game-state.js';
import { hasUnsentResignation, unsentMove } from './outbox.js';
import { allSeats } from './seats.js';

/** @typedef {import('./game-state.js').Summary} Summary */
/** @typedef {import('./seats.js').Seat} Seat */
/** @typedef {{seat: Seat, game: Summary | undefined}} Entry */

/** The most that `GET /api/summaries` takes. */
const IDS_A_REQUEST = 100;
/** Older finished games are folded away. Running ones never are. */
const FINISHED_SHOWN = 10;

/** The games in which this browser has a seat, with the running ones first. @param {AbortSignal} signal */
export function yourGames(signal) {
  const seats = allSeats();
  if (!seats.length) return null;
  const holder = h('div', { class: 'stack' }, list(seats.map((seat) => row(seat, seat.title, ''))));
  summariesOf(seats, signal).then((games) => {
    const entries = seats.map((seat) => ({ seat, game: games.get(seat.id) }));
    const running = entries.filter(({ game }) => game?.status === 'PLAYING').map(describe);
    const finished = entries.filter(({ game }) => game?.status !== 'PLAYING').map(describe);
    const older = finished.splice(FINISHED_SHOWN);
    fill(holder, list([...running, ...finished]),
      older.length > 0 && h('details', {}, h('summary', {}, plural(older.length, 'older game')), list(older)));
  });
  return h('section', { class: 'recent' }, h('h2', {}, 'Your games'), holder);
}

/** @param {Seat[]} seats @param {AbortSignal} signal */
async function summariesOf(seats, signal) {
  /** @type {Map<string, Summary>} */
  const summaries = new Map();
  for (let i = 0; i < seats.length; i += IDS_A_REQUEST) {
    const { games } = await apiUntilAnswered(`summaries?ids=${seats.slice(i, i + IDS_A_REQUEST).map(({ id }) => id)}`, { signal });
    for (const game of games) summaries.set(game.id, game);
  }
  return summaries;
}

/** @param {Entry} entry */
function describe({ seat, game }) {
  if (!game) return row(seat, seat.title, 'No longer on the server');
  const opponent = seat.computerToken ? 'the computer' : game.names[2 - seat.seat];
  const title = `${seat.title}, as ${sideOf(game, seat.seat)}${opponent ? ` against ${opponent}` : ''}`;
  const playing = game.status === 'PLAYING';
  if (playing && (unsentMove(seat.id) || hasUnsentResignation(seat.id))) return row(seat, title, 'Waiting to be sent');
  if (playing && !game.joined) return row(seat, title, 'Nobody has joined yet');
  return row(seat, title, headline(game, seat.seat), playing && game.turn === seat.seat);
}

/** @param {HTMLElement[]} rows */
function list(rows) {
  return h('ul', { class: 'card' }, ...rows);
}

/** @param {Seat} seat @param {string} title @param {string} standing */
function row({ id, since }, title, standing, yourMove = false) {
  return h('li', {}, h('a', { href: `#/game/${id}` },
    h('span', {}, title, h('small', {}, new Date(since).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }))),
    h('b', { class: yourMove && 'your-move' }, standing)));
}
