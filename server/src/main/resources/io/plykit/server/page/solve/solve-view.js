import { insist } from '../shared/api.js';
import { fill, h, plural, say, set } from '../shared/dom.js';
import { Grid } from '../boards/grid.js';
import { mark } from '../boards/pieces.js';
import { button, clearError, shapeFields, showError } from '../shared/widgets.js';

/** @typedef {{verdict: string, cells: Record<string, string>}} Solution */

const MOST_CELLS = 64;

/** @param {string} verdict @param {string} turn */
function sentence(verdict, turn) {
  if (verdict === 'unknown') return `${turn} to move. Too deep to settle in the time allowed`;
  if (verdict === 'D') return turn ? `${turn} to move. A draw with best play` : 'A draw';
  const moves = Number(verdict.slice(1));
  return moves ? `${turn} to move. ${verdict[0]} wins in ${plural(moves, 'move')}` : `${verdict[0]} has won`;
}

/**
 * What playing a cell leads to, for the side that plays it.
 * @param {string} verdict of the position after that move @param {string} turn
 */
function prospect(verdict, turn) {
  if (verdict === 'unknown') return { kind: 'unknown', word: '?', detail: 'unsettled' };
  if (verdict === 'D') return { kind: 'draw', word: 'Draw', detail: '' };
  const moves = Number(verdict.slice(1));
  if (verdict[0] !== turn) return { kind: 'loss', word: 'Loss', detail: `in ${moves}` };
  return { kind: 'win', word: 'Win', detail: moves ? `in ${moves + 1}` : 'now' };
}

/** The route holds the position, as `#/solve/3,3,3/X-O------`. @type {import('../main.js').View} */
export function solveView(main, signal, shapeText = '3,3,3', boardText = '') {
  document.title = 'Solve · plykit';
  const [rows, cols, k] = shapeText.split(',').map(Number);
  if (![rows, cols, k].every((n) => Number.isInteger(n) && n > 0) || rows * cols > MOST_CELLS) {
    throw new Error(`The solver takes boards of up to ${MOST_CELLS} cells.`);
  }
  let board = Array.from({ length: rows * cols }, (_, i) => boardText[i]?.toUpperCase().match(/[XO]/)?.[0] ?? '-');
  /** @type {string[][]} */
  const earlier = [];
  let asking = new AbortController();

  const fields = shapeFields({ rows, cols, k }, MOST_CELLS);
  const brush = h('select', { name: 'brush' },
    h('option', { value: '' }, 'The side to move'), h('option', {}, 'X'), h('option', {}, 'O'));
  const status = h('p', { class: 'status', role: 'status' });
  const grid = new Grid({
    rows, cols, label: 'Position', kind: 'marks open',
    onPick(row, col) {
      const i = row * cols + col;
      change(board.with(i, board[i] === '-' ? brush.value || turn() : '-'));
    },
  });

  function turn() {
    const lead = board.reduce((sum, cell) => sum + Number(cell === 'X') - Number(cell === 'O'), 0);
    return lead > 0 ? 'O' : 'X';
  }

  /** @param {string[]} next */
  function change(next) {
    earlier.push(board);
    board = next;
    solve();
  }

  function undo() {
    board = earlier.pop() ?? board;
    solve();
  }

  /** @param {Solution['cells']} verdicts */
  function draw(verdicts) {
    grid.cells.forEach((cells, row) => cells.forEach((cell, col) => {
      const move = `${row},${col}`;
      const owner = board[row * cols + col].replace('-', '');
      const hope = verdicts[move] ? prospect(verdicts[move], turn()) : undefined;
      if (hope) fill(cell, h('b', {}, hope.word), ' ', h('small', {}, hope.detail));
      else if (!owner || cell.dataset.mark !== owner) fill(cell, owner ? mark(owner) : null);
      const content = owner || (hope ? `empty, ${hope.word} ${hope.detail}` : 'empty');
      set(cell, {
        class: hope?.kind,
        'data-move': move,
        'data-mark': owner || undefined,
        'aria-label': `row ${row + 1}, column ${col + 1}, ${content}`,
      });
    }));
  }

  async function solve() {
    asking.abort();
    asking = new AbortController();
    const own = AbortSignal.any([signal, asking.signal]);
    history.replaceState(null, '', `#/solve/${rows},${cols},${k}/${board.join('')}`);
    clearError();
    draw({});
    say(status, 'Solving…');
    try {
      /** @type {Solution} */
      const solution = await insist('solve', { body: { rows, cols, k, board: board.join('') }, signal: own },
        (error) => say(status, error.status === 429 ? 'Waiting for the solver…' : error.message));
      draw(solution.cells);
      say(status, sentence(solution.verdict, board.includes('-') ? turn() : ''));
    } catch (error) {
      if (!own.aborted) say(status, /** @type {Error} */ (error).message);
    }
  }

  /** @param {Event} event */
  function resize(event) {
    event.preventDefault();
    const shape = fields.read();
    if (shape.rows * shape.cols > MOST_CELLS) showError(`The solver takes boards of up to ${MOST_CELLS} cells.`);
    else location.hash = `#/solve/${shape.rows},${shape.cols},${shape.k}`;
  }

  fill(main, h('div', { class: 'table' },
    h('div', { class: 'stage' }, grid.element),
    h('section', { class: 'card panel' },
      h('h1', { class: 'eyebrow' }, 'Solve tic-tac-toe'),
      status,
      h('p', { class: 'quiet' }, 'Each empty cell shows what playing there leads to, counted in the winner’s moves. '
        + 'Pick a cell to fill it, or a mark to remove it.'),
      h('label', { class: 'field' }, h('span', {}, 'Place'), brush),
      h('div', { class: 'actions' }, button('Undo', undo), button('Clear', () => change(board.map(() => '-')))),
      h('form', { class: 'stack ruled', onsubmit: resize }, fields.element, h('button', {}, 'New board')))));
  solve();
}
