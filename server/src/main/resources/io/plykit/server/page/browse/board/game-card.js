import { fill, h } from '../../shared/dom.js';
import { button, iconButton } from '../../shared/widgets.js';
import { dateText, known } from '../tags.js';
import { fileName } from '../wording.js';

/**
 * What an open game is: its event and tags or, if it cannot be read, its text and the reason.
 * @param {Record<'close' | 'explore' | 'previous' | 'next', () => unknown>} actions
 * @param {HTMLElement} novelty
 */
export function gameCard(actions, novelty) {
  const heading = h('h2', { id: 'game-heading', tabindex: -1 });
  const summary = h('p', { class: 'quiet' });
  const tags = h('dl', { id: 'tags', tabindex: 0, 'aria-label': 'Tags' });
  const trouble = h('div', { class: 'trouble' });
  const explore = button('List games from here', actions.explore);
  const download = h('a', { class: 'button', download: 'game.pgn' }, 'PGN');
  const element = h('section', { class: 'game', 'aria-labelledby': heading.id, hidden: true },
    h('header', {},
      h('div', {}, heading, summary),
      iconButton('up', 'Previous game', actions.previous),
      iconButton('down', 'Next game', actions.next),
      iconButton('close', 'Close the game', actions.close)),
    novelty,
    h('div', { class: 'tools' }, h('details', {}, h('summary', { 'aria-controls': tags.id }, 'Tags')), explore, download, tags),
    trouble);

  /** @param {import('./study.js').Game | undefined} game */
  function show(game) {
    element.hidden = !game;
    if (!game) return;
    const { Round, ECO, Opening } = game.tags ?? {};
    const opening = game.opening ? `${game.eco} ${game.opening}` : `${known(ECO)} ${known(Opening)}`.trim();
    fill(heading, known(game.Event) || `Game ${game.game}`);
    fill(summary, [dateText(game.Date), known(Round) && `round ${Round}`, opening].filter(Boolean).join(' · '));
    fill(tags, ...[...Object.entries(game.tags ?? {}), ['From', `${fileName(game.file)}, game ${game.game}`]]
      .flatMap(([name, value]) => [h('dt', {}, name), h('dd', {}, value)]));
    fill(trouble,
      Boolean(game.warnings?.length) && h('p', { class: 'notice' }, game.warnings?.slice(0, 3).join('; ')),
      game.wrongEncoding && h('p', { class: 'notice' }, 'Some letters show as �, because the file is saved in another encoding.'),
      game.reason && h('p', { class: 'notice', role: 'alert' }, `This game cannot be shown on the board: ${game.reason}`),
      game.text && h('pre', { tabindex: 0, 'aria-label': 'The game’s text' }, game.text));
    explore.hidden = !game.steps;
    download.href = `api/collection/pgn?source=${game.source}&games=${game.game}`;
  }

  return { element, heading, show };
}
