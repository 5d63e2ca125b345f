import { api, ApiError } from '../shared/api.js';
import { failureInWords } from './wording.js';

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
export async function askCollection(route, signal) {
  try {
    return await api(`collection/${route}`, { signal: AbortSignal.any([signal, visit.signal]), timeoutSeconds: NO_TIMEOUT_SECONDS });
  } catch (error) {
    throw error instanceof ApiError ? new ApiError(error.status, failureInWords(error), error.facts) : error;
  }
}
