import { fill, h, set } from '../shared/dom.js';
import { iconButton } from '../shared/widgets.js';

/** A chess game's moves in numbered pairs, with buttons and arrow keys to step through them. */
export class MoveList {
  #list = h('ol', { class: 'moves', 'aria-label': 'Moves' });
  #onGo;
  #ply = 0;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];

  /** @param {(ply: number) => unknown} onGo @param {() => void} onFlip @param {AbortSignal} signal */
  constructor(onGo, onFlip, signal) {
    this.#onGo = onGo;
    this.element = h('div', { class: 'move-list' }, this.#list, h('div', { class: 'stepper' },
      iconButton('first', 'Start', () => this.#go(0)),
      iconButton('left', 'Previous move', () => this.#go(this.#ply - 1)),
      iconButton('right', 'Next move', () => this.#go(this.#ply + 1)),
      iconButton('last', 'Last move', () => this.#go(Infinity)),
      iconButton('flip', 'Flip the board', onFlip)));
    addEventListener('keydown', (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const busy = /** @type {Element} */ (event.target).closest('input, textarea, select, dialog');
      if (!step || busy || event.defaultPrevented || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#go(this.#ply + step);
    }, { signal });
  }

  /** @param {number} ply */
  #go(ply) {
    this.#onGo(Math.max(0, Math.min(ply, this.#buttons.length)));
  }

  /** @param {string[]} san @param {string} [startFen] */
  list(san, startFen = '- w - - 0 1') {
    if (san.length === this.#buttons.length) return;
    const [, turn, , , , number] = startFen.split(' ');
    this.#buttons = san.map((move, i) => h('button', { type: 'button', tabindex: -1, onclick: () => this.#go(i + 1) }, move));
    const cells = turn === 'b' ? [h('span', {}, '…'), ...this.#buttons] : this.#buttons;
    fill(this.#list, ...Array.from({ length: Math.ceil(cells.length / 2) }, (_, i) =>
      h('li', {}, h('span', { class: 'number' }, String(Number(number) + i)), cells[2 * i], cells[2 * i + 1])));
    this.#list.tabIndex = 0;
  }

  /** @param {number} ply */
  mark(ply) {
    this.#ply = ply;
    this.#buttons.forEach((button, i) => set(button, { 'aria-current': i + 1 === ply && 'step' }));
    this.#list.scrollTop = (this.#buttons[ply - 1]?.offsetTop ?? 0) - this.#list.clientHeight / 2;
  }
}
