import { api, ApiError, insist } from '../shared/api.js';
import { chessTable } from './chess-table.js';
import { fill, h, say, set } from '../shared/dom.js';
import { LiveGame } from './live-game.js';
import { keepSeat, seatIn, titleOf } from './seats.js';
import { ticTacToeTable } from './tictactoe-table.js';
import { ask, button, clearError, linkField, showError } from '../shared/widgets.js';

/** @typedef {import('../shared/api.js').State} State */
/**
 * What one kind of game adds to the view.
 * @typedef {{sides: string[], badge: (seat: number) => Node, board: HTMLElement, record: HTMLElement | null,
 *   actions: HTMLElement[], lastMove: () => string | undefined, show: (mayMove: boolean) => void}} Table
 * @typedef {(live: LiveGame, seat: number, play: (move: string) => void, signal: AbortSignal) => Table} TableMaker
 */

/** @type {Record<string, string>} */
const REASONS = {
  checkmate: 'by checkmate',
  resignation: 'by resignation',
  line: 'with a full line',
  stalemate: 'by stalemate',
  'threefold-repetition': 'by threefold repetition',
  'fifty-moves': 'by the fifty-move rule',
  'insufficient-material': 'by insufficient material',
  'full-board': 'on a full board',
  'ply-limit': 'at the limit of 100,000 moves',
};

/** @param {State} state */
const turnOf = (state) => (state.status === 'PLAYING' ? (state.ply % 2) + 1 : 0);

/** @param {State} state @param {string[]} sides @param {number} seat 0 for a spectator */
function headline(state, sides, seat) {
  const reason = REASONS[state.reason ?? ''] ?? '';
  if (state.status === 'DRAW') return `Draw ${reason}`;
  if (state.status === 'WON') return `${state.winner === seat ? 'You win' : `${sides[state.winner - 1]} wins`} ${reason}`;
  const check = state.game === 'chess' && state.check ? 'Check! ' : '';
  return check + (turnOf(state) === seat ? 'Your move' : `${sides[turnOf(state) - 1]} to move`);
}

/** Takes the free seat, unless this browser has one already. @type {import('../main.js').View} */
export async function joinView(main, signal, id = '', invite = '') {
  const route = `games/${encodeURIComponent(id)}`;
  if (!seatIn(id)) {
    const title = titleOf(await api(route, { signal }));
    try {
      const { token } = await api(`${route}/join`, { body: { invite } });
      keepSeat({ id, title, since: Date.now(), seat: 2, token });
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 409) throw error;
      showError('Both seats are taken, so you are watching.');
    }
  }
  signal.throwIfAborted();
  history.replaceState(null, '', `#/game/${id}`);
  await gameView(main, signal, id);
}

/** @type {import('../main.js').View} */
export async function gameView(main, signal, id = '') {
  const first = await insist(`games/${encodeURIComponent(id)}`, { signal },
    () => fill(main, h('p', { class: 'notice', role: 'status' }, 'The server is not answering. Trying again…')));
  const live = new LiveGame(first, signal);
  const { seat = 0, token = '', invite = '', computerToken = '' } = seatIn(id) ?? {};
  const table = (first.game === 'chess' ? chessTable : ticTacToeTable)(live, seat, (move) => {
    clearError();
    live.move(token, live.state.ply, move);
  }, signal);

  const status = h('p', { class: 'status' });
  const lastMove = h('p', { class: 'unseen' });
  const offline = h('p', { class: 'notice', id: 'offline' }, 'Connection lost. Reconnecting; your game is safe.');
  const players = [1, 2].map((side) => {
    const who = h('small');
    return { who, element: h('div', { class: 'player' }, table.badge(side), h('div', {}, h('b', {}, table.sides[side - 1]), who)) };
  });
  const invitation = h('div', { class: 'invitation' },
    h('p', {}, 'Send this link to a friend. The first to open it takes the other seat.'),
    linkField('Invite link', 'invite', `#/join/${id}/${invite}`),
    ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname)
      && h('small', {}, 'This address works only on this computer. To let others in, serve with ', h('code', {}, '--host'), '.'));
  const resign = button('Resign', async () => {
    const answer = await ask('Resign this game?', [{ label: 'Keep playing' }, { label: 'Yes, resign', kind: 'danger' }]);
    if (answer === 1) await live.resign(token);
  });
  const again = h('a', { class: 'button primary', href: '#/' }, 'New game');
  fill(main, h('div', { class: 'table' },
    h('div', { class: 'stage' }, table.board),
    h('section', { class: 'card panel' },
      h('h1', { class: 'eyebrow' }, titleOf(first)),
      h('div', { role: 'status', class: 'standing' }, lastMove, status, offline),
      h('div', { class: 'players' }, ...players.map(({ element }) => element)),
      invitation, table.record,
      h('div', { class: 'actions' }, again, ...table.actions, resign))));

  /** @param {number} side */
  function whoIs(side) {
    if (side === seat) return 'You';
    if (computerToken) return 'Computer';
    if (side === 2 && !live.state.joined) return 'Not here yet';
    return seat ? 'Your friend' : 'Player';
  }

  let computerPly = -1;
  async function playForComputer() {
    computerPly = live.state.ply;
    const { ply, move } = await live.request('/hint');
    if (ply === computerPly && turnOf(live.state) === 3 - seat) await live.move(computerToken, ply, move);
  }

  function draw() {
    const { state } = live;
    const turn = turnOf(state);
    const played = table.lastMove();
    say(status, headline(state, table.sides, seat));
    say(lastMove, played ? `${table.sides[(state.ply - 1) % 2]} played ${played}.` : '');
    document.title = `${status.textContent} · plykit`;
    players.forEach(({ who, element }, i) => {
      say(who, whoIs(i + 1));
      set(element, { 'data-active': turn === i + 1 || state.winner === i + 1 });
    });
    offline.hidden = live.connected || !turn;
    invitation.hidden = !invite || state.joined || !turn;
    resign.hidden = !seat || !turn;
    again.hidden = turn > 0;
    table.show(turn > 0 && turn === seat && !live.moving);
    if (computerToken && turn === 3 - seat && computerPly < state.ply && !live.moving) playForComputer();
  }
  live.addEventListener('change', draw);
  draw();
}
