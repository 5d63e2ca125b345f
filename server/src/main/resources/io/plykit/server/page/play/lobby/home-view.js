import { mark, piece } from '../../boards/pieces.js';
import { fill, h } from '../../shared/dom.js';
import { shapeFields } from '../../shared/shape-fields.js';
import { button, field, form, select } from '../../shared/widgets.js';
import { lastChoices, nameInput, rememberChoices, timeControlFields } from './choices.js';
import { createGame } from '../seats/seating.js';
import { yourGames } from './your-games.js';

/** @typedef {(card: HTMLFormElement, setup: {game: string} & Record<string, unknown>, againstComputer?: boolean) => Promise<void>} Start */

const PRESETS = [
  { name: 'Classic', rows: 3, cols: 3, k: 3 },
  { name: 'Four in a row', rows: 6, cols: 6, k: 4 },
  { name: 'Gomoku', rows: 15, cols: 15, k: 5 },
];

/** A strip of a board, 8 squares wide. @param {string} kind @param {string} cells @param {(letter: string) => Node} draw */
function banner(kind, cells, draw) {
  return h('div', { class: `banner ${kind}`, 'aria-hidden': 'true' }, ...[...cells].map((letter, i) =>
    h('div', { class: (i + (i >> 3)) % 2 === 0 && 'dark' }, letter !== '.' && draw(letter))));
}

/** @param {Start} start */
function chessCard(start) {
  const last = lastChoices('chess');
  const time = timeControlFields(last);
  const color = select('color', [['white', 'White'], ['black', 'Black'], ['random', 'Either, by lot']], last.color);
  const position = select('position', [['', 'The usual position'], ['chess960', 'Chess960'], ['fen', 'A FEN…']], last.position);
  const fen = h('input', { name: 'fen', required: true, spellcheck: 'false', autocapitalize: 'off', value: last.fen });
  const fenField = field('FEN', fen);
  const showFen = () => (fenField.hidden = fen.disabled = position.value !== 'fen');
  position.addEventListener('change', showFen);
  showFen();
  const setup = () => ({
    game: 'chess',
    clock: time.read(),
    color: color.value,
    variant: position.value === 'chess960' ? 'chess960' : undefined,
    fen: position.value === 'fen' ? fen.value.trim() : undefined,
  });
  /** @type {HTMLFormElement} */
  const card = form('card offer', () => start(card, setup()),
    banner('chess', '..N..N..' + 'PPP..PPP' + 'R.BQKB.R', piece),
    h('h2', {}, 'Chess'),
    h('p', { class: 'quiet' }, 'Your friend joins by a link. Play against the clock, or take a week over a move.'),
    field('Start from', position), fenField,
    h('div', { class: 'fields' }, field('You play', color), time.choice), time.custom,
    h('div', { class: 'actions' }, h('button', { class: 'primary' }, 'Play chess with a friend')));
  return card;
}

/** @param {Start} start */
function ticTacToeCard(start) {
  const last = lastChoices('tictactoe');
  const time = timeControlFields(last);
  const shape = shapeFields({ rows: Number(last.rows ?? 3), cols: Number(last.cols ?? 3), k: Number(last.k ?? 3) });
  const opponent = select('opponent', [['friend', 'A friend, by a link'], ['computer', 'The computer']], last.opponent);
  const color = select('color', [['white', 'X, and start'], ['black', 'O'], ['random', 'Either, by lot']], last.color);
  const setup = () => ({ game: 'tictactoe', ...shape.read(), clock: time.read(), color: color.value });
  /** @type {HTMLFormElement} */
  const card = form('card offer', () => start(card, setup(), opponent.value === 'computer'),
    banner('marks', '..X..O..' + '.O.XO.X.' + '..O.X...', mark),
    h('h2', {}, 'Tic-tac-toe'),
    h('div', { class: 'chips' }, ...PRESETS.map((preset) => button(preset.name, () => shape.write(preset)))),
    shape.element,
    field('Opponent', opponent),
    h('div', { class: 'fields' }, field('You play', color), time.choice), time.custom,
    h('div', { class: 'actions' }, h('button', { class: 'primary' }, 'Play tic-tac-toe')));
  return card;
}

/** @type {import('../../main.js').View} */
export function homeView(main, signal) {
  document.title = 'plykit';
  const name = nameInput();
  /** @type {Start} */
  async function start(card, setup, againstComputer = false) {
    rememberChoices('player', { name: name.value.trim() });
    rememberChoices(setup.game, Object.fromEntries(new FormData(card)));
    const id = await createGame({ ...setup, name: name.value.trim() || undefined }, againstComputer, signal);
    location.hash = `#/game/${id}`;
  }
  fill(main,
    h('div', { class: 'intro' },
      h('h1', {}, 'Pick a game. Send a link.'),
      h('p', {}, 'No account is needed, and every move is saved as you make it.')),
    h('div', { class: 'your-name' }, field('Your name, if you like', name)),
    h('div', { class: 'offers' }, chessCard(start), ticTacToeCard(start)),
    yourGames(signal));
}
