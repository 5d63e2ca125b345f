import { ApiError, insist } from '../shared/api.js';

/** @typedef {import('../shared/api.js').State} State */

/**
 * A game's state, kept in step with the server. It fires `change`.
 * Whatever fails on the way is sent again, which the server makes safe.
 */
export class LiveGame extends EventTarget {
  connected = true;
  /** Whether a move is on its way. */
  moving = false;
  #signal;
  #route;
  /** @type {EventSource | undefined} */
  #events;
  /** @type {Promise<void> | undefined} */
  #refreshing;
  #outdated = false;

  /** @param {State} state @param {AbortSignal} signal */
  constructor(state, signal) {
    super();
    this.state = state;
    this.#signal = signal;
    this.#route = `games/${state.id}`;
    signal.addEventListener('abort', () => this.#events?.close());
    // A connection can die in silence while a phone sleeps or changes networks.
    addEventListener('online', () => this.#listen(), { signal });
    addEventListener('visibilitychange', () => document.hidden || this.#listen(), { signal });
    this.#listen();
  }

  #listen() {
    this.#events?.close();
    if (this.#signal.aborted || this.state.status !== 'PLAYING') return;
    const events = new EventSource(`api/${this.#route}/events?after=${this.state.ply}&join=${!this.state.joined}`);
    this.#events = events;
    events.addEventListener('open', () => this.#connect(true));
    events.addEventListener('join', () => this.#refresh());
    events.addEventListener('move', (event) => this.#advance(JSON.parse(event.data)));
    events.addEventListener('end', () => {
      events.close();
      this.#refresh();
    });
    // The browser's own reconnection gives up at the first 503.
    events.addEventListener('error', () => {
      events.close();
      this.#connect(false);
      setTimeout(() => this.#events === events && this.#listen(), 500 + 1000 * Math.random());
    });
  }

  /** @param {boolean} connected */
  #connect(connected) {
    this.connected = connected;
    this.#changed();
  }

  #changed() {
    if (!this.#signal.aborted) this.dispatchEvent(new Event('change'));
  }

  /** @param {string} route @param {{body?: object, token?: string}} [options] */
  async request(route, options) {
    let troubled = false;
    const answer = await insist(this.#route + route, { ...options, signal: this.#signal }, ({ status }) => {
      if (status === 429) return;
      troubled = true;
      this.#connect(false);
    });
    if (troubled) this.#connect(true);
    return answer;
  }

  /** @param {import('../shared/api.js').Standing & {move: string}} played */
  async #advance({ move, ply, status }) {
    if (ply <= this.state.ply) return;
    // A chess position, and any ending, are the server's to work out.
    if (this.state.game === 'chess' || status !== 'PLAYING' || ply > this.state.ply + 1) return this.#refresh();
    this.state.moves.push(move);
    this.state.ply = ply;
    this.#changed();
  }

  /** Reads the state once more, with at most one request under way. */
  #refresh() {
    this.#outdated = true;
    this.#refreshing ??= (async () => {
      try {
        while (this.#outdated) {
          this.#outdated = false;
          const state = await this.request('');
          if (state.ply >= this.state.ply) this.state = state;
          else this.state.joined = state.joined;
          this.#changed();
        }
      } finally {
        this.#refreshing = undefined;
      }
    })();
    return this.#refreshing;
  }

  /** @param {string} token @param {number} ply @param {string} move */
  async move(token, ply, move) {
    this.moving = true;
    this.#changed();
    try {
      await this.#advance({ ...(await this.request('/moves', { token, body: { ply, move } })), move });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      await this.#refresh();
      throw error.status === 409 ? new Error('The game had moved on, so that move was not played.') : error;
    } finally {
      this.moving = false;
      this.#changed();
    }
  }

  /** @param {string} token */
  async resign(token) {
    await this.request('/resign', { token, body: {} });
    await this.#refresh();
  }
}
