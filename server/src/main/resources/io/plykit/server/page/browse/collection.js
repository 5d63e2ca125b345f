import { api } from '../shared/api.js';

/** The server gives up a search in its own time, and says so. */
const NO_TIMEOUT_SECONDS = 24 * 3600;

// A browser keeps a page that was left, in case of Back, and lets its requests run. The server would go on searching.
const visit = new AbortController();
addEventListener('pagehide', () => visit.abort());
addEventListener('pageshow', (event) => event.persisted && location.reload());

/**
 * Asks a route under `api/collection/`, and waits for as long as the answer is wanted.
 * @param {string} route @param {AbortSignal} signal
 */
export function askCollection(route, signal) {
  return api(`collection/${route}`, { signal: AbortSignal.any([signal, visit.signal]), timeoutSeconds: NO_TIMEOUT_SECONDS });
}
