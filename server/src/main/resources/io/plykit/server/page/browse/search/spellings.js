import { fill, h } from '../../shared/dom.js';
import { askCollection } from '../collection.js';
import { spellingsLeftOut } from './filters.js';

/** The spellings that a name matches, if there are several, each with a box to leave out a namesake. */
export class Spellings {
  #address;
  #role;
  #name = '';
  #asking = new AbortController();
  element = h('fieldset', { class: 'spellings', hidden: true, onchange: () => this.#apply() });

  /** @param {import('../address.js').Address} address @param {'player' | 'opponent'} role */
  constructor(address, role) {
    this.#address = address;
    this.#role = role;
  }

  /** Makes the next {@link show} ask again. */
  forget() {
    this.#name = '';
  }

  async show() {
    const name = this.#address.view[this.#role] ?? '';
    this.#tick();
    if (name === this.#name) return;
    this.#name = name;
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    this.element.hidden = true;
    if (!name) return;
    // The list reports a server that is gone.
    const answer = await askCollection(`spellings?${new URLSearchParams({ text: name })}`, signal).catch(() => undefined);
    if (signal.aborted) return;
    if (answer) this.#draw(answer.names);
    else this.forget();
  }

  /** @param {{name: string, games: number}[]} names */
  #draw(names) {
    fill(this.element,
      h('legend', {}, `Spellings of the ${this.#role}. Untick a namesake:`),
      h('div', {}, ...names.map(({ name, games }) => h('label', {},
        h('input', { type: 'checkbox', value: name }), h('bdi', {}, name), h('small', {}, games.toLocaleString('en'))))));
    this.element.hidden = names.length < 2 && !spellingsLeftOut(this.#address.view, this.#role).length;
    this.#tick();
  }

  #tick() {
    const leftOut = spellingsLeftOut(this.#address.view, this.#role);
    for (const box of this.element.querySelectorAll('input')) box.checked = !leftOut.includes(box.value);
  }

  #apply() {
    const unticked = [...this.element.querySelectorAll('input')].filter((box) => !box.checked);
    this.#address.visit({ [`not-${this.#role}`]: unticked.map((box) => box.value).join('\n'), page: '' });
  }
}
