import { fill, h, say, set } from '../shared/dom.js';
import { Grid } from '../boards/grid.js';
import { mark } from '../boards/pieces.js';
import { iconButton, numberField } from '../shared/widgets.js';

/** @typedef {import('../shared/api.js').TicTacToeState} TicTacToeState */

/** @param {string} move */
const squareOf = (move) => move.split(',').map(Number);
/** People count rows and columns from 1. @param {number} row @param {number} col */
const spoken = (row, col) => `row ${(row + 1).toLocaleString('en')}, column ${(col + 1).toLocaleString('en')}`;

/**
 * A board too large for the screen is seen through a window, which follows the last move.
 * @type {import('./game-view.js').TableMaker}
 */
export function ticTacToeTable(live, seat, play) {
  const now = () => /** @type {TicTacToeState} */ (live.state);
  const { rows, cols } = now();
  const widest = innerWidth < 600 ? 15 : 19;
  const side = Math.max(rows, cols) <= widest ? widest : widest - 4;
  const [height, width] = [Math.min(rows, side), Math.min(cols, side)];
  /** @type {Map<string, string>} */
  const marks = new Map();
  let [top, left] = [(rows - height) >> 1, (cols - width) >> 1];
  let mayMove = false;
  /** The cell last picked, which is marked while its move is on its way. */
  let picked = '';

  const grid = new Grid({
    rows: height,
    cols: width,
    label: 'Tic-tac-toe board',
    kind: 'marks',
    onPick(row, col) {
      const move = `${top + row},${left + col}`;
      if (!mayMove || marks.has(move)) return;
      picked = move;
      play(move);
    },
    onEdge: (down, right) => pan(top + down, left + right),
  });
  const range = h('p', { class: 'quiet' });

  /** @param {number} row @param {number} col */
  function pan(row, col) {
    top = Math.max(0, Math.min(row, rows - height));
    left = Math.max(0, Math.min(col, cols - width));
    draw();
  }

  /** @param {number} row @param {number} col */
  const centre = (row, col) => pan(row - (height >> 1), col - (width >> 1));

  function draw() {
    const line = new Set(now().line);
    grid.element.classList.toggle('open', mayMove);
    grid.cells.forEach((cells, row) => cells.forEach((cell, col) => {
      const move = `${top + row},${left + col}`;
      const owner = marks.get(move) ?? (live.moving && move === picked ? 'XO'[seat - 1] : undefined);
      if (cell.dataset.mark !== owner) fill(cell, owner ? mark(owner) : null);
      set(cell, {
        class: line.has(move) ? 'line' : move === now().moves.at(-1) && 'last',
        'data-move': move,
        'data-mark': owner,
        'aria-label': `${spoken(top + row, left + col)}, ${owner ?? 'empty'}${line.has(move) ? ', winning line' : ''}`,
      });
    }));
    say(range, `Showing from ${spoken(top, left)}.`);
  }

  function navigator() {
    const row = numberField('Row', 'row', (rows >> 1) + 1, 1, rows);
    const col = numberField('Column', 'col', (cols >> 1) + 1, 1, cols);
    const stride = side >> 1;
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      centre(row.input.valueAsNumber - 1, col.input.valueAsNumber - 1);
    };
    return h('form', { class: 'stack', onsubmit }, range,
      h('div', { class: 'stepper' },
        iconButton('left', 'Look left', () => pan(top, left - stride)),
        iconButton('up', 'Look up', () => pan(top - stride, left)),
        iconButton('down', 'Look down', () => pan(top + stride, left)),
        iconButton('right', 'Look right', () => pan(top, left + stride))),
      h('div', { class: 'fields' }, row.element, col.element, h('button', {}, 'Go there')));
  }

  return {
    sides: ['X', 'O'],
    badge: (player) => mark('XO'[player - 1]),
    board: grid.element,
    record: height < rows || width < cols ? navigator() : null,
    actions: [],
    lastMove() {
      const [row, col] = squareOf(now().moves.at(-1) ?? '');
      return now().ply ? spoken(row, col) : undefined;
    },
    show(myTurn) {
      mayMove = myTurn;
      const { moves } = now();
      const news = moves.length > marks.size;
      for (let ply = marks.size; ply < moves.length; ply++) marks.set(moves[ply], ply % 2 ? 'O' : 'X');
      const [row, col] = news ? squareOf(moves[moves.length - 1]) : [top, left];
      if (row < top || row >= top + height || col < left || col >= left + width) centre(row, col);
      else draw();
    },
  };
}
