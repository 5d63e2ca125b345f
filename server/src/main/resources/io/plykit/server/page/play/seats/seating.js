/** @file The three ways to get a seat: making a game, joining one, and a rematch. Each is safe to repeat. */
import { readText, remove, writeText } from '../../shared/storage.js';
import { clearError, showError } from '../../shared/widgets.js';
import { titleOf } from '../game-state.js';
import { requestUntilAnswered } from '../live/requests.js';
import { keepSeat } from './seats.js';

/** The server knows a repeated request by this secret, and answers it as it did the first time. */
function newKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(18)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** @param {string} route @param {import('../live/requests.js').Options} options */
async function post(route, options) {
  const answer = await requestUntilAnswered(route, { ...options, onFailure: ({ message }) => showError(`${message} Trying again…`) });
  clearError();
  return answer;
}

/**
 * @param {object} setup the body of `POST /api/games` @param {boolean} againstComputer @param {AbortSignal} signal
 * @returns {Promise<string>} the game's id
 */
export async function createGame(setup, againstComputer, signal) {
  // The computer moves only while a tab is open, so it has no clock to lose by.
  const body = { ...setup, untimedGuest: againstComputer, key: newKey() };
  const { token, invite, seat, ...state } = await post('games', { body, signal });
  const own = { id: state.id, title: titleOf(state), since: Date.now(), seat, token };
  if (againstComputer) {
    const computer = await post(`games/${state.id}/join`, { body: { invite, name: 'Computer', key: newKey() }, signal });
    keepSeat({ ...own, computerToken: computer.token });
  } else {
    keepSeat({ ...own, invite });
  }
  return state.id;
}

/** @param {string} id */
const joinKeyName = (id) => `plykit.joining.${id}`;

/** Whether this browser has asked to join, and has not heard the answer. @param {string} id */
export function isJoining(id) {
  return readText(joinKeyName(id)) !== undefined;
}

/**
 * The key is stored first, so that the seat is found again even if the answer is lost and the page reloaded.
 * @param {import('../game-state.js').State} game @param {string} invite @param {string} name @param {AbortSignal} signal
 */
export async function joinGame(game, invite, name, signal) {
  const key = readText(joinKeyName(game.id)) ?? newKey();
  writeText(joinKeyName(game.id), key);
  const { token, seat } = await post(`games/${game.id}/join`, { body: { invite, key, name: name || undefined }, signal });
  keepSeat({ id: game.id, title: titleOf(game), since: Date.now(), seat, token });
  remove(joinKeyName(game.id));
}

/**
 * @param {import('./seats.js').Seat} last the seat in the game that has ended
 * @param {number} offer the number of the offer to make or to take @param {AbortSignal} signal
 * @returns {Promise<string>} the next game's id
 */
export async function askForRematch(last, offer, signal) {
  /** @param {string} token */
  const ask = (token) => post(`games/${last.id}/rematch`, { body: { offer }, token, signal });
  const { id, token, seat } = await ask(last.token);
  const computerToken = last.computerToken && (await ask(last.computerToken)).token;
  keepSeat({ id, title: last.title, since: Date.now(), seat, token, computerToken, rematchOf: { id: last.id, offer } });
  return id;
}
