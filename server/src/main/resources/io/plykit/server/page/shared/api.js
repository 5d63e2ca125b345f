/** A failed request, in words for the player. Its status is 0 if no answer came. */
export class ApiError extends Error {
  /** @param {number} status @param {string} message @param {Record<string, any>} facts the problem's other fields */
  constructor(status, message, facts = {}) {
    super(message);
    this.status = status;
    this.facts = facts;
  }

  /** Whether the same request may succeed in a moment. */
  get temporary() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

/**
 * A `body` is sent as JSON, unless it is a Blob, which is PGN.
 * @typedef {{body?: object, token?: string, signal?: AbortSignal, timeoutSeconds?: number}} RequestOptions
 */

/**
 * GETs a route under `api/`, or POSTs to it if there is a body.
 * @param {string} route
 * @param {RequestOptions} options
 * @returns {Promise<any>}
 */
export async function api(route, { body, token, signal, timeoutSeconds = 20 } = {}) {
  const headers = new Headers();
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (body) headers.set('Content-Type', body instanceof Blob ? 'application/x-chess-pgn' : 'application/json');
  const timeout = AbortSignal.timeout(1000 * timeoutSeconds);
  let response, answer;
  try {
    response = await fetch(`api/${route}`, {
      method: body ? 'POST' : 'GET',
      headers,
      // Otherwise a browser makes a second request for an address wait for the first.
      cache: 'no-store',
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    // A proxy's own error page is not JSON.
    answer = response.ok || response.headers.get('Content-Type')?.includes('json') ? await response.json() : {};
  } catch {
    signal?.throwIfAborted();
    throw new ApiError(0, 'The server cannot be reached. Check your connection.');
  }
  if (response.ok) return answer;
  throw new ApiError(response.status, answer.detail ?? 'The server cannot answer just now.', answer);
}

/**
 * Repeats a request that is safe to repeat, until it succeeds, is refused for good, or the signal aborts.
 * @param {string} route
 * @param {RequestOptions} options
 * @param {(error: ApiError) => void} [onRetry]
 * @returns {Promise<any>}
 */
export async function apiUntilAnswered(route, options, onRetry) {
  for (let pause = 250; ; pause = Math.min(2 * pause, 2000)) {
    try {
      return await api(route, options);
    } catch (error) {
      if (!(error instanceof ApiError) || !error.temporary) throw error;
      onRetry?.(error);
      await sleep(pause);
    }
  }
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
