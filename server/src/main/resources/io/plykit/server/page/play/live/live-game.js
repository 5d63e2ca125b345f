import { ApiError } from '../../shared/api.js';
import { runningClock } from '../game-state.js';
import { GameClocks } from './game-clocks.js';
import { GameFeed } from './game-feed.js';
import { isMoveDelayed, outbox, post, unsent } from './outbox.js';
import { requestUntilAnswered } from './requests.js';

/** @typedef {import('../game-state.js').State} State */
/** @typedef {import('../game-state.js').Standing} Standing */
/** @typedef {import('./outbox.js').Draw} Draw */

/** If news differs from the state in any of these, the state is read again. */
const COMPARED = /** @type {const} */ (['ply', 'status', 'joined', 'drawOffer', 'drawOffers', 'rematchOffer', 'rematchOffers']);

/** A game's state, kept in step with the server. It fires `change`. */
export class LiveGame extends EventTarget {
  connected = true;
  /** Whether the server has lost the game, as after a restore from an older backup. */
  gone = false;
  clocks = new GameClocks();
  #signal;
  #feed;
  #stopFeed = new AbortController();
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
    this.#setClocks(state);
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
    return this.playing ? [unsent(this.state.id, 'moves'), this.#accepted].find((move) => move?.ply === this.state.ply)?.move : undefined;
  }

  /** The route by which this browser is giving the game up, while that is on its way. */
  get waitingEnd() {
    return this.playing ? /** @type {const} */ (['resign', 'cancel']).find((route) => unsent(this.state.id, route)) : undefined;
  }

  /** This browser's offer of a draw, or its answer to one, until the state shows it. @returns {Draw | undefined} */
  get waitingDraw() {
    const { id, drawOffer, drawOffers } = this.state;
    const draw = this.playing ? unsent(id, 'draw') : undefined;
    return draw?.offer > drawOffers || (drawOffer && draw?.answer === drawOffers) ? draw : undefined;
  }

  /** @param {string} move */
  move(move) {
    post({ id: this.state.id, route: 'moves', body: { ply: this.state.ply, move } });
  }

  resign() {
    post({ id: this.state.id, route: 'resign', body: {} });
  }

  /** Unlike a resignation, this does nothing if the friend has joined meanwhile. */
  callOff() {
    post({ id: this.state.id, route: 'cancel', body: {} });
  }

  offerDraw() {
    const { id, ply, drawOffers } = this.state;
    post({ id, route: 'draw', body: { agree: true, offer: drawOffers + 1, ply } });
  }

  /** Accepts the offer that is on the screen, or else declines or withdraws it. @param {boolean} agree */
  answerDraw(agree) {
    post({ id: this.state.id, route: 'draw', body: { agree, answer: this.state.drawOffers } });
  }

  /**
   * Asks a route of this game until it answers, for as long as the game is on the screen.
   * @param {string} route @param {import('./requests.js').Options} [options]
   */
  request(route, options) {
    return requestUntilAnswered(`games/${this.state.id}${route}`, { ...options, signal: this.#signal });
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
        this.#setClocks(this.state);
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
  #hearMove(played) {
    const { move, ply, status } = played;
    const { state } = this;
    if (ply <= state.ply && !this.#refreshing) return;
    // A mark is added here, since a huge board's state is long. Anything more is the server's to work out.
    const onlyAMark = state.game === 'tictactoe' && status === 'PLAYING' && !state.drawOffer && !state.drawDeclined;
    if (!onlyAMark || ply !== state.ply + 1 || this.#refreshing) {
      this.refresh();
      return;
    }
    state.moves.push(move);
    Object.assign(state, { ply, turn: 3 - state.turn });
    this.#setClocks(played);
    this.#changed();
  }

  /** @param {(Standing & {restored?: boolean}) | undefined} standing */
  #hearStanding(standing) {
    if (!standing) this.#lose();
    else if (standing.restored || COMPARED.some((key) => key in standing && standing[key] !== this.state[key])) this.refresh();
    else {
      const wasHeld = this.state.heldFor;
      this.#setClocks(standing);
      if (wasHeld || standing.heldFor) this.#changed();
    }
  }

  /** @param {import('./outbox.js').Unsent & {accepted: boolean}} request */
  #hearAnswer({ id, route, body, accepted }) {
    if (id !== this.state.id) return;
    const move = route === 'moves' && accepted ? /** @type {import('./outbox.js').Move} */ (body) : undefined;
    if (move && move.ply < this.state.ply) return;
    this.#accepted = move;
    this.refresh();
  }

  /** Whether the server is out of reach, so that its clocks cannot be known. */
  get #outOfReach() {
    return !this.connected || (this.waitingMove !== undefined && isMoveDelayed(this.state.id));
  }

  /** @param {Standing} standing at the state's ply */
  #setClocks({ clocks, heldFor }) {
    if (!clocks) return;
    this.state.heldFor = heldFor;
    this.clocks.set(clocks, runningClock(this.state), heldFor);
    if (!this.#outOfReach || !this.playing) this.clocks.unfreeze();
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
    this.clocks.freeze();
    this.#stopFeed.abort();
    this.#changed();
  }

  #changed() {
    if (this.playing && this.#outOfReach) this.clocks.freeze();
    if (!this.#signal.aborted) this.dispatchEvent(new Event('change'));
  }
}
