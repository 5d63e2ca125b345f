import { ApiError } from '../../shared/api.js';
import { dropDeadConnections, request } from './requests.js';

/** @typedef {import('../game-state.js').Standing} Standing */
/**
 * @typedef {object} FeedListener
 * @property {() => {ply: number, status: string, clock?: object}} known how far the game has been heard
 * @property {(move: Standing & {move: string}) => void} onMove
 * @property {(standing: (Standing & {restored?: boolean}) | undefined) => void} onStanding undefined if the game is gone
 * @property {(connected: boolean) => void} onConnection
 */

/** How often the server is asked to send the game's standing, and how long a silence then means a dead connection. */
const HEARTBEAT = { timed: { seconds: 1, longestSilenceMs: 2500 }, untimed: { seconds: 10, longestSilenceMs: 15_000 } };
const POLL_MS = 2000;

/** A browser opens six connections to a host, for all its tabs. Only this many may be held by streams. */
const MOST_STREAMS = 3;

/**
 * News of one game. The tabs that were last used hold an event stream, and all others poll. A tab that opens a stream
 * tells the others, and gives it up once enough of them have opened theirs later.
 */
export class GameFeed {
  #id;
  #listener;
  #signal;
  #tab = Math.random();
  #channel = new BroadcastChannel('plykit.streams');
  #claimedAt = 0;
  /** @type {Set<number>} */
  #laterClaims = new Set();
  /** @type {EventSource | undefined} */
  #stream;
  /** The next poll, or the end of a stream's allowed silence. @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {string} id @param {FeedListener} listener @param {AbortSignal} signal */
  constructor(id, listener, signal) {
    this.#id = id;
    this.#listener = listener;
    this.#signal = signal;
    this.#channel.onmessage = ({ data }) => this.#hearClaim(data);
    signal.addEventListener('abort', () => {
      this.#stop();
      this.#channel.close();
    });
    // A connection can die in silence while a phone sleeps or changes networks.
    addEventListener('online', () => this.restart(), { signal });
    addEventListener('visibilitychange', () => document.hidden || this.#claim(), { signal });
    for (const use of ['focus', 'pointerdown', 'keydown']) {
      addEventListener(use, () => this.#mayStream() || this.#claim(), { signal });
    }
    this.#claim();
  }

  /** Listens anew, from the ply that is known now. */
  restart() {
    this.#stop();
    if (this.#signal.aborted) return;
    // A finished game has no stream, but a rematch may still be asked for.
    if (this.#mayStream() && this.#listener.known().status === 'PLAYING') this.#openStream();
    else this.#poll();
  }

  #claim() {
    this.#claimedAt = Date.now();
    this.#laterClaims.clear();
    if (this.#listener.known().status === 'PLAYING') this.#channel.postMessage({ tab: this.#tab, at: this.#claimedAt });
    this.restart();
  }

  /** @param {{tab: number, at: number}} claim */
  #hearClaim({ tab, at }) {
    if (at >= this.#claimedAt) this.#laterClaims.add(tab);
    if (this.#stream && !this.#mayStream()) this.restart();
  }

  #mayStream() {
    return this.#laterClaims.size < MOST_STREAMS;
  }

  #stop() {
    this.#stream?.close();
    this.#stream = undefined;
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** @param {() => void} action @param {number} delay */
  #schedule(action, delay) {
    clearTimeout(this.#timer);
    if (!this.#signal.aborted) this.#timer = setTimeout(action, delay);
  }

  #openStream() {
    const { ply, clock } = this.#listener.known();
    const { seconds, longestSilenceMs } = clock ? HEARTBEAT.timed : HEARTBEAT.untimed;
    const stream = new EventSource(`api/games/${this.#id}/events?after=${ply}&state=true&heartbeat=${seconds}`);
    this.#stream = stream;
    const expectNews = () => this.#schedule(() => {
      this.#lose();
      dropDeadConnections();
    }, longestSilenceMs);
    /** @param {string} kind @param {(data: any) => void} handle */
    const on = (kind, handle) => stream.addEventListener(kind, ({ data }) => {
      expectNews();
      this.#listener.onConnection(true);
      handle(JSON.parse(data));
    });
    on('move', this.#listener.onMove);
    on('state', this.#listener.onStanding);
    on('end', (standing) => {
      this.#stop();
      this.#schedule(() => this.restart(), POLL_MS);
      this.#listener.onStanding(standing);
    });
    // The browser's own reconnection gives up at the first 503, and does not say why it failed.
    stream.addEventListener('error', () => this.#lose());
    expectNews();
  }

  /** A poll tells a game that is gone from a server that is away, and keeps the game going where streams are refused. */
  #lose() {
    this.#stop();
    this.#listener.onConnection(false);
    this.#schedule(() => this.#poll(), 250 + 500 * Math.random());
  }

  async #poll() {
    const timer = this.#timer;
    try {
      const { games } = await request(`summaries?ids=${this.#id}`, { signal: this.#signal });
      this.#listener.onConnection(true);
      this.#listener.onStanding(games[0]);
    } catch (error) {
      if (error instanceof ApiError) this.#listener.onConnection(false);
    }
    const restartedMeanwhile = this.#timer !== timer;
    if (!restartedMeanwhile) this.#schedule(() => this.restart(), this.#pause());
  }

  #pause() {
    if (this.#listener.known().status !== 'PLAYING') return document.hidden ? 15 * POLL_MS : POLL_MS;
    return this.#mayStream() || this.#listener.known().clock ? POLL_MS / 2 : POLL_MS;
  }
}
