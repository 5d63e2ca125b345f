import assert from 'node:assert';
import { fileURLToPath } from 'node:url';
import { Client } from 'undici';
import { launch } from './measure.js';

/** One connection to a plykit server. */
export class Connection {
  #client;

  /** @param {string} origin */
  constructor(origin) {
    this.#client = new Client(origin);
  }

  /**
   * @param {string} path @param {object | undefined} body @param {string | undefined} token
   * @param {(text: string) => void} onText @param {() => void} [onOpen]
   * @returns {Promise<void>} fails unless the status is a success
   */
  #send(path, body, token, onText, onOpen) {
    const headers = { 'content-type': 'application/json', authorization: token && `Bearer ${token}` };
    return new Promise((resolve, reject) => {
      this.#client.dispatch({ path, method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) }, {
        onConnect() {},
        onHeaders(status) {
          if (status >= 300) reject(new Error(`${path} answered ${status}`));
          else onOpen?.();
          return true;
        },
        onData(chunk) {
          onText(chunk.toString('latin1'));
          return true;
        },
        onComplete: () => resolve(),
        onError: reject,
      });
    });
  }

  /** @param {string} path @param {object} [body] @param {string} [token] */
  async text(path, body, token) {
    let text = '';
    await this.#send(path, body, token, (part) => (text += part));
    return text;
  }

  /** @param {string} path @param {object} [body] @param {string} [token] @returns {Promise<any>} */
  async json(path, body, token) {
    return JSON.parse(await this.text(path, body, token));
  }

  /**
   * Resolves once the game's event stream is open. A move missed or heard twice ends the benchmark.
   * @param {string} id @param {(ply: number) => void} heard
   * @returns {Promise<void>}
   */
  watch(id, heard) {
    let rest = '';
    let ply = 0;
    /** @param {string} text */
    const onText = (text) => {
      const events = (rest + text).split('\n\n');
      rest = events.pop() ?? '';
      for (const event of events.filter((each) => each.includes('event: move'))) {
        assert.equal(JSON.parse(event.slice(event.indexOf('{'))).ply, ++ply);
        heard(ply);
      }
    };
    return new Promise((resolve, reject) => {
      this.#send(`/api/games/${id}/events`, undefined, undefined, onText, resolve)
        .then(() => assert.fail('the server closed a stream: give it more heap, or run for less time'), reject);
    });
  }

  /**
   * Resolves once the game's event stream is open, with a promise of its `end` event.
   * @param {string} id @returns {Promise<{ended: Promise<{reason: string}>}>}
   */
  watchForEnd(id) {
    let text = '';
    return new Promise((resolve, reject) => {
      const ended = this.#send(`/api/games/${id}/events`, undefined, undefined, (part) => (text += part), () => resolve({ ended }))
        .then(() => JSON.parse(text.match(/event: end\ndata: (.*)/)?.[1] ?? assert.fail('a stream closed early')));
      ended.catch(reject);
    });
  }

  /** Makes a game, and takes both seats. @param {object} setup */
  async newGame(setup) {
    const { id, token, invite } = await this.json('/api/games', setup);
    return { id, tokens: [token, (await this.json(`/api/games/${id}/join`, { invite })).token] };
  }

  /**
   * Without a given move, the players take turns along one row, so neither wins.
   * @param {{id: string, tokens: string[]}} game @param {number} ply
   */
  move({ id, tokens }, ply, move = `0,${ply}`) {
    return this.json(`/api/games/${id}/moves`, { ply, move }, tokens[ply % 2]);
  }

  close() {
    return this.#client.destroy();
  }
}

/** The setup of a game of five in a row. @param {number} size */
export function fiveInARow(size) {
  return { game: 'tictactoe', size, k: Math.min(5, size) };
}

/** @param {string[]} options of `plykit serve` @param {Record<string, string>} env */
export function launchPlykit(options, env = {}) {
  const command = fileURLToPath(new URL('../../plykit', import.meta.url));
  return launch(command, ['serve', '--port', '0', ...options], env);
}

/**
 * @param {string} database @param {{limit: number, increment: number}} [clock]
 * @returns {Promise<import('./measure.js').Server>}
 */
export async function startPlykit(database, clock) {
  const { origin, stop } = await launchPlykit(['--db', database]);
  return {
    stop,
    async open(heard) {
      const [seats, ears] = [0, 1].map(() => [new Connection(origin), new Connection(origin)]);
      const game = await seats[0].newGame({ ...fiveInARow(1_000_000_000), clock });
      await Promise.all(ears.map((ear) => ear.watch(game.id, heard)));
      let played = 0;
      return {
        play(ply) {
          played = ply + 1;
          seats[ply % 2].move(game, ply);
        },
        async close() {
          for (const seat of seats) assert.equal((await seat.json(`/api/games/${game.id}`)).ply, played);
          await Promise.all([...seats, ...ears].map((connection) => connection.close()));
        },
      };
    },
  };
}
