/** @file Plays the computer's seat, by asking the server for a hint and sending it as that seat's move. */
import { ApiError } from '../../shared/api.js';
import { requestUntilAnswered } from '../live/requests.js';

/** The move under way in each game, by its id. @type {Map<string, Promise<void>>} */
const thinking = new Map();

/** @param {import('./seats.js').Seat} own @param {import('../game-state.js').Standing} game */
export function isComputersTurn(own, game) {
  return own.computerToken !== undefined && game.turn === 3 - own.seat;
}

/** The move is made even if the player leaves the game meanwhile. @param {import('./seats.js').Seat} own */
export function moveForComputer(own) {
  const move = thinking.get(own.id) ?? hintAndMove(own).finally(() => thinking.delete(own.id));
  thinking.set(own.id, move);
  return move;
}

/** @param {import('./seats.js').Seat} own */
async function hintAndMove({ id, seat, computerToken }) {
  try {
    const { ply, move } = await requestUntilAnswered(`games/${id}/hint`, { slow: true });
    // Another tab may have moved for the computer, and then the hint is for the player.
    if (ply % 2 !== seat - 1) await requestUntilAnswered(`games/${id}/moves`, { token: computerToken, body: { ply, move } });
  } catch (error) {
    const gameMovedOn = error instanceof ApiError && [404, 409, 422].includes(error.status);
    if (!gameMovedOn) throw error;
  }
}

/**
 * Answers each of the player's moves in the game on the screen.
 * @param {import('../live/live-game.js').LiveGame} live @param {import('./seats.js').Seat} own
 */
export function playForComputer(live, own) {
  let busy = false;
  async function moveIfDue() {
    if (busy || !live.playing || !isComputersTurn(own, live.state)) return;
    busy = true;
    await moveForComputer(own);
    await live.refresh();
    busy = false;
    moveIfDue();
  }
  live.addEventListener('change', moveIfDue);
  moveIfDue();
}
