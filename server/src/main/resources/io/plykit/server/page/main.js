import { labView } from './lab/lab-view.js';
import { sendAllUnsent } from './play/live/outbox.js';
import { homeView } from './play/lobby/home-view.js';
import { joinView } from './play/lobby/join-view.js';
import { clockReminder } from './play/lobby/reminder.js';
import { followOwnGames } from './play/seats/own-games.js';
import { gameView } from './play/table/game-view.js';
import { ignoreSecondTaps } from './shared/double-tap.js';
import { fill, h, set } from './shared/dom.js';
import { offerThemes } from './shared/theme.js';
import { clearError, showError } from './shared/widgets.js';
import { solveView } from './solve/solve-view.js';

/**
 * Draws a view into `main`. Its signal aborts when the visitor leaves it.
 * @typedef {(main: HTMLElement, signal: AbortSignal, ...parts: string[]) => void | Promise<void>} View
 */

/** Routes live in the fragment, which no server or proxy logs. @type {Map<string, View>} */
const VIEWS = new Map([['', homeView], ['game', gameView], ['join', joinView], ['solve', solveView], ['lab', labView]]);

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [name = '', ...parts] = location.hash.split('/').slice(1);
  const section = name === 'solve' || name === 'lab' ? name : 'play';
  for (const link of document.querySelectorAll('nav a')) {
    set(link, { 'aria-current': link.getAttribute('data-section') === section && 'page' });
  }
  clearError();
  fill(main);
  try {
    await (VIEWS.get(name) ?? homeView)(main, signal, ...parts);
  } catch (error) {
    if (signal.aborted) return;
    fill(main, h('section', { class: 'card lost' },
      h('h1', {}, 'That link did not work'),
      h('p', { role: 'alert' }, error instanceof Error ? error.message : String(error)),
      h('a', { class: 'button primary', href: '#/' }, 'Start a new game')));
  }
}

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  showError(event.reason);
});
// Unlike `hashchange`, this also fires between two entries of the history that have the same address.
addEventListener('popstate', () => {
  main.focus({ preventScroll: true });
  route();
  scrollTo(0, 0);
});
route();
offerThemes();
sendAllUnsent();
followOwnGames();
main.after(clockReminder());
ignoreSecondTaps();
