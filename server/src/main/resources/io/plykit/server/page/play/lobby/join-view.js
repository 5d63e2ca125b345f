import { ChessBoard } from '../../boards/chess-board.js';
import { ApiError } from '../../shared/api.js';
import { fill, h } from '../../shared/dom.js';
import { field, form } from '../../shared/widgets.js';
import { lastChoices, nameInput, rememberChoices } from './choices.js';
import { sideOf, titleOf } from '../game-state.js';
import { loadGame, showGame } from '../table/game-view.js';
import { isJoining, joinGame } from '../seats/seating.js';
import { seatIn } from '../seats/seats.js';

const USUAL_START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq';

/**
 * Takes the free seat, unless this browser has one already. If the host gave a name, set a clock or set up a
 * position, the guest first sees the terms and can give a name too.
 * @type {import('../../main.js').View}
 */
export async function joinView(main, signal, id = '', invite = '') {
  const game = await loadGame(main, id, signal);
  const host = game.names.find(Boolean);
  const own = seatIn(id);
  let greeting = '';
  if (own?.invite) {
    greeting = 'That was your own invite, so you are back in your seat. Your friend opens it in their own browser.';
  } else if (!own) {
    const askFirst = !game.joined && game.status === 'PLAYING' && (host || game.clock || setUpPosition(game)) && !isJoining(id);
    const name = askFirst ? await askToJoin(main, game, host) : lastChoices('player').name ?? '';
    try {
      await joinGame(game, invite, name, signal);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 409) throw error;
      greeting = game.reason === 'cancelled' ? '' : 'Both seats are taken, so you are watching.';
    }
  }
  const state = await loadGame(main, id, signal);
  history.replaceState(null, '', `#/game/${id}`);
  showGame(main, state, signal, greeting);
  main.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} main @param {import('../game-state.js').State} game @param {string | null | undefined} host
 * @returns {Promise<string>} the guest's name
 */
function askToJoin(main, game, host) {
  const name = nameInput();
  const seat = 3 - game.hostSeat;
  const fen = setUpPosition(game);
  return new Promise((resolve) => {
    function join() {
      rememberChoices('player', { name: name.value.trim() });
      resolve(name.value.trim());
    }
    fill(main, form('card stack joining', join,
      h('h1', { class: 'status' }, h('bdi', {}, host ?? 'A friend'), ' invites you to play'),
      h('p', {}, `${titleOf(game)}. You play `, h('b', {}, sideOf(game, seat)), '.'),
      fen && preview(fen, seat),
      game.clock && h('p', { class: 'quiet' }, 'The clocks start once both sides have moved.'),
      field('Your name, if you like', name),
      h('button', { class: 'primary' }, 'Join the game')));
  });
}

/** The FEN that a chess game starts from, unless it is the usual one. @param {import('../game-state.js').State} game */
function setUpPosition(game) {
  return game.game === 'chess' && !game.startFen.startsWith(USUAL_START) ? game.startFen : undefined;
}

/** @param {string} fen @param {number} seat */
function preview(fen, seat) {
  const board = new ChessBoard(seat === 2);
  board.show({ fen });
  return h('figure', { class: 'preview' }, board.element,
    h('figcaption', { class: 'quiet' }, `The game starts here, with ${fen.includes(' b ') ? 'Black' : 'White'} to move.`));
}
