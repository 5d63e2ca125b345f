import { ApiError, apiUntilAnswered } from '../shared/api.js';
import { fill, h, plural, setText } from '../shared/dom.js';
import { requireShape, shapeFields } from '../shared/shape-fields.js';
import { button, clearError, field, form, select } from '../shared/widgets.js';
import { verdictBoard } from './verdict-board.js';

/** @typedef {{board: string, verdict: string, cells: Record<string, string>}} Solution */

/** A board up to this size is drawn before the server has answered. The solver's own, lower limit is the server's to state. */
const MOST_CELLS_DRAWN = 400;

/** @param {string} verdict @param {string} turn empty if the board is full */
function sentence(verdict, turn) {
  if (verdict === 'unknown') return `${turn} to move. Too deep to settle in the time allowed`;
  if (verdict === 'D') return turn ? `${turn} to move. A draw with best play` : 'A draw';
  if (verdict.length === 1) return `${turn} to move. ${verdict} wins, but how soon is not settled`;
  const moves = Number(verdict.slice(1));
  return moves ? `${turn} to move. ${verdict[0]} wins in ${plural(moves, 'move')}` : `${verdict[0]} has won`;
}

/** @param {string} board */
function turnOf(board) {
  return board.split('X').length > board.split('O').length ? 'O' : 'X';
}

/** Undoes the escapes of an address. A stray `%` stays, for the server to name. @param {string} text */
function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * The route holds the position, as `#/solve/3,3,3/X-O------`. Only the server reads a board that someone wrote: the
 * page passes the text on, and draws the board that comes back.
 * @type {import('../main.js').View}
 */
export function solveView(main, signal, shapeText, ...boardParts) {
  document.title = 'Solve · plykit';
  const numbers = unescaped(shapeText || '3,3,3').split(',').map(Number);
  if (numbers.length !== 3) throw new Error('A board is named by its rows, its columns and how many in a row win, as in 3,3,3.');
  const shape = requireShape({ rows: numbers[0], cols: numbers[1], k: numbers[2] });
  const cells = shape.rows * shape.cols;
  const empty = cells <= MOST_CELLS_DRAWN ? '-'.repeat(cells) : '';
  /** The board that is drawn: `X`, `O` or `-` for each cell. */
  let board = empty;
  /** @type {string[]} */
  const undoStack = [];
  /** The text of the box when it was last sent, or when a refusal put it there. */
  let sent = '';
  let asking = new AbortController();

  const fields = shapeFields(shape);
  const brush = select('brush', [['', 'The side to move'], ['X', 'X'], ['O', 'O']]);
  const pasted = h('textarea', { name: 'board', rows: 2, spellcheck: 'false', autocapitalize: 'off', placeholder: 'X-O/---/---' });
  const status = h('p', { class: 'status', role: 'status' });
  const stage = h('div', { class: 'stage' });
  fill(main, h('div', { class: 'table' }, stage,
    h('section', { class: 'card panel' },
      h('h1', { class: 'eyebrow' }, 'Solve tic-tac-toe'),
      status,
      h('p', { class: 'quiet' }, 'Each empty cell shows what playing there leads to, counted in the winner’s moves: '
        + 'W3 is a win in 3, L2 a loss in 2, D a draw. W or L alone is just as certain, but its length is not known. '
        + 'A ? means that time ran out: that move may win, draw or lose. Pick a cell to fill it, or a mark to remove it.'),
      field('Place', brush),
      h('div', { class: 'actions' }, button('Undo', () => solve(undoStack.pop() ?? board)), button('Clear', () => change(empty))),
      form('stack ruled', load, fields.element,
        field('Paste a board, or leave it empty', pasted), h('button', {}, 'New board')))));
  const grid = empty ? verdictBoard(shape, stage.clientWidth, place) : undefined;
  fill(stage, grid?.element);

  /** @param {number} cell */
  function place(cell) {
    change([...board].with(cell, board[cell] === '-' ? brush.value || turnOf(board) : '-').join(''));
  }

  /** @param {string} text */
  function change(text) {
    undoStack.push(board);
    solve(text);
  }

  function load() {
    const { rows, cols, k } = fields.read();
    const text = pasted.value.trim();
    if (rows === shape.rows && cols === shape.cols && k === shape.k) {
      sent = text;
      change(text || empty);
      return;
    }
    // A text that was refused may only have needed another size. If it does not fit that either, it is left over.
    const leftOver = text === sent && text.replace(/[\s/]/g, '').length !== rows * cols;
    location.hash = `#/solve/${rows},${cols},${k}/${leftOver ? '' : encodeURIComponent(text)}`;
  }

  /** @param {string} text a board, as the page or as a person wrote it */
  async function solve(text) {
    asking.abort();
    asking = new AbortController();
    const own = AbortSignal.any([signal, asking.signal]);
    const drawable = text.length === cells && /^[XO-]*$/.test(text);
    show(drawable ? text : empty, text, {});
    clearError();
    setText(status, 'Solving…');
    try {
      /** @type {Solution} */
      const solution = await apiUntilAnswered('solve', { body: { ...shape, board: text }, signal: own },
        (error) => setText(status, error.status === 429 ? 'Waiting for the solver…' : error.message));
      show(solution.board, solution.board, solution.cells);
      if (pasted.value.trim() === text) pasted.value = '';
      setText(status, sentence(solution.verdict, board.includes('-') ? turnOf(board) : ''));
    } catch (error) {
      if (own.aborted) return;
      setText(status, /** @type {Error} */ (error).message);
      if (!drawable) pasted.value = sent = text.trim();
      if (error instanceof ApiError && error.facts.maxCells) fill(stage);
    }
  }

  /** @param {string} drawn @param {string} inAddress @param {Solution['cells']} verdicts */
  function show(drawn, inAddress, verdicts) {
    board = drawn;
    history.replaceState(null, '', `#/solve/${shape.rows},${shape.cols},${shape.k}/${encodeURIComponent(inAddress)}`);
    grid?.draw(board, turnOf(board), verdicts);
  }

  solve(unescaped(boardParts.join('/')) || empty);
}
