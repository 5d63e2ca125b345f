import { h, set, setText } from '../../shared/dom.js';

/** Under this, a clock shows tenths and turns red. */
const LOW_MS = 10_000;
const TICK_MS = 50;

/** Rounds down, so that a clock never shows time that is not there. @param {number} milliseconds */
function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const pad = (/** @type {number} */ n) => String(n).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${pad(minutes % 60)}:${pad(seconds % 60)}`;
  return `${minutes}:${pad(seconds % 60)}${milliseconds < LOW_MS ? `.${Math.floor(milliseconds / 100) % 10}` : ''}`;
}

/**
 * One seat's clock. Each tick works the time out anew, so ticks that a hidden tab misses do no harm.
 * @param {import('../live/live-game.js').LiveGame} live @param {number} seat @param {AbortSignal} signal
 */
export function clock(live, seat, signal) {
  const element = h('span', { class: 'clock', role: 'timer', 'data-seat': seat });
  function tick() {
    const { clocks } = live;
    const left = clocks.millisecondsLeft(seat);
    const running = live.playing && clocks.running === seat;
    const unsure = running && clocks.unsure;
    setText(element, clockText(left) + (unsure ? '?' : ''));
    set(element, {
      'data-running': running,
      'data-unsure': unsure,
      'data-low': left < LOW_MS,
      title: unsure && 'The server has not confirmed this time',
    });
  }
  const ticker = setInterval(() => live.clocks.running === seat && tick(), TICK_MS);
  signal.addEventListener('abort', () => clearInterval(ticker));
  live.addEventListener('change', tick);
  tick();
  return element;
}
