import { h, setText } from '../../shared/dom.js';
import { iconButton } from '../../shared/widgets.js';
import { runningClock } from '../game-state.js';
import { unsent } from '../live/outbox.js';
import { ownGames, ownGamesNews } from '../seats/own-games.js';

const TITLE_PREFIX = 'Your clock is running · ';

/** Tells a player, in any view and in the tab's title, that their clock is running in a game that is not on the screen. */
export function clockReminder() {
  /** The turns that the player has dismissed. @type {Set<string>} */
  const dismissed = new Set();
  let shownTurn = '';
  const text = h('span');
  const link = h('a', { class: 'button primary' }, 'Go to the game');
  const notice = h('p', { class: 'notice', id: 'reminder', hidden: true }, text, link, iconButton('close', 'Dismiss', () => {
    dismissed.add(shownTurn);
    draw();
  }));

  function draw() {
    const due = ownGames()
      .filter(({ seat, game }) => game && runningClock(game) === seat.seat && !unsent(seat.id, 'moves'))
      .map(({ seat, game }) => ({ seat, turn: `${seat.id} ${game?.ply}` }))
      .find(({ turn }) => !dismissed.has(turn));
    notice.hidden = !due;
    document.title = (due ? TITLE_PREFIX : '') + document.title.replace(TITLE_PREFIX, '');
    if (!due) return;
    shownTurn = due.turn;
    setText(text, `Your clock is running: ${due.seat.title}`);
    link.href = `#/game/${due.seat.id}`;
  }
  ownGamesNews.addEventListener('change', draw);
  return h('div', { role: 'status' }, notice);
}
