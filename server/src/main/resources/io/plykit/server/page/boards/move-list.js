import { fill, h, set } from '../shared/dom.js';

/** The moves of a game in progress, in numbered pairs. Any of them can be picked, with the arrow keys too. */
export class MoveList {
  element = h('ol', { class: 'moves', 'aria-label': 'Moves', onkeydown: (event) => this.#moveFocus(event) });
  #onPick;
  #firstNumber;
  #secondSideStarts;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {HTMLButtonElement | undefined} */
  #current;
  /** The list is one stop for Tab. @type {HTMLButtonElement | undefined} */
  #tabStop;

  /** @param {(ply: number) => unknown} onPick gets the plies played, that move included */
  constructor(onPick, firstNumber = 1, secondSideStarts = false) {
    this.#onPick = onPick;
    this.#firstNumber = firstNumber;
    this.#secondSideStarts = secondSideStarts;
  }

  /** Adds the new moves. It starts again only if the game was taken back. @param {string[]} names */
  list(names) {
    if (this.#buttons.some((button, i) => button.textContent !== names[i])) {
      this.#buttons = [];
      fill(this.element);
    }
    for (let i = this.#buttons.length; i < names.length; i++) {
      const button = h('button', { type: 'button', tabindex: -1, onclick: () => this.#onPick(i + 1) }, names[i]);
      this.#buttons.push(button);
      const slot = i + Number(this.#secondSideStarts);
      if (i === 0 || slot % 2 === 0) this.element.append(moveRow(this.#firstNumber + (slot >> 1), slot % 2 === 1));
      this.element.lastElementChild?.append(button);
    }
  }

  /** Marks the move that led to this ply, and scrolls to it. @param {number} ply */
  mark(ply) {
    const button = this.#buttons[ply - 1];
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    this.#tabStop = button ?? this.#buttons[0];
    if (this.#tabStop) this.#tabStop.tabIndex = 0;
    if (button !== this.#current) markCurrent(this.element, this.#current, button);
    this.#current = button;
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    this.#buttons[this.#buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step]?.focus();
  }
}

/** A row for a pair of moves. @param {number} number @param {boolean} withoutFirst */
export function moveRow(number, withoutFirst) {
  return h('li', {}, h('span', { class: 'number' }, String(number)), withoutFirst && h('span', {}, '…'));
}

/**
 * Moves the mark from one move to another. It scrolls the list alone, never the page.
 * @param {HTMLElement} list @param {HTMLElement | undefined} from @param {HTMLElement | undefined} to
 */
export function markCurrent(list, from, to) {
  if (from) set(from, { 'aria-current': false });
  if (to) set(to, { 'aria-current': 'step' });
  // The list may not be on the page yet.
  requestAnimationFrame(() => (list.scrollTop = (to?.offsetTop ?? 0) - list.clientHeight / 3));
}
