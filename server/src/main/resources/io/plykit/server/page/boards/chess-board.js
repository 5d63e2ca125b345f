import { fill, set } from '../shared/dom.js';
import { ask } from '../shared/widgets.js';
import { Grid } from './grid.js';
import { piece, pieceName } from './pieces.js';
import { castlingOf, FILES, placementAfter, placementOf } from './placement.js';

/**
 * What the board shows. All moves are in UCI.
 * @typedef {object} Scene
 * @property {string} fen
 * @property {string} [last] the move that led here
 * @property {boolean} [check]
 * @property {string[]} [legalMoves] the moves that may be made; without them the board is locked
 * @property {string} [waiting] a move from this position that is drawn as made, though the server has yet to answer
 */

/** The states of a square that a screen reader is told. @type {Record<string, string>} */
const SPOKEN = { selected: 'selected', target: 'legal move', check: 'in check', last: 'last move', waiting: 'waiting to be sent' };

/** Shows a position, and takes a move by two clicks, by dragging or by keyboard. The server says what is legal. */
export class ChessBoard {
  #grid;
  #onMove;
  #flipped;
  /** @type {Scene} */
  #scene = { fen: '8/8/8/8/8/8/8/8 w' };
  #selected = '';
  /** Whether the press that just ended was dealt with, so that its click must do nothing. */
  #pressHandled = false;
  /** Closes the promotion chooser once its move can no longer be made. */
  #promotion = new AbortController();

