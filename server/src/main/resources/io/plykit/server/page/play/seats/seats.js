import { keysStartingWith, readJson, survivesReload, writeJson } from '../../shared/storage.js';

/**
 * A seat that this browser holds. Against the computer it holds the other seat's token too.
 * @typedef {{id: string, title: string, since: number, seat: number, token: string, invite?: string,
 *   computerToken?: string, rematchOf?: {id: string, offer: number}}} Seat
 */

const PREFIX = 'plykit.seat.';

/** @param {Seat} seat */
export function keepSeat(seat) {
  writeJson(PREFIX + seat.id, seat);
}

/** @param {string} id @returns {Seat | null} */
export function seatIn(id) {
  return readJson(PREFIX + id);
}

/** False where the browser blocks storage. @param {string} id */
export function seatSurvivesReload(id) {
  return survivesReload(PREFIX + id);
}

/** Newest first. @returns {Seat[]} */
export function allSeats() {
  return keysStartingWith(PREFIX).map(readJson).sort((a, b) => b.since - a.since);
}
