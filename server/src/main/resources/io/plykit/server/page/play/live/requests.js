/** @file Requests for a player whose clock may be running. All of them must be safe to repeat. */
import { api, ApiError, sleep } from '../../shared/api.js';
import { inPlayersWords } from './error-words.js';

/**
 * @typedef {object} Options
 * @property {object} [body]
 * @property {string} [token]
 * @property {AbortSignal} [signal]
 * @property {boolean} [slow] the server takes a while over this route, so silence is no sign of trouble
 * @property {(error: ApiError) => void} [onFailure] hears of each failure after which the request is sent again
 * @property {() => void} [onSilence] hears that an answer is overdue
 */

/** A browser keeps this many connections to a host. */
const CONNECTIONS = 6;
const PROBE_MS = 800;
const OVERDUE_MS = 1000;
const TIMEOUT_SECONDS = { first: 10, copy: 1.5 };

/** After an outage the server holds a clock for five seconds, so a waiting move must find it well within those. */
const RESEND_MS = 400;
const RESEND_WHEN_BUSY_MS = 2000;

/** @type {Promise<unknown> | undefined} */
let probing;

/**
 * A change of network can kill all of the browser's idle connections without a word, and each would then swallow one
 * request in turn. This uses them all at once. Aborting a request closes its connection, so only live ones remain.
 */
export function dropDeadConnections() {
  const probe = () => fetch('page/icon.svg', { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(PROBE_MS) });
  probing ??= Promise.allSettled(Array.from({ length: CONNECTIONS }, probe)).finally(() => (probing = undefined));
  return probing;
}

/**
 * Sends a request, and copies of it for as long as it is silent. The first stays open, since the network may be slow
 * and not dead.
 * @param {string} route @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(route, { body, token, signal: callers, slow, onSilence } = {}) {
  const answered = new AbortController();
  const signal = callers ? AbortSignal.any([callers, answered.signal]) : answered.signal;
  const send = (/** @type {number} */ timeoutSeconds) => api(route, { body, token, signal, timeoutSeconds });
  async function sendCopies() {
    for (await sleep(OVERDUE_MS); !signal.aborted; await sleep(RESEND_MS)) {
      onSilence?.();
      await dropDeadConnections();
      try {
        return await send(TIMEOUT_SECONDS.copy);
      } catch (error) {
        if (!(error instanceof ApiError) || error.status !== 0) throw error;
      }
    }
    throw signal.reason;
  }
  try {
    return await Promise.race([send(TIMEOUT_SECONDS.first), ...(slow ? [] : [sendCopies()])]);
  } catch (error) {
    throw error instanceof ApiError ? new ApiError(error.status, inPlayersWords(route, error), error.facts) : error;
  } finally {
    answered.abort();
  }
}

/**
 * Repeats a request until it succeeds, is refused for good, or its signal aborts.
 * @param {string} route @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function requestUntilAnswered(route, options) {
  for (;;) {
    try {
      return await request(route, options);
    } catch (error) {
      if (!(error instanceof ApiError) || !error.temporary) throw error;
      options?.onFailure?.(error);
      await sleep(error.status === 429 ? RESEND_WHEN_BUSY_MS : RESEND_MS);
    }
  }
}
