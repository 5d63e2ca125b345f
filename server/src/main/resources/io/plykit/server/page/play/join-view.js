import { ApiError } from '../shared/api.js';
import { fill, h } from '../shared/dom.js';
import { field, form } from '../shared/widgets.js';
import { lastChoices, nameInput, rememberChoices } from './choices.js';
import { titleOf } from './game-state.js';
import { loadGame, showGame } from './game-view.js';
import { isJoining, joinGame } from './seating.js';
import { seatIn } from './seats.js';

/**
 * Takes the free seat, unless this browser has one already. If the host gave a name or set a clock, the guest first
 * sees the terms and can give a name too.
 * @type {import('../main.js').View}
 */
export async function joinView(main, signal, id = '', invite = '') {
  const game = await loadGame(main, id, signal);
  const host = game.names.find(Boolean);
  const own = seatIn(id);
  let greeting = '';
  if (own?.invite) {
    greeting = 'That was your own invite, so you are back in your seat. Your friend opens it in their own browser.';
  } else if (!own) {
    const askFirst = !game.joined && game.status === 'PLAYING' && (host || game.clock) && !isJoining(id);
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
 * @param {HTMLElement} main @param {import('./game-state.js').State} game @param {string | null | undefined} host
 * @returns {Promise<string>} the guest's name
 */
function askToJoin(main, game, host) {
  const name = nameInput();
  return new Promise((resolve) => {
    function join() {
      rememberChoices('player', { name: name.value.trim() });
      resolve(name.value.trim());
    }
    fill(main, form('card stack joining', join,
      h('h1', { class: 'status' }, h('bdi', {}, host ?? 'A friend'), ' invites you to play'),
      h('p', {}, titleOf(game)),
      game.clock && h('p', { class: 'quiet' }, 'The clocks start once both sides have moved.'),
      field('Your name, if you like', name),
      h('button', { class: 'primary' }, 'Join the game')));
  });
}
