/**
 * @file Moves and resignations are stored before they are sent, and sent until they are answered, whichever view is
 * open and across reloads. Two tabs may send the same one, and the server counts it once.
 */
import { apiUntilAnswered } from '../shared/api.js';
import { keysStartingWith, readJson, readText, remove, writeJson } from '../shared/storage.js';
import { showError } from '../shared/widgets.js';
import { seatIn } from './seats.js';

/** @typedef {{ply: number, move: string}} Move */
/** @typedef {{id: string, route: 'moves' | 'resign', body: object}} Unsent */

const PREFIX = 'plykit.unsent.';

/**
 * Fires `change` when a request is stored or dropped, and `answered`, with the {@link Unsent} and
 * whether it was `accepted` as its detail, just before one is dropped.
 */
export const outbox = new EventTarget();

/** Each request that this tab is sending, by its stored text. @type {Map<string, Promise<void>>} */
const sending = new Map();

/** @param {string} id @param {Unsent['route']} route */
const keyOf = (id, route) => `${PREFIX}${id}.${route}`;

/** @param {string} id @returns {Move | undefined} */
export function unsentMove(id) {
  return readJson(keyOf(id, 'moves'))?.body;
}

/** @param {string} id */
export function hasUnsentResignation(id) {
  return readText(keyOf(id, 'resign')) !== undefined;
}

/** @param {Unsent} request */
export function post(request) {
  const key = keyOf(request.id, request.route);
  writeJson(key, request);
  send(key);
  outbox.dispatchEvent(new Event('change'));
}

/** Sends what an earlier visit left behind, and from now on what other tabs store, since they may be closed. */
export function sendAllUnsent() {
  keysStartingWith(PREFIX).forEach(send);
  addEventListener('storage', ({ key }) => {
    if (!key?.startsWith(PREFIX)) return;
    setTimeout(() => send(key), 5000);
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
  try {
    await apiUntilAnswered(`games/${id}/${route}`, { body, token: seatIn(id)?.token, timeoutSeconds: 5 });
  } catch (error) {
    accepted = false;
    const { status, message } = /** @type {import('../shared/api.js').ApiError} */ (error);
    const cause = status === 409 ? 'The game was no longer in that position.' : message;
    showError(`Your ${route === 'moves' ? 'move was not played' : 'resignation did not count'}. ${cause}`);
  }
  outbox.dispatchEvent(new CustomEvent('answered', { detail: { ...request, accepted } }));
  // A later move may have taken this one's place.
  if (readText(key) === text) remove(key);
  outbox.dispatchEvent(new Event('change'));
}
