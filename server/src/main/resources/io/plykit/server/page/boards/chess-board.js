import { fill, set } from '../shared/dom.js';
import { Grid } from './grid.js';
import { piece, pieceName } from './pieces.js';
import { ask } from '../shared/widgets.js';

/** @typedef {{fen: string, last?: string, check?: boolean, legalMoves?: string[], over?: boolean}} Scene Moves are in UCI. */

const FILES = 'abcdefgh';

/** The letter on each occupied square. @param {string} fen */
function placement(fen) {
  const cells = fen.split(' ')[0].replace(/\d/g, (gap) => ' '.repeat(Number(gap))).replaceAll('/', '');
  return new Map([...cells].flatMap((letter, i) => (letter === ' ' ? [] : [[FILES[i % 8] + (8 - (i >> 3)), letter]])));
}

/** Shows a position, and takes a move by two clicks, by dragging or by keyboard. The server says what is legal. */
export class ChessBoard {
  #grid;
  #onMove;
  #flipped;
  /** @type {Scene} */
  #scene = { fen: '8/8/8/8/8/8/8/8 w' };
  #selected = '';
  /** A move that is shown at once, while the server has yet to answer. */
  #pending = '';

  /** @param {boolean} flipped Black at the bottom @param {(move: string) => unknown} [onMove] */
  constructor(flipped, onMove) {
    this.#flipped = flipped;
    this.#onMove = onMove;
    this.#grid = new Grid({
      rows: 8, cols: 8, label: 'Chess board', kind: 'chess', onPick: (row, col) => this.#pick(this.#squareAt(row, col)),
    });
    this.element = set(this.#grid.element, { onpointerdown: (event) => this.#drag(event) });
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#scene;
    this.#scene = scene;
    const moved = scene.fen !== before.fen;
    const foreseen = scene.last === this.#pending;
    if (moved || !scene.legalMoves?.length) this.#selected = '';
    if (moved || scene.legalMoves?.length || scene.over) this.#pending = '';
    this.#draw();
    if (scene.last && moved && !foreseen) this.#slide(scene.last, placement(before.fen));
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

  #draw() {
    const { fen, last, check } = this.#scene;
    const letters = placement(fen);
    const lifted = letters.get(this.#pending.slice(0, 2));
    if (lifted) letters.set(this.#pending.slice(2, 4), lifted).delete(this.#pending.slice(0, 2));
    const king = fen.split(' ')[1] === 'w' ? 'K' : 'k';
    const targets = this.#movesFrom(this.#selected).map((move) => move.slice(2, 4));
    this.#grid.cells.forEach((cells, row) => cells.forEach((cell, col) => {
      const square = this.#squareAt(row, col);
      const letter = letters.get(square);
      const states = Object.entries({
        selected: square === this.#selected,
        target: targets.includes(square),
        check: check && letter === king,
        last: last?.slice(0, 2) === square || last?.slice(2, 4) === square,
        movable: this.#movesFrom(square).length > 0,
        dark: (row + col) % 2 === 1,
      }).flatMap(([name, on]) => (on ? [name] : []));
      /** @type {Record<string, string>} */
      const spoken = { selected: 'selected', target: 'legal move', check: 'in check', last: 'last move' };
      if (cell.dataset.piece !== letter) fill(cell, letter ? piece(letter) : null);
      set(cell, {
        class: states.join(' '),
        'data-square': square,
        'data-piece': letter,
        'data-rank': col === 0 && square[1],
        'data-file': row === 7 && square[0],
        'aria-label': [square, letter ? pieceName(letter) : 'empty', ...states.flatMap((s) => spoken[s] ?? [])].join(', '),
      });
    }));
  }

  /** @param {string} move @param {Map<string, string>} before */
  #slide(move, before) {
    const [from, to] = [move.slice(0, 2), move.slice(2, 4)].map((square) => this.#cell(square));
    if (!from || !to || !before.has(move.slice(0, 2)) || matchMedia('(prefers-reduced-motion)').matches) return;
    const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
    to.firstElementChild?.animate(
      { translate: [`${start.x - end.x}px ${start.y - end.y}px`, '0 0'] }, { duration: 160, easing: 'ease-out' });
  }

  /** @param {string} square */
  async #pick(square) {
    const moves = this.#movesFrom(this.#selected).filter((move) => move.slice(2, 4) === square);
    this.#selected = square !== this.#selected && this.#movesFrom(square).length ? square : '';
    this.#draw();
    const move = moves.length > 1 ? await this.#promotion(moves[0].slice(0, 4)) : moves[0];
    if (!move || !this.#movesFrom(move).length) return;
    this.#pending = move;
    this.#onMove?.(move);
  }

  /** @param {string} move */
  async #promotion(move) {
    const letters = [...(move.endsWith('8') ? 'QRBN' : 'qrbn')];
    const chosen = await ask('Promote to',
      letters.map((letter) => ({ label: pieceName(letter), face: piece(letter), kind: 'promotion' })));
    return chosen < 0 ? undefined : move + letters[chosen].toLowerCase();
  }

  /** A press becomes a drag once it has travelled; until then it is left to be a click. @param {PointerEvent} press */
  #drag(press) {
    const cell = /** @type {Element} */ (press.target).closest('button.movable');
    const figure = cell?.querySelector('svg');
    if (!cell || !figure || press.button !== 0) return;
    const held = new AbortController();
    const { signal } = held;
    const from = cell.getAttribute('data-square') ?? '';
    let moved = false;
    addEventListener('pointermove', (event) => {
      const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (!moved && Math.hypot(x, y) < cell.clientWidth / 4) return;
      if (!moved) {
        moved = true;
        this.#selected = from;
        this.#draw();
      }
      figure.classList.add('held');
      figure.style.translate = `${x}px ${y}px`;
    }, { signal });
    /** @param {PointerEvent} event */
    const release = (event) => {
      held.abort();
      figure.classList.remove('held');
      figure.style.translate = '';
      const to = document.elementFromPoint(event.clientX, event.clientY)?.closest('button')?.dataset.square;
      if (moved && to && to !== from && event.type === 'pointerup') this.#pick(to);
    };
    addEventListener('pointerup', release, { signal });
    addEventListener('pointercancel', release, { signal });
  }
}
