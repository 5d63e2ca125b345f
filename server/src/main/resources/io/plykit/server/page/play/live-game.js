import { ApiError, apiUntilAnswered } from '../shared/api.js';
import { GameFeed } from './game-feed.js';
import { hasUnsentResignation, outbox, post, unsentMove } from './outbox.js';

/** @typedef {import('./game-state.js').State} State */
/** @typedef {import('./game-state.js').Standing} Standing */

/** If news differs from the state in any of these, the state is read again. */
const COMPARED = /** @type {const} */ (['ply', 'status', 'joined', 'drawOffer', 'rematchOffer']);

/** A game's state, kept in step with the server. It fires `change`. */
export class LiveGame extends EventTarget {
  connected = true;
  /** Whether the server has lost the game, as after a restore from an older backup. */
  gone = false;
  #signal;
  #feed;
  #stopFeed = new AbortController();
  /** When `state.clocks` arrived, on the browser's steady timer, which setting the system's time does not touch. */
  #clocksAt = performance.now();
  /** A move that the server has taken, and that the state does not show yet. @type {import('./outbox.js').Move | undefined} */
  #accepted;
  /** @type {Promise<void> | undefined} */
  #refreshing;
  #outdated = false;

  /** @param {State} state @param {AbortSignal} signal */
  constructor(state, signal) {
    super();
    this.state = state;
    this.#signal = signal;
    this.#feed = new GameFeed(state.id, {
      known: () => this.state,
      onMove: (move) => this.#hearMove(move),
      onStanding: (standing) => this.#hearStanding(standing),
      onConnection: (connected) => this.#setConnected(connected),
    }, AbortSignal.any([signal, this.#stopFeed.signal]));
    outbox.addEventListener('change', () => this.#changed(), { signal });
    outbox.addEventListener('answered', (event) => this.#hearAnswer(/** @type {CustomEvent} */ (event).detail), { signal });
  }

  get playing() {
    return this.state.status === 'PLAYING' && !this.gone;
  }

  /** This browser's move from the current position, while it is on its way. */
  get waitingMove() {
    return this.playing ? [unsentMove(this.state.id), this.#accepted].find((move) => move?.ply === this.state.ply)?.move : undefined;
  }

  get waitingResignation() {
    return this.playing && hasUnsentResignation(this.state.id);
  }

  /** The seat whose clock is running, or 0. Clocks start once both sides have moved. */
  get runningClock() {
    return this.playing && this.state.clocks && this.state.ply >= 2 ? this.state.turn : 0;
  }

  /** @param {number} seat */
  millisecondsLeft(seat) {
    const elapsed = seat === this.runningClock ? performance.now() - this.#clocksAt : 0;
    return Math.max(0, (this.state.clocks?.[seat - 1] ?? 0) - elapsed);
  }

  /** @param {string} move */
  move(move) {
    post({ id: this.state.id, route: 'moves', body: { ply: this.state.ply, move } });
  }

  resign() {
    post({ id: this.state.id, route: 'resign', body: {} });
  }

  /**
   * Asks a route of this game until it answers, for as long as the game is on the screen.
   * @param {string} route @param {{body?: object, token?: string}} [options]
   */
  request(route, options) {
    return apiUntilAnswered(`games/${this.state.id}${route}`, { ...options, signal: this.#signal, timeoutSeconds: 10 });
  }

  /** Reads the state again, with at most one request under way. */
  refresh() {
    this.#outdated = true;
    this.#refreshing ??= this.#readUntilCurrent().finally(() => (this.#refreshing = undefined));
    return this.#refreshing;
  }

  /** Reads follow one another, and no move is added during one. So an earlier ply is not a stale answer but a restore. */
  async #readUntilCurrent() {
    try {
      while (this.#outdated) {
        this.#outdated = false;
        const before = this.state;
        this.state = await this.request('');
        this.#clocksAt = performance.now();
        if (!this.#outdated) this.#accepted = undefined;
        if (this.state.ply < before.ply) this.#feed.restart();
        this.#changed();
      }
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 404) throw error;
      this.#lose();
    }
  }

  /** @param {Standing & {move: string}} played */
  #hearMove({ move, ply, status, clocks }) {
    const { state } = this;
    if (ply <= state.ply && !this.#refreshing) return;
    // A mark is added here, since a huge board's state is long. Anything more is the server's to work out.
    if (state.game === 'chess' || status !== 'PLAYING' || ply !== state.ply + 1 || state.drawOffer || this.#refreshing) {
      this.refresh();
      return;
    }
    state.moves.push(move);
    Object.assign(state, { ply, turn: 3 - state.turn });
    this.#setClocks(clocks);
    this.#changed();
  }

  /** @param {(Standing & {restored?: boolean}) | undefined} standing */
  #hearStanding(standing) {
    if (!standing) this.#lose();
    else if (standing.restored || COMPARED.some((key) => key in standing && standing[key] !== this.state[key])) this.refresh();
    else this.#setClocks(standing.clocks);
  }

  /** @param {import('./outbox.js').Unsent & {accepted: boolean}} request */
  #hearAnswer({ id, route, body, accepted }) {
    if (id !== this.state.id) return;
    const move = route === 'moves' && accepted ? /** @type {import('./outbox.js').Move} */ (body) : undefined;
    if (move && move.ply < this.state.ply) return;
    this.#accepted = move;
    this.refresh();
  }

  /** @param {number[] | undefined} clocks */
  #setClocks(clocks) {
    if (!clocks) return;
    this.state.clocks = clocks;
    this.#clocksAt = performance.now();
  }

  /** @param {boolean} connected */
  #setConnected(connected) {
    if (connected === this.connected) return;
    this.connected = connected;
    // While it was away the server may have been restored, or have given time back.
    if (connected) this.refresh();
    this.#changed();
  }

  #lose() {
    this.gone = true;
    this.#stopFeed.abort();
    this.#changed();
  }

  #changed() {
    if (!this.#signal.aborted) this.dispatchEvent(new Event('change'));
  }
}
