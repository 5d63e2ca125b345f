import { api } from '../shared/api.js';
import { fill, h } from '../shared/dom.js';
import { mark, piece } from '../boards/pieces.js';
import { allSeats, keepSeat, titleOf } from './seats.js';
import { button, shapeFields } from '../shared/widgets.js';

const PRESETS = [
  { name: 'Classic', rows: 3, cols: 3, k: 3 },
  { name: 'Four in a row', rows: 6, cols: 6, k: 4 },
  { name: 'Gomoku', rows: 15, cols: 15, k: 5 },
];

/** @param {object} body @param {number} [seatAgainstComputer] */
async function start(body, seatAgainstComputer) {
  const { token, invite, ...state } = await api('games', { body });
  const seat = { id: state.id, title: titleOf(state), since: Date.now(), seat: seatAgainstComputer ?? 1 };
  if (seatAgainstComputer) {
    const tokens = [token, (await api(`games/${state.id}/join`, { body: { invite } })).token];
    keepSeat({ ...seat, token: tokens[seat.seat - 1], computerToken: tokens[2 - seat.seat] });
  } else {
    keepSeat({ ...seat, token, invite });
  }
  location.hash = `#/game/${state.id}`;
}

/** A strip of a board, 8 squares wide. @param {string} kind @param {string} cells @param {(letter: string) => Node} draw */
function banner(kind, cells, draw) {
  return h('div', { class: `banner ${kind}`, 'aria-hidden': 'true' }, ...[...cells].map((letter, i) =>
    h('div', { class: (i + (i >> 3)) % 2 === 0 && 'dark' }, letter !== '.' && draw(letter))));
}

function chessCard() {
  return h('section', { class: 'card offer' },
    banner('chess', '..N..N..' + 'PPP..PPP' + 'R.BQKB.R', piece),
    h('h2', {}, 'Chess'),
    h('p', { class: 'quiet' }, 'You play White, and your friend joins by a link. There is no clock, so take a minute or a week.'),
    h('ul', { class: 'points' },
      h('li', {}, 'Legal moves shown as you pick up a piece'),
      h('li', {}, 'Close the tab and come back to your seat'),
      h('li', {}, 'Take the game home as PGN')),
    h('div', { class: 'actions' }, button('Play chess with a friend', () => start({ game: 'chess' }), 'primary')));
}

function ticTacToeCard() {
  const shape = shapeFields(PRESETS[0], 1_000_000_000);
  const opponent = h('select', { name: 'opponent' },
    h('option', { value: 0 }, 'A friend, by a link'),
    h('option', { value: 1 }, 'The computer, and I start'),
    h('option', { value: 2 }, 'The computer, and it starts'));
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return start({ game: 'tictactoe', ...shape.read() }, Number(opponent.value) || undefined);
  };
  return h('form', { class: 'card offer', onsubmit },
    banner('marks', '..X..O..' + '.O.XO.X.' + '..O.X...', mark),
    h('h2', {}, 'Tic-tac-toe'),
    h('div', { class: 'chips' }, ...PRESETS.map((preset) => button(preset.name, () => shape.write(preset)))),
    shape.element,
    h('label', { class: 'field' }, h('span', {}, 'Opponent'), opponent),
    h('div', { class: 'actions' }, h('button', { class: 'primary' }, 'Play tic-tac-toe')));
}

function recentGames() {
  const seats = allSeats().slice(0, 20);
  return seats.length > 0 && h('section', { class: 'recent' }, h('h2', {}, 'Your games'),
    h('ul', { class: 'card' }, ...seats.map(({ id, title, since, computerToken }) =>
      h('li', {}, h('a', { href: `#/game/${id}` },
        h('span', {}, title + (computerToken ? ', against the computer' : '')),
        h('small', {}, new Date(since).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })))))));
}

/** @type {import('../main.js').View} */
export function homeView(main) {
  document.title = 'plykit';
  fill(main,
    h('div', { class: 'intro' },
      h('h1', {}, 'Pick a game. Send a link.'),
      h('p', {}, 'No account is needed, and every move is saved as you make it.')),
    h('div', { class: 'offers' }, chessCard(), ticTacToeCard()),
    recentGames());
}
