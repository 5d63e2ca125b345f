import { Grid } from '../../boards/grid.js';
import { h, set, setText } from '../../shared/dom.js';

/** A board with a side longer than this has numbered axes. */
const LONGEST_PLAIN_SIDE = 4;

/** The part of a tic-tac-toe board that is on the screen: all of a small board, and a window on a huge one. */
export class BoardWindow {
  #shape;
  #onPan;
  /** @type {HTMLElement[]} */
  #rowLabels;
  /** @type {HTMLElement[]} */
  #colLabels;

  /**
   * Rows and columns count from 0 on the whole board.
   * @param {{rows: number, cols: number}} shape
   * @param {{onPick: (row: number, col: number) => void, onPan: () => void}} listeners
   */
  constructor(shape, { onPick, onPan }) {
    const { rows, cols } = shape;
    const widestWhole = Math.min(innerWidth, innerHeight) < 500 ? 15 : 19;
    const side = Math.max(rows, cols) <= widestWhole ? widestWhole : widestWhole - 4;
    this.#shape = shape;
    this.#onPan = onPan;
    this.height = Math.min(rows, side);
    this.width = Math.min(cols, side);
    this.top = (rows - this.height) >> 1;
    this.left = (cols - this.width) >> 1;
    this.partial = this.height < rows || this.width < cols;
    this.numbered = Math.max(rows, cols) > LONGEST_PLAIN_SIDE;
    this.grid = new Grid({
      rows: this.height, cols: this.width, label: 'Tic-tac-toe board', kind: 'marks',
      onPick: (row, col) => onPick(this.top + row, this.left + col),
      onEdge: (down, right) => this.pan(down, right),
    });
    this.#rowLabels = Array.from({ length: this.height }, () => h('span'));
    this.#colLabels = Array.from({ length: this.width }, () => h('span'));
    this.element = this.numbered ? this.#withAxes() : this.grid.element;
    this.#numberAxes();
  }

  /** @param {number} row @param {number} col @returns {HTMLButtonElement | undefined} none if it is out of view */
  cell(row, col) {
    return this.grid.cells[row - this.top]?.[col - this.left];
  }

  /** @param {number} down @param {number} right */
  pan(down, right) {
    this.top = Math.max(0, Math.min(this.top + down, this.#shape.rows - this.height));
    this.left = Math.max(0, Math.min(this.left + right, this.#shape.cols - this.width));
    this.#numberAxes();
    this.#onPan();
  }

  /** @param {number} row @param {number} col */
  centre(row, col) {
    this.pan(row - (this.height >> 1) - this.top, col - (this.width >> 1) - this.left);
  }

  #withAxes() {
    const frame = h('div', { class: 'axes' },
      h('div', { class: 'col-numbers', 'aria-hidden': 'true' }, ...this.#colLabels),
      h('div', { class: 'row-numbers', 'aria-hidden': 'true' }, ...this.#rowLabels),
      this.grid.element);
    frame.style.setProperty('--aspect', String(this.width / this.height));
    return frame;
  }

  #numberAxes() {
    this.#rowLabels.forEach((label, i) => showNumber(label, this.top + i + 1));
    this.#colLabels.forEach((label, i) => showNumber(label, this.left + i + 1));
  }
}

/** A cell is wide enough for a number's last three digits. @param {HTMLElement} label @param {number} number */
function showNumber(label, number) {
  setText(label, number < 1000 ? String(number) : `’${String(number).slice(-3)}`);
  set(label, { title: number.toLocaleString('en') });
}
