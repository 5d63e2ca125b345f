import { fill, h, setText } from '../../shared/dom.js';
import { askCollection } from '../collection.js';

/** `greek-gift` reads as `Greek gift`. @param {string} name */
function motifInWords(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

/** The choice of a motif, with what it means. The list is fetched when it is first needed. */
export class Motifs {
  /** @type {{name: string, description: string}[]} */
  #motifs = [];
  #select = h('select', { name: 'motif' });
  #description = h('small');
  element = h('div', {}, this.#select, this.#description);

  async load() {
    if (this.#motifs.length) return;
    ({ motifs: this.#motifs } = await askCollection('motifs', new AbortController().signal));
    this.#draw(this.#select.value);
  }

  /** @param {string} chosen */
  show(chosen) {
    if (chosen !== this.#select.value || !this.#select.length) this.#draw(chosen);
    else this.#describe();
  }

  /** @param {string} chosen */
  #draw(chosen) {
    const names = new Set(['', ...this.#motifs.map(({ name }) => name), chosen]);
    fill(this.#select, ...[...names].map((name) => new Option(motifInWords(name) || 'Any', name, false, name === chosen)));
    this.#describe();
  }

  #describe() {
    setText(this.#description, this.#motifs.find(({ name }) => name === this.#select.value)?.description ?? '');
  }
}

/** An expression with the word at fault marked, if the fault has a place. @param {string} expression @param {number} [offset] */
export function faultInPlace(expression, offset) {
  if (offset === undefined) return undefined;
  const rest = expression.slice(offset);
  const word = /^(?:[\w-]+|.)/s.exec(rest)?.[0] ?? '';
  return h('code', {}, expression.slice(0, offset), h('mark', {}, word || '…'), rest.slice(word.length));
}
