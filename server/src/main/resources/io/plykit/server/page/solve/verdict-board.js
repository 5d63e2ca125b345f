import { Grid } from '../boards/grid.js';
import { mark } from '../boards/pieces.js';
import { fill, h, set } from '../shared/dom.js';

/** Below this width in pixels, a cell can hold no label and take no finger. */
const NARROWEST_CELL = 24;

/**
 * What playing a cell leads to, for the side that plays it. `brief` is for small cells.
 * @param {string} verdict of the position after that move @param {string} turn
 */
function prospect(verdict, turn) {
  if (verdict === 'unknown') return { kind: 'unknown', word: '?', detail: 'unsettled', brief: '?' };
  if (verdict === 'D') return { kind: 'draw', word: 'Draw', detail: '', brief: 'D' };
  if (verdict === turn) return { kind: 'win', word: 'Win', detail: '', brief: 'W' };
  if (verdict.length === 1) return { kind: 'loss', word: 'Loss', detail: '', brief: 'L' };
  const moves = Number(verdict.slice(1));
  if (verdict[0] !== turn) return { kind: 'loss', word: 'Loss', detail: `in ${moves}`, brief: `L${moves}` };
  return { kind: 'win', word: 'Win', detail: moves ? `in ${moves + 1}` : 'now', brief: `W${moves + 1}` };
}

/**
 * A position with a verdict on each empty cell. A board too wide for the screen is drawn with its rows running down.
 * @param {import('../shared/shape-fields.js').Shape} shape
 * @param {number} width the pixels available
 * @param {(cell: number) => void} onPick gets the cell's number, counted row by row
 */
export function verdictBoard({ rows, cols }, width, onPick) {
  const turned = cols > rows && width / cols < NARROWEST_CELL;
  /** Turns a place on the screen into a row and column, and back. @param {number} a @param {number} b */
  const oriented = (a, b) => (turned ? [b, a] : [a, b]);
  const [down, across] = oriented(rows, cols);
  const grid = new Grid({
    rows: down, cols: across, label: 'Position', kind: 'marks open verdicts',
    onPick(y, x) {
      const [row, col] = oriented(y, x);
      onPick(row * cols + col);
    },
  });
  return {
    element: h('div', { class: 'stack' },
      turned && h('p', { class: 'quiet' }, 'Turned to fit: the rows run downwards.'), grid.element),
    /** @param {string} board @param {string} turn @param {Record<string, string>} verdicts by `row,col` */
    draw(board, turn, verdicts) {
      grid.cells.forEach((cells, y) => cells.forEach((cell, x) => {
        const [row, col] = oriented(y, x);
        const move = `${row},${col}`;
        const owner = board[row * cols + col].replace('-', '');
        const label = verdicts[move] ? prospect(verdicts[move], turn) : undefined;
        if (label) fill(cell, h('b', {}, label.word), h('small', {}, label.detail), h('b', { class: 'brief' }, label.brief));
        else if (!owner || cell.dataset.mark !== owner) fill(cell, owner ? mark(owner) : null);
        const content = owner || (label ? `empty, ${label.word} ${label.detail}` : 'empty');
        set(cell, {
          class: label?.kind,
          'data-move': move,
          'data-mark': owner || undefined,
          'aria-label': `row ${row + 1}, column ${col + 1}, ${content}`,
        });
      }));
    },
  };
}
