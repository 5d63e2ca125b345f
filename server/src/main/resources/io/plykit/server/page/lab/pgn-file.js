import { api, ApiError } from '../shared/api.js';

/** @typedef {import('./lab-report.js').Report} Report */

/** The server's limit. It is checked here too, so that a huge file is not read in vain. */
const LARGEST_MIB = 16;

/**
 * The bytes of a chosen or dropped file.
 * @param {File} file
 */
export async function bytesOf(file) {
  if (file.size > LARGEST_MIB << 20) {
    throw new Error(`The lab takes files of up to ${LARGEST_MIB} MiB, and “${file.name}” is larger.`);
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`“${file.name}” is a folder, or a file that may not be read. Choose a PGN file.`);
  }
}

/** PGN of any number of games. The server cuts it once, and after that only the game that is asked for is sent. */
export class PgnFile {
  /** The players of each game. Empty until the first answer. @type {string[]} */
  titles = [];
  /** The result, date and event of each game. @type {string[][]} */
  details = [];
  /** The encoding that the visitor chose, and the file before it was converted. @type {{encoding: string, file: PgnFile} | undefined} */
  original;
  /** The byte at which each game starts. @type {number[]} */
  #offsets = [];
  #cutFrom;

  /**
   * @param {Uint8Array<ArrayBuffer>} bytes @param {boolean} pasted whether it came from the text box
   * @param {number} [cutFrom] if this is one game of a larger file, the number of that file's games
   */
  constructor(bytes, pasted, cutFrom) {
    this.#cutFrom = cutFrom;
    this.bytes = bytes;
    this.pasted = pasted;
  }

  get gamesInFile() {
    return this.#cutFrom ?? this.titles.length;
  }

  /** @param {string} text */
  static pasted(text) {
    return new PgnFile(new TextEncoder().encode(text), true);
  }

  /** The same file, read in another encoding. @param {string} encoding */
  convertedFrom(encoding) {
    const file = this.original?.file ?? this;
    const converted = new PgnFile(new TextEncoder().encode(new TextDecoder(encoding).decode(file.bytes)), false);
    converted.original = { encoding, file };
    return converted;
  }

  /** @param {number} number from 1 */
  bytesOfGame(number) {
    return this.bytes.slice(this.#offsets[number - 1], this.#offsets[number]);
  }

  /**
   * Fails with an {@link UnreadableGame} if the fault is in the game's text.
   * @param {number} number from 1 @param {AbortSignal} signal
   * @returns {Promise<Report>}
   */
  async report(number, signal) {
    const cut = this.titles.length > 0;
    const body = new Blob([cut ? this.bytesOfGame(number) : this.bytes]);
    try {
      const report = await api(`lab/pgn?game=${cut ? 1 : number}`, { body, signal, timeoutSeconds: 60 });
      if (!cut) this.#learnGames(report);
      return report;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!cut) this.#learnGames(error.facts);
      if (!error.facts.fault) throw error;
      const { reason, offset } = error.facts.fault;
      throw this.#unreadable(number, reason, offset + (cut ? this.#offsets[number - 1] : 0));
    }
  }

  /** @param {{games?: string[], details?: string[][], offsets?: number[]}} answer */
  #learnGames({ games = [], details = [], offsets = [] }) {
    this.titles = games;
    this.details = details;
    this.#offsets = offsets;
  }

  /** @param {number} number @param {string} reason @param {number} offset of the fault in the file */
  #unreadable(number, reason, offset) {
    // What was pasted stays whole in the box, to be corrected there. Of a file, the box gets the one game.
    const [start, end] = this.pasted ? [0, undefined] : [this.#offsets[number - 1], this.#offsets[number]];
    const [before, rest] = [this.bytes.subarray(start, offset), this.bytes.subarray(offset, end)]
      .map((bytes) => new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n'));
    return new UnreadableGame(`${this.titles.length > 1 ? `Game ${number}` : 'That game'} cannot be read: ${reason}.`, before, rest);
  }
}

/** A game with a fault, and its text with the range of the word at fault. */
export class UnreadableGame extends Error {
  /** @param {string} message @param {string} before the text up to the fault @param {string} rest */
  constructor(message, before, rest) {
    super(message);
    this.text = before + rest;
    this.start = before.length;
    this.end = before.length + Math.max(1, rest.search(/[\s{()!?]|$/));
  }
}
