/**
 * @file What a player does in a game is stored before it is sent, and sent until it is answered, whichever view is
 * open and across reloads. Two tabs may send the same one, and the server counts it once.
 */
import { keysStartingWith, readJson, readText, remove, writeJson } from '../../shared/storage.js';
import { showError } from '../../shared/widgets.js';
import { seatIn } from '../seats/seats.js';
import { requestUntilAnswered } from './requests.js';

/** @typedef {{ply: number, move: string}} Move */
/** @typedef {{agree: boolean, offer?: number, ply?: number, answer?: number}} Draw */
/** @typedef {{id: string, route: keyof typeof REFUSED, body: object}} Unsent */

const PREFIX = 'plykit.unsent.';

/** For each route, what the player is told if the server refuses. */
const REFUSED = {
  moves: 'Your move was not played.',
  resign: 'Your resignation did not count.',
  cancel: 'The game was not called off.',
  draw: 'There is no draw.',
};

/**
 * Fires `change` when a request is stored, delayed or dropped, and `answered`, with the {@link Unsent} and
 * whether it was `accepted` as its detail, just before one is dropped.
 */
export const outbox = new EventTarget();

/** Each request that this tab is sending, by its stored text. @type {Map<string, Promise<void>>} */
const sending = new Map();

/** The keys of the requests whose answers are overdue. @type {Set<string>} */
const delayed = new Set();

/** @param {string} id @param {Unsent['route']} route */
const keyOf = (id, route) => `${PREFIX}${id}.${route}`;

/** The body of a game's request that has not been answered. @param {string} id @param {Unsent['route']} route */
export function unsent(id, route) {
  return readJson(keyOf(id, route))?.body;
}

/** @param {string} id */
export function hasUnsent(id) {
  return keysStartingWith(`${PREFIX}${id}.`).length > 0;
}

/** @param {string} id */
export function isMoveDelayed(id) {
  return delayed.has(keyOf(id, 'moves'));
}

/** @param {Unsent} request */
export function post(request) {
  const key = keyOf(request.id, request.route);
  writeJson(key, request);
  delayed.delete(key);
  send(key);
  outbox.dispatchEvent(new Event('change'));
}

/** Sends what an earlier visit left behind, and from now on what other tabs store, since they may be closed. */
export function sendAllUnsent() {
  keysStartingWith(PREFIX).forEach(send);
  addEventListener('storage', ({ key }) => {
    if (!key?.startsWith(PREFIX)) return;
    setTimeout(() => send(key), 2000);
    outbox.dispatchEvent(new Event('change'));
  });
}

/** @param {string} key */
function send(key) {
  const text = readText(key);
  if (text && !sending.has(text)) sending.set(text, deliver(key, text).finally(() => sending.delete(text)));
  return text && sending.get(text);
}

/** @param {string} key @param {string} text */
async function deliver(key, text) {
  /** @type {Unsent} */
  const request = JSON.parse(text);
  const { id, route, body } = request;
  // The move was made first, so it must arrive first.
  if (route === 'resign') await send(keyOf(id, 'moves'));
  let accepted = true;
  function noteDelay() {
    if (readText(key) !== text || delayed.has(key)) return;
    delayed.add(key);
    outbox.dispatchEvent(new Event('change'));
  }
  try {
    await requestUntilAnswered(`games/${id}/${route}`, { body, token: seatIn(id)?.token, onFailure: noteDelay, onSilence: noteDelay });
  } catch (error) {
    accepted = false;
    showError(`${REFUSED[route]} ${/** @type {Error} */ (error).message}`);
  }
  delayed.delete(key);
  outbox.dispatchEvent(new CustomEvent('answered', { detail: { ...request, accepted } }));
  // A later move may have taken this one's place.
  if (readText(key) === text) remove(key);
  outbox.dispatchEvent(new Event('change'));
}
