import { numberLabel } from '../../boards/annotations.js';
import { sleep } from '../../shared/api.js';
import { fill, h } from '../../shared/dom.js';
import { button } from '../../shared/widgets.js';
import { askCollection } from '../collection.js';

/** The explorer goes first, and a game that is only glanced at costs no search. */
const PAUSE_MS = 250;

/** Says where the open game first had a move that no earlier game of the collection has. */
export class Novelty {
  #address;
  #onFound;
  #asking = new AbortController();
  element = h('p', { class: 'novelty quiet' });

  /** @param {import('../address.js').Address} address @param {(ply: number | undefined) => unknown} onFound */
  constructor(address, onFound) {
    this.#address = address;
    this.#onFound = onFound;
  }

  /** @param {import('./study.js').Game | undefined} game */
  async show(game) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.#onFound(undefined);
    const steps = game?.steps ?? [];
    this.element.hidden = steps.length < 2;
    if (!game || this.element.hidden) return;
    fill(this.element, 'Looking for its first new move…');
    await sleep(PAUSE_MS);
    const answer = await askCollection(`novelty?source=${game.source}&game=${game.game}`, signal).catch(() => undefined);
    if (signal.aborted) return;
    if (!answer) {
      fill(this.element, button('Look for its first new move', () => this.show(game)));
    } else if (answer.ply === null) {
      fill(this.element, 'Earlier games have all its moves.');
    } else {
      const move = `${numberLabel(steps[answer.ply - 1].fen)} ${steps[answer.ply].san}`;
      fill(this.element, 'First move that no earlier game has: ', button(move, () => this.#address.amend({ ply: String(answer.ply) })));
      this.#onFound(answer.ply);
    }
  }
}
