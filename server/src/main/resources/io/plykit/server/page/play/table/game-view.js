import { fill, h, setText } from '../../shared/dom.js';
import { clearError, linkField } from '../../shared/widgets.js';
import { headline, sideOf, titleOf } from '../game-state.js';
import { LiveGame } from '../live/live-game.js';
import { requestUntilAnswered } from '../live/requests.js';
import { playForComputer } from '../seats/computer.js';
import { seatIn, seatSurvivesReload } from '../seats/seats.js';
import { chessTable } from './chess-table.js';
import { offers } from './offers.js';
import { players } from './players.js';
import { resignationButton } from './resignation.js';
import { ticTacToeTable } from './tictactoe-table.js';

/** @typedef {import('../game-state.js').State} State */
/** @typedef {import('../seats/seats.js').Seat} Seat */
/**
 * What one kind of game adds to the view.
 * @typedef {object} Table
 * @property {(seat: number) => Node} badge
 * @property {HTMLElement} board
 * @property {HTMLElement} notice says what is unusual about the board just now
 * @property {HTMLElement | false} record the moves so far
 * @property {HTMLElement[]} exports ways to take the game elsewhere
 * @property {() => string | undefined} lastMove in words
 * @property {(mayMove: boolean) => void} show
 */
/** @typedef {(live: LiveGame, seat: number, play: (move: string) => void, signal: AbortSignal) => Table} TableMaker */

/**
 * Waits out a server that is away, and says so meanwhile.
 * @param {HTMLElement} main @param {string} id @param {AbortSignal} signal
 * @returns {Promise<State>}
 */
export function loadGame(main, id, signal) {
  const onFailure = () => fill(main, h('p', { class: 'notice', role: 'status' }, 'The server is not answering. Trying again…'));
  return requestUntilAnswered(`games/${encodeURIComponent(id)}`, { signal, onFailure });
}

/** @type {import('../../main.js').View} */
export async function gameView(main, signal, id = '') {
  showGame(main, await loadGame(main, id, signal), signal);
}

/** @param {HTMLElement} main @param {State} first @param {AbortSignal} signal @param {string} [greeting] shown until the next move */
export function showGame(main, first, signal, greeting = '') {
  const { id, ply: firstPly } = first;
  const live = new LiveGame(first, signal);
  const own = seatIn(id);
  const seat = own?.seat ?? 0;
  const table = (first.game === 'chess' ? chessTable : ticTacToeTable)(live, seat, (move) => {
    clearError();
    live.move(move);
  }, signal);
  const { notices: offerNotices, offerDraw, rematch } = offers(live, own, signal);
  const newGame = h('a', { class: 'button', href: '#/' }, 'New game');
  const lastGame = h('a', { class: 'button primary', href: `#/game/${own?.rematchOf?.id}` }, 'Back to the last game');
  const status = h('p', { class: 'status', tabindex: -1 });
  const lastMove = h('p', { class: 'visually-hidden' });
  const connection = h('p', { class: 'notice', id: 'offline' });
  const standing = h('p', { class: 'notice', id: 'standing' });
  const invitation = own?.invite ? invitationTo(id, own.invite) : h('div');
  const panel = h('section', { class: 'card panel' },
    h('h1', { class: 'eyebrow' }, titleOf(first)),
    h('div', { role: 'status' }, lastMove, status),
    players(live, own, table.badge, signal),
    offerNotices,
    h('div', { role: 'status', class: 'notices' }, connection, table.notice, standing),
    invitation,
    h('div', { class: 'actions' }, rematch, lastGame, newGame, offerDraw, own && resignationButton(live)),
    table.record,
    table.exports.length > 0 && h('div', { class: 'actions' }, ...table.exports),
    h('details', {}, h('summary', {}, 'Link for watchers'), linkField('Link for watchers', 'watch', `#/game/${id}`)));
  fill(main, h('div', { class: 'table' }, h('div', { class: 'stage' }, table.board), panel));

  function draw() {
    const { state } = live;
    const check = live.playing && state.game === 'chess' && state.check ? 'Check! ' : '';
    const played = table.lastMove();
    setText(status, live.gone ? 'This game is no longer on the server' : waitingText(live) || check + headline(state, seat));
    setText(lastMove, played ? `${sideOf(state, lastMover(state))} played ${played}.` : '');
    document.title = `${status.textContent} · plykit`;
    showNotice(connection, connectionText(live));
    showNotice(standing, (state.ply === firstPly && greeting) || standingText(live, own));
    invitation.hidden = !own?.invite || state.joined || !live.playing;
    newGame.hidden = live.playing;
    lastGame.hidden = !own?.rematchOf || live.playing || state.joined;
    const acceptingDraw = live.waitingDraw?.answer && live.waitingDraw.agree;
    table.show(live.playing && state.turn === seat && !live.waitingMove && !live.waitingEnd && !acceptingDraw);
  }

  /** @type {Element | undefined} */
  let focused;
  /** A control that is hidden while it has the focus would drop the keyboard at the top of the page. */
  function rescueFocus() {
    if (focused?.closest('[hidden]')) status.focus({ preventScroll: true });
  }

  addEventListener('focusin', ({ target }) => (focused = /** @type {Element} */ (target)), { signal });
  live.addEventListener('change', draw);
  live.addEventListener('change', rescueFocus);
  panel.addEventListener('click', rescueFocus);
  draw();
  if (own?.computerToken) playForComputer(live, own);
  // Once a rematch is called off, the last game is where either player can ask for another.
  if (live.playing) live.addEventListener('change', () => lastGame.hidden || location.replace(lastGame.href));
}

