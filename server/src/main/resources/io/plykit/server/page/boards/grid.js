import { h } from '../shared/dom.js';

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A board of buttons that is one stop for Tab. Arrow keys move within it, and Enter or Space picks a cell. */
export class Grid {
  /**
   * @param {{rows: number, cols: number, label: string, kind: string, onPick: (row: number, col: number) => unknown,
   *   onEdge?: (down: number, right: number) => void}} options
   */
  constructor({ rows, cols, label, kind, onPick, onEdge }) {
    /** @param {KeyboardEvent} event @param {number} row @param {number} col */
    const step = (event, row, col) => {
      if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
      event.preventDefault();
      const [down, right] = STEPS[event.key];
      const next = this.cells[row + down]?.[col + right];
      if (next) next.focus();
      else onEdge?.(down, right);
    };
    /** @type {HTMLButtonElement[][]} */
    this.cells = Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) =>
      h('button', {
        type: 'button',
        tabindex: -1,
        onclick: () => onPick(row, col),
        onkeydown: (event) => step(event, row, col),
        onfocus: () => this.#stopAt(this.cells[row][col]),
      })));
    this.element = h('div', { role: 'grid', class: `board ${kind}`, 'aria-label': label },
      ...this.cells.map((row) => h('div', { role: 'row' }, ...row.map((cell) => h('div', { role: 'gridcell' }, cell)))));
    this.element.style.setProperty('--rows', String(rows));
    this.element.style.setProperty('--cols', String(cols));
    this.#stopAt(this.cells[rows >> 1][cols >> 1]);
  }

  /** @param {HTMLButtonElement} stop */
  #stopAt(stop) {
    for (const cell of this.cells.flat()) cell.tabIndex = cell === stop ? 0 : -1;
  }
}
