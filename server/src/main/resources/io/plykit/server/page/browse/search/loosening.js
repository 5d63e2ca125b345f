import { fill, h, plural } from '../../shared/dom.js';
import { button } from '../../shared/widgets.js';
import { EMPTY_BOARD } from '../board/study.js';
import { askCollection } from '../collection.js';
import { activeFilters, NO_FILTERS, queryOf } from './filters.js';

/**
 * Stands in for an empty list. It counts the games without each filter in turn, and offers to drop those that help.
 * @param {import('../address.js').Address} address @param {string} fen @param {AbortSignal} signal
 */
export function loosening(address, fen, signal) {
  const { view } = address;
  const options = activeFilters(view).map(({ label, removal }) => ({ label: `Without “${label}”`, removal, fen }));
  if (queryOf(view, fen).has('fen')) options.push({ label: 'In any position', removal: EMPTY_BOARD, fen: '' });
  if (!options.length) return h('p', { class: 'empty' }, 'These files hold no games.');
  const advice = h('p', {}, 'Looking for a filter to loosen…');
  const offers = h('div', { class: 'actions' });

  async function count() {
    for (const option of options) {
      const query = queryOf({ ...view, ...option.removal }, option.fen);
      const answer = await askCollection(`games?${query}&limit=0`, signal);
      if (answer.count === 0) continue;
      fill(advice, 'No game passes every filter. Loosen one:');
      offers.append(button(`${option.label}: ${plural(answer.count, 'game')}`, () => address.visit(option.removal)));
    }
    if (offers.childElementCount) return;
    fill(advice, 'No game passes these filters, even without any one of them.');
    offers.append(button('Clear the filters', () => address.visit(NO_FILTERS)));
  }

  count();
  return h('div', { class: 'empty loosening', role: 'status' }, advice, offers);
}
