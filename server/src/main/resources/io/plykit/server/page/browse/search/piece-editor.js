import { Grid } from '../../boards/grid.js';
import { piece, pieceName } from '../../boards/pieces.js';
import { FILES } from '../../boards/placement.js';
import { fill, h, set } from '../../shared/dom.js';
import { button } from '../../shared/widgets.js';

const LETTERS = 'KQRBNPkqrbnp';
const PIECE_ON_SQUARE = /([KQRBNPkqrbnp])([a-h][1-8])/g;

/** A press that travels fewer pixels is a click. */
const LEAST_DRAG = 6;

/** An empty board to put pieces on: by dragging, by picking a piece and then squares, or by typing a piece's letter. */
class PieceEditor {
  /** @type {import('../../boards/placement.js').Placement} */
  #placement;
  #picked = 'P';
  /** Whether the press that just ended was a drag, so that its click must do nothing. */
  #wasDragged = false;
  #grid = new Grid({
    rows: 8, cols: 8, label: 'Pieces to search for', kind: 'chess',
    onPick: (row, col) => this.#wasDragged || this.#toggle(FILES[col] + (8 - row)),
  });
  #spares = [...LETTERS].map((letter) => h('button', {
    type: 'button', 'data-piece': letter, 'aria-label': pieceName(letter), onclick: () => this.#pick(letter),
  }, piece(letter)));
  element = h('div', { class: 'piece-editor', onpointerdown: (event) => this.#press(event), onkeydown: (event) => this.#type(event) },
    h('div', { class: 'spares' }, ...this.#spares.slice(6)), this.#grid.element, h('div', { class: 'spares' }, ...this.#spares.slice(0, 6)));

  /** @param {string} text as in `Bh7 Ng5 kg8` */
  constructor(text) {
    this.#placement = new Map([...text.matchAll(PIECE_ON_SQUARE)].map(([, letter, square]) => [square, letter]));
    this.#draw();
  }

  get text() {
    return [...this.#placement].map(([square, letter]) => letter + square).join(' ');
  }

  clear() {
    this.#placement.clear();
    this.#draw();
  }

  /** @param {string} letter */
  #pick(letter) {
    this.#picked = letter;
    this.#draw();
  }

  /** @param {string} square */
  #toggle(square) {
    this.#put(square, this.#placement.get(square) === this.#picked ? undefined : this.#picked);
  }

  /** @param {string | undefined} square @param {string | undefined} letter none empties the square */
  #put(square, letter) {
    if (square && letter) this.#placement.set(square, letter);
    else if (square) this.#placement.delete(square);
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #type({ target, key, ctrlKey, metaKey }) {
    this.#wasDragged = false;
    const { square } = /** @type {HTMLElement} */ (target).dataset;
    if (key === 'Delete' || key === 'Backspace') this.#put(square, undefined);
    else if (key.length === 1 && LETTERS.includes(key) && !ctrlKey && !metaKey) this.#put(square, key);
  }

  /** A piece that is dropped beside the board is taken off. @param {PointerEvent} press */
  #press(press) {
    this.#wasDragged = false;
    const source = /** @type {Element} */ (press.target).closest('button');
    const letter = source?.dataset.piece;
    if (!source || !letter || press.button !== 0 || !press.isPrimary) return;
    const held = new AbortController();
    const figure = h('div', { class: 'dragged' }, piece(letter));
    addEventListener('pointermove', ({ clientX, clientY }) => {
      this.#wasDragged ||= Math.hypot(clientX - press.clientX, clientY - press.clientY) > LEAST_DRAG;
      if (!this.#wasDragged) return;
      figure.style.translate = `${clientX}px ${clientY}px`;
      if (!figure.isConnected) this.element.append(figure);
    }, { signal: held.signal });
    /** @param {PointerEvent} event */
    const release = (event) => {
      held.abort();
      figure.remove();
      if (!this.#wasDragged || event.type === 'pointercancel') return;
      this.#picked = letter;
      this.#put(source.dataset.square, undefined);
      this.#put(document.elementFromPoint(event.clientX, event.clientY)?.closest('button')?.dataset.square, letter);
    };
    addEventListener('pointerup', release, { signal: held.signal });
    addEventListener('pointercancel', release, { signal: held.signal });
  }

  #draw() {
    for (const spare of this.#spares) set(spare, { 'aria-pressed': String(spare.dataset.piece === this.#picked) });
    this.#grid.cells.forEach((cells, row) => cells.forEach((cell, col) => {
      const square = FILES[col] + (8 - row);
      const letter = this.#placement.get(square);
      if (cell.dataset.piece !== letter) fill(cell, letter && piece(letter));
      set(cell, {
        class: (row + col) % 2 === 1 && 'dark', 'data-square': square, 'data-piece': letter,
        'data-rank': col === 0 && square[1], 'data-file': row === 7 && square[0],
        'aria-label': `${square}, ${letter ? pieceName(letter) : 'anything'}`,
      });
    }));
  }
}

/**
 * Lets the visitor set out the pieces to search for, and gives them as text, or nothing if that is called off.
 * @param {string} text the pieces to begin with @returns {Promise<string | undefined>}
 */
export function editPieces(text) {
  const editor = new PieceEditor(text);
  /** @type {HTMLDialogElement} */
  const dialog = h('dialog', { class: 'piece-dialog', 'aria-label': 'Pieces on squares' }, h('div', {},
    h('h2', {}, 'Pieces on squares'),
    h('p', { class: 'quiet' }, 'Drag pieces on, or pick one and then its squares. Other squares may hold anything.'),
    editor.element,
    h('div', { class: 'actions' },
      button('Search', () => dialog.close('search'), 'primary'), button('Empty the board', () => editor.clear()), button('Cancel', () => dialog.close()))));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => {
    dialog.remove();
    resolve(dialog.returnValue ? editor.text : undefined);
  }));
}
