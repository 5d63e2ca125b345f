import { fill, h, plural } from '../../shared/dom.js';
import { headline, runningClock, sideOf } from '../game-state.js';
import { hasUnsent } from '../live/outbox.js';
import { ownGames, ownGamesNews } from '../seats/own-games.js';

/** @typedef {{id: string, since: number, title: string, standing: string, running: boolean, yourMove: boolean}} Row */

/** Older finished games are folded away. Running ones never are. */
const FINISHED_SHOWN = 10;

/** The games in which this browser has a seat, with the running ones first. @param {AbortSignal} signal */
export function yourGames(signal) {
  const [latest, older, olderCount] = [h('ul', { class: 'card' }), h('ul', { class: 'card' }), h('summary')];
  const folded = h('details', {}, olderCount, older);
  const section = h('section', { class: 'recent' }, h('h2', {}, 'Your games'), h('div', { class: 'stack' }, latest, folded));
  let shown = '';

  function draw() {
    const rows = ownGames().map(describe);
    if (JSON.stringify(rows) === shown) return;
    shown = JSON.stringify(rows);
    const focused = section.querySelector('a:focus')?.getAttribute('href');
    const finished = rows.filter((row) => !row.running);
    const rest = finished.splice(FINISHED_SHOWN);
    fill(latest, ...[...rows.filter((row) => row.running), ...finished].map(item));
    fill(older, ...rest.map(item));
    olderCount.textContent = plural(rest.length, 'older game');
    folded.hidden = !rest.length;
    section.hidden = !rows.length;
    [...section.querySelectorAll('a')].find((link) => link.getAttribute('href') === focused)?.focus({ preventScroll: true });
  }
  ownGamesNews.addEventListener('change', draw, { signal });
  draw();
  return section;
}

/** @param {import('../seats/own-games.js').OwnGame} own @returns {Row} */
function describe({ seat: { id, since, title, seat, computerToken }, game }) {
  if (!game) return { id, since, title, standing: game === null ? 'No longer on the server' : '', running: false, yourMove: false };
  const opponent = computerToken ? 'the computer' : game.names[2 - seat];
  const running = game.status === 'PLAYING';
  const row = { id, since, title: `${title}, as ${sideOf(game, seat)}${opponent ? ` against ${opponent}` : ''}`, running, yourMove: false };
  if (running && hasUnsent(id)) return { ...row, standing: 'Waiting to be sent' };
  if (running && !game.joined) return { ...row, standing: 'Nobody has joined yet' };
  const urgent = runningClock(game) === seat ? ', and your clock is running' : '';
  return { ...row, standing: headline(game, seat) + urgent, yourMove: game.turn === seat };
}

/** @param {Row} row */
function item({ id, since, title, standing, yourMove }) {
  return h('li', {}, h('a', { href: `#/game/${id}` },
    h('span', {}, title, h('small', {}, new Date(since).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }))),
    h('b', { class: yourMove && 'your-move' }, standing)));
}
