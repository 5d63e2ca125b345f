import { MoveList } from '../../boards/move-list.js';
import { mark } from '../../boards/pieces.js';
import { fill, h, set, setText } from '../../shared/dom.js';
import { button, form, iconButton, numberField } from '../../shared/widgets.js';
import { BoardWindow } from './board-window.js';

/** @typedef {import('../game-state.js').TicTacToeState} TicTacToeState */

/** For this long after a press the view does not move by itself, and for this long after it has, no cell is taken. */
const SETTLE_MS = { afterPress: 1500, afterJump: 500 };

/** In a cell that is narrower than this many pixels, a press may be a slip, so it takes a second one to play. */
const SURE_CELL = { mouse: 24, finger: 36 };

/** @param {string} move @returns {[number, number]} */
function squareOf(move) {
  const [row, col] = move.split(',').map(Number);
  return [row, col];
}

/** People count rows and columns from 1. @param {number} index */
const counted = (index) => (index + 1).toLocaleString('en');
/** @param {number} row @param {number} col */
const spoken = (row, col) => `row ${counted(row)}, column ${counted(col)}`;

/** @type {import('./game-view.js').TableMaker} */
export function ticTacToeTable(live, seat, play) {
  const now = () => /** @type {TicTacToeState} */ (live.state);
  const view = new BoardWindow(now(), { onPick: pick, onPan: draw });
  const list = new MoveList((ply) => goTo(now().moves[ply - 1]));
  const range = h('p', { class: 'quiet' });
  const outOfView = h('p', { class: 'notice', id: 'out-of-view', hidden: true }, 'The last move is out of view.');
  /** The ply that each taken cell was played at, from 1. @type {Map<string, number>} */
  const plies = new Map();
  let mayMove = false;
  /** The cell that the player asked to see. */
  let sought = '';
  let [pressedAt, jumpedAt] = [-Infinity, -Infinity];
  let opening = true;
  /** The small cell that was pressed once. */
  let aimed = '';
  /** The least width at which the pointer that was last used is sure of its cell. A keyboard always is. */
  let sureWidth = 0;
  const secondTap = h('p', { class: 'notice', id: 'second-tap', hidden: true }, 'Tap the same cell again to play there.');
  view.element.addEventListener('keydown', () => (sureWidth = 0));
  view.element.addEventListener('pointerdown', ({ pointerType }) => {
    pressedAt = performance.now();
    sureWidth = pointerType === 'mouse' ? SURE_CELL.mouse : SURE_CELL.finger;
  });

  /** @param {number} row @param {number} col */
  function pick(row, col) {
    const move = `${row},${col}`;
    if (!mayMove || plies.has(move) || performance.now() - jumpedAt < SETTLE_MS.afterJump) return;
    sought = '';
    aimed = aimed !== move && Number(view.cell(row, col)?.offsetWidth) < sureWidth ? move : '';
    if (aimed) draw();
    else play(move);
  }

  /** Shows a cell, marks it, and puts the keyboard's cursor on it. @param {string | undefined} move */
  function goTo(move) {
    if (!move) return;
    sought = move;
    view.centre(...squareOf(move));
    view.cell(...squareOf(move))?.focus();
  }

  function draw() {
    const line = new Set(now().line);
    const last = now().moves.at(-1);
    const { waitingMove } = live;
    view.grid.element.classList.toggle('open', mayMove);
    view.grid.cells.forEach((cells, y) => cells.forEach((cell, x) => {
      const [row, col] = [view.top + y, view.left + x];
      const move = `${row},${col}`;
      const ply = move === waitingMove ? now().ply + 1 : plies.get(move);
      const owner = ply ? 'OX'[ply % 2] : undefined;
      const drawn = move === aimed ? 'XO'[seat - 1] : owner;
      if (cell.dataset.drawn !== drawn) fill(cell, drawn ? mark(drawn) : null);
      const states = {
        line: line.has(move), last: move === last, waiting: move === waitingMove, sought: move === sought, aimed: move === aimed,
      };
      set(cell, {
        class: Object.entries(states).flatMap(([name, on]) => (on ? [name] : [])).join(' '),
        'data-move': move,
        'data-mark': owner,
        'data-drawn': drawn,
        'aria-label': `${spoken(row, col)}, ${owner ?? 'empty'}${states.line ? ', winning line' : ''}`,
      });
    }));
    list.mark(plies.get(sought) ?? now().ply);
    secondTap.hidden = !aimed;
    outOfView.hidden = !last || view.cell(...squareOf(last)) !== undefined;
    setText(range, `Rows ${counted(view.top)} to ${counted(view.top + view.height - 1)}, `
      + `columns ${counted(view.left)} to ${counted(view.left + view.width - 1)}.`);
  }

  /** Whether the moves have changed. They are taken back only when the server is restored. */
  function learnMoves() {
    const { moves } = now();
    const known = plies.size;
    if (known > moves.length || (known && plies.get(moves[known - 1]) !== known)) plies.clear();
    if (plies.size === known && known === moves.length) return false;
    for (let i = plies.size; i < moves.length; i++) plies.set(moves[i], i + 1);
    list.list(moves.map((move) => squareOf(move).map((index) => index + 1).join(', ')));
    return true;
  }

  /** Whether a player's pointer or keyboard cursor is on the board, so that moving the view could misplace a move. */
  function isAiming() {
    const hovering = matchMedia('(hover: hover)').matches && view.grid.element.matches(':hover');
    return seat > 0 && (hovering || view.grid.element.matches(':has(:focus-visible)')
      || performance.now() - pressedAt < SETTLE_MS.afterPress);
  }

  /** Brings the winning line or the last move into view. */
  function follow() {
    const squares = (now().line ?? now().moves.slice(-1)).map(squareOf);
    if (squares.every((square) => view.cell(...square)) || (live.playing && isAiming())) return;
    view.centre(...squares[squares.length >> 1]);
    if (!opening) jumpedAt = performance.now();
  }

  /** What changes as the view moves stands below the buttons, so that they stay under the pointer. */
  function navigator() {
    const row = numberField('Row', 'row', (now().rows >> 1) + 1, 1, now().rows);
    const col = numberField('Column', 'col', (now().cols >> 1) + 1, 1, now().cols);
    const stride = Math.max(view.height, view.width) >> 1;
    return form('stack', () => goTo(`${row.input.valueAsNumber - 1},${col.input.valueAsNumber - 1}`),
      h('div', { class: 'stepper' },
        iconButton('left', 'Look left', () => view.pan(0, -stride)),
        iconButton('up', 'Look up', () => view.pan(-stride, 0)),
        iconButton('down', 'Look down', () => view.pan(stride, 0)),
        iconButton('right', 'Look right', () => view.pan(0, stride)),
        button('Last move', () => goTo(now().moves.at(-1)))),
      h('div', { class: 'fields' }, row.element, col.element, h('button', {}, 'Go there')),
      outOfView, range);
  }

  return {
    badge: (side) => mark('XO'[side - 1]),
    board: view.element,
    notice: secondTap,
    record: view.numbered && h('div', { class: 'stack marks-record' },
      view.partial && navigator(), h('div', { class: 'move-list' }, list.element)),
    exports: [],
    lastMove: () => (now().ply ? spoken(...squareOf(now().moves[now().ply - 1])) : undefined),
    show(myTurn) {
      mayMove = myTurn;
      if (!mayMove) aimed = '';
      if (learnMoves()) {
        sought = '';
        follow();
      }
      opening = false;
      draw();
    },
  };
}
