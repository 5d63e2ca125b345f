import { ApiError } from '../shared/api.js';

/**
 * Plays the computer's seat, by asking the server for a hint and sending it as that seat's move.
 * @param {import('./live-game.js').LiveGame} live @param {number} seat @param {string} token
 */
export function playForComputer(live, seat, token) {
  let thinking = false;
  async function moveIfDue() {
    if (thinking || !live.playing || live.state.turn !== seat) return;
    thinking = true;
    try {
      const { ply, move } = await live.request('/hint');
      // Another tab may have moved for the computer, and then the hint is for the player.
      if (ply % 2 === seat - 1) await live.request('/moves', { token, body: { ply, move } });
    } catch (error) {
      const gameMovedOn = error instanceof ApiError && [404, 409, 422].includes(error.status);
      if (!gameMovedOn) throw error;
    }
    await live.refresh();
    thinking = false;
    moveIfDue();
  }
  live.addEventListener('change', moveIfDue);
  moveIfDue();
}
