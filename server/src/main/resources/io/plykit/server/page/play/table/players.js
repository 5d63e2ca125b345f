import { h, set, setText } from '../../shared/dom.js';
import { clock } from './clock.js';
import { sideOf } from '../game-state.js';

/**
 * The two players, with their names and clocks. The one to move, or the winner, is lit.
 * @param {import('../live/live-game.js').LiveGame} live
 * @param {import('../seats/seats.js').Seat | null} own
 * @param {(seat: number) => Node} badge
 * @param {AbortSignal} signal
 */
export function players(live, own, badge, signal) {
  /** @param {number} seat */
  function roleOf(seat) {
    if (seat === own?.seat) return 'You';
    if (own?.computerToken) return live.state.names[seat - 1] ? '' : 'Computer';
    if (!own) return '';
    return live.state.joined ? 'Your friend' : 'Not here yet';
  }

  /** @param {number} seat */
  function player(seat) {
    const [title, detail] = [h('bdi'), h('small')];
    const timed = live.state.clock && live.state.untimedSeat !== seat;
    const element = h('div', { class: 'player' },
      badge(seat), h('div', {}, h('b', {}, title), detail), timed && clock(live, seat, signal));
    function draw() {
      const { state } = live;
      const name = state.names[seat - 1];
      setText(title, name ?? sideOf(state, seat));
      setText(detail, [name && sideOf(state, seat), roleOf(seat)].filter(Boolean).join(' · '));
      set(element, { 'data-active': live.playing ? state.turn === seat : state.joined && state.winner === seat });
    }
    live.addEventListener('change', draw);
    draw();
    return element;
  }

  return h('div', { class: live.state.clock ? 'players timed' : 'players' }, player(1), player(2));
}