  /** @param {boolean} flipped Black at the bottom @param {(move: string) => unknown} [onMove] */
  constructor(flipped, onMove) {
    this.#flipped = flipped;
    this.#onMove = onMove;
    this.#grid = new Grid({
      rows: 8, cols: 8, label: 'Chess board', kind: 'chess',
      onPick: (row, col) => this.#pressHandled || this.#pick(this.#squareAt(row, col)),
    });
    this.element = set(this.#grid.element, {
      onpointerdown: (event) => this.#press(event),
      onclick: () => (this.#pressHandled = false),
      onkeydown: () => (this.#pressHandled = false),
    });
  }

  get flipped() {
    return this.#flipped;
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#scene;
    this.#scene = scene;
    const moved = scene.fen !== before.fen;
    if (moved || !scene.legalMoves?.length) {
      this.#selected = '';
      this.#promotion.abort();
    }
    this.#draw();
    if (moved && scene.last && scene.last !== before.waiting && placementOf(before.fen).has(scene.last.slice(0, 2))) {
      this.#slide(scene.last);
    }
  }

  /** Keeps the position, and takes no move until the next {@link show}. */
  lock() {
    this.show({ ...this.#scene, legalMoves: [] });
  }

  flip() {
    this.#flipped = !this.#flipped;
    this.#draw();
  }

  /** @param {number} row @param {number} col */
  #squareAt(row, col) {
    return this.#flipped ? FILES[7 - col] + (row + 1) : FILES[col] + (8 - row);
  }

  /** @param {string} square */
  #cell(square) {
    return this.#grid.cells.flat().find((cell) => cell.dataset.square === square);
  }

  /** @param {string} from */
  #movesFrom(from) {
    return from ? (this.#scene.legalMoves ?? []).filter((move) => move.startsWith(from)) : [];
  }

  /**
   * The selected piece's move to each square that it may be put on. A king castles by going to its place or onto the
   * rook, but where a plain step reaches the same square, that square means the step.
   */
  #targets() {
    const placement = placementOf(this.#scene.fen);
    const moves = this.#movesFrom(this.#selected);
    /** @type {Map<string, string>} */
    const targets = new Map();
    for (const move of moves) {
      const castling = castlingOf(placement, move);
      if (castling) targets.set(castling.kingTo, move).set(castling.rookFrom, move);
    }
    for (const move of moves) targets.set(move.slice(2, 4), move);
    targets.delete(this.#selected);
    return targets;
  }

  #draw() {
    const { fen, last, check, waiting } = this.#scene;
    const letters = waiting ? placementAfter(placementOf(fen), waiting) : placementOf(fen);
    const king = fen.split(' ')[1] === 'w' ? 'K' : 'k';
    const targets = this.#targets();
    this.#grid.cells.forEach((cells, row) => cells.forEach((cell, col) => {
      const square = this.#squareAt(row, col);
      const letter = letters.get(square);
      const states = Object.entries({
        selected: square === this.#selected,
        target: targets.has(square),
        check: check && !waiting && letter === king,
        last: !waiting && last?.includes(square),
        waiting: waiting?.includes(square),
        movable: this.#movesFrom(square).length > 0,
        dark: (row + col) % 2 === 1,
      }).flatMap(([name, on]) => (on ? [name] : []));
      if (cell.dataset.piece !== letter) fill(cell, letter ? piece(letter) : null);
      set(cell, {
        class: states.join(' '),
        'data-square': square,
        'data-piece': letter,
        'data-rank': col === 0 && square[1],
        'data-file': row === 7 && square[0],
        'aria-label': [square, letter ? pieceName(letter) : 'empty', ...states.flatMap((s) => SPOKEN[s] ?? [])].join(', '),
      });
    }));
  }

  /** @param {string} move */
  #slide(move) {
    const [from, to] = [move.slice(0, 2), move.slice(2, 4)].map((square) => this.#cell(square));
    if (!from || !to || matchMedia('(prefers-reduced-motion)').matches) return;
    const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
    to.firstElementChild?.animate(
      { translate: [`${start.x - end.x}px ${start.y - end.y}px`, '0 0'] }, { duration: 160, easing: 'ease-out' });
  }

  /** @param {string} square or '' for none */
  #select(square) {
    this.#selected = this.#movesFrom(square).length ? square : '';
    this.#draw();
  }

  /** Moves the selected piece to the square if it may go there, and otherwise changes the selection. @param {string} square */
  async #pick(square) {
    let move = this.#targets().get(square);
    this.#select(move || square === this.#selected ? '' : square);
    if (move?.length === 5) {
      this.#promotion = new AbortController();
      move = await askPromotion(move.slice(0, 4), this.#promotion.signal);
    }
    if (move && this.#scene.legalMoves?.includes(move)) this.#onMove?.(move);
  }

  /** Follows a press on a piece that can move, which becomes a drag once it has travelled. @param {PointerEvent} press */
  #press(press) {
    this.#pressHandled = false;
    const cell = /** @type {Element} */ (press.target).closest('button.movable');
    const figure = cell?.querySelector('svg');
    if (!cell || !figure || press.button !== 0 || !press.isPrimary) return;
    const held = new AbortController();
    const { signal } = held;
    const from = cell.getAttribute('data-square') ?? '';
    const selectedBefore = this.#selected;
    let dragged = false;
    addEventListener('pointermove', (event) => {
      const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (!dragged && Math.hypot(x, y) < cell.clientWidth / 4) return;
      if (!dragged) this.#select(from);
      dragged = true;
      figure.classList.add('held');
      figure.style.translate = `${x}px ${y}px`;
    }, { signal });
    /** @param {PointerEvent} event */
    const release = (event) => {
      held.abort();
      figure.classList.remove('held');
      figure.style.translate = '';
      if (event.type === 'pointercancel') return;
      this.#pressHandled = true;
      const to = document.elementFromPoint(event.clientX, event.clientY)?.closest('button')?.dataset.square ?? '';
      if (!dragged || to === from) {
        // A press that slipped without leaving its square is still a click, though it never puts a piece down.
        this.#selected = dragged && selectedBefore === from ? '' : selectedBefore;
        this.#pick(from);
      } else if (this.#targets().has(to)) {
        this.#pick(to);
      } else {
        this.#select('');
      }
    };
    addEventListener('pointerup', release, { signal });
    addEventListener('pointercancel', release, { signal });
  }
}

/** @param {string} move a pawn's, without the piece @param {AbortSignal} outdated */
async function askPromotion(move, outdated) {
  const letters = [...(move.endsWith('8') ? 'QRBN' : 'qrbn')];
  const chosen = await ask('Promote to',
    letters.map((letter) => ({ label: pieceName(letter), face: piece(letter), kind: 'promotion' })), outdated);
  return chosen < 0 ? undefined : move + letters[chosen].toLowerCase();
}