/** @param {HTMLElement} notice @param {string} text */
function showNotice(notice, text) {
  setText(notice, text);
  notice.hidden = !text;
}

/** @param {State} state */
function lastMover(state) {
  const blackIsNext = state.game === 'chess' ? state.fen.includes(' b ') : state.ply % 2 === 1;
  return blackIsNext ? 1 : 2;
}

/** @param {LiveGame} live */
function waitingText(live) {
  if (live.waitingEnd) return live.waitingEnd === 'resign' ? 'Sending your resignation…' : 'Calling the game off…';
  return live.waitingMove ? 'Sending your move…' : '';
}

/** What this browser has yet to get through to the server, if anything. @param {LiveGame} live */
function waitingRequest(live) {
  if (live.waitingEnd) return live.waitingEnd === 'resign' ? 'resignation' : 'request';
  if (live.waitingMove) return 'move';
  return live.waitingDraw && (live.waitingDraw.offer ? 'offer' : 'answer');
}

/** @param {LiveGame} live */
function connectionText(live) {
  if (!live.playing) return '';
  if (live.connected) return live.clocks.held ? 'The server was interrupted, so the clock is held for a few seconds.' : '';
  const waiting = waitingRequest(live);
  const next = waiting ? `Your ${waiting} is waiting, and will be sent when it is back.` : 'Reconnecting…';
  return `Connection lost. ${next}${live.clocks.running ? ' The clock is unsure: it runs on, unless the server is down.' : ''}`;
}

/** What the visitor should know about their own place in the game. @param {LiveGame} live @param {Seat | null} own */
function standingText(live, own) {
  if (!own) return live.gone ? '' : 'You are watching. Only the two players can move.';
  if (!live.playing) return '';
  if (!seatSurvivesReload(own.id)) return 'This browser blocks storage, so reloading or closing this tab gives up your seat.';
  if (!live.state.joined && !own.invite) return 'Waiting for your friend to take the rematch.';
  return live.state.clock && live.state.ply < 2 && live.state.joined ? 'The clocks start once both sides have moved.' : '';
}

/** @param {string} id @param {string} invite */
function invitationTo(id, invite) {
  return h('div', { class: 'invitation' },
    h('p', {}, 'Send this link to a friend. The first to use it takes the other seat.'),
    linkField('Invite link', 'invite', `#/join/${id}/${invite}`),
    ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname)
      && h('small', {}, 'This address works only on this computer. To let others in, serve with ', h('code', {}, '--host'), '.'));
}
