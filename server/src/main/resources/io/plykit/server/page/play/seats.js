/**
 * A seat that this browser holds. Against the computer it holds the other seat's token too.
 * @typedef {{id: string, title: string, since: number, seat: number, token: string, invite?: string,
 *   computerToken?: string}} Seat
 */

const PREFIX = 'plykit.seat.';

/** @param {Seat} seat */
export function keepSeat(seat) {
  localStorage.setItem(PREFIX + seat.id, JSON.stringify(seat));
}

/** @param {string} id @returns {Seat | null} */
export function seatIn(id) {
  return JSON.parse(localStorage.getItem(PREFIX + id) ?? 'null');
}

/** Newest first. */
export function allSeats() {
  return Object.keys(localStorage)
    .flatMap((key) => (key.startsWith(PREFIX) && seatIn(key.slice(PREFIX.length))) || [])
    .sort((a, b) => b.since - a.since);
}

/** @param {import('../shared/api.js').State} state */
export function titleOf(state) {
  if (state.game === 'chess') return 'Chess';
  const [rows, cols, k] = [state.rows, state.cols, state.k].map((n) => n.toLocaleString('en'));
  return `Tic-tac-toe, ${rows} × ${cols}, ${k} in a row`;
}
