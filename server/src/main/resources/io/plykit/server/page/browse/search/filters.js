import { positionOf, START } from '../board/lines.js';

/** @typedef {import('../address.js').View} View */

/** Each filter's name in words, and the parts of the view that make it up. */
export const FILTERS = {
  player: { label: 'Player', parts: ['player', 'not-player'] },
  color: { label: 'Colour', parts: ['color'] },
  opponent: { label: 'Opponent', parts: ['opponent', 'not-opponent'] },
  elo: { label: 'Both ratings', parts: ['min-elo', 'max-elo'] },
  date: { label: 'Dates', parts: ['since', 'until'] },
  event: { label: 'Event', parts: ['event'] },
  'not-event': { label: 'Events to leave out', parts: ['not-event'] },
  opening: { label: 'Opening', parts: ['opening'] },
  eco: { label: 'Opening code', parts: ['eco'] },
  speed: { label: 'Speed', parts: ['speed'] },
  result: { label: 'Result', parts: ['result'] },
  material: { label: 'Material', parts: ['material'] },
  pieces: { label: 'Pieces on squares', parts: ['pieces'] },
  motif: { label: 'Motif', parts: ['motif'] },
  where: { label: 'Expression', parts: ['where'] },
  comment: { label: 'Comment', parts: ['comment'] },
};

/** @typedef {keyof typeof FILTERS} FilterName */

/** @param {string[]} parts @returns {View} */
function cleared(parts) {
  return Object.fromEntries([...parts, 'page'].map((part) => [part, '']));
}

export const NO_FILTERS = cleared([...Object.values(FILTERS).flatMap(({ parts }) => parts), 'either-color', 'variations']);

/** @param {string[]} parts @param {View} view */
function valueInWords(parts, view) {
  const [first, second] = parts.map((part) => view[part]?.replace(/^=/, ''));
  const isRange = parts.length === 2 && !parts[1].startsWith('not-');
  return isRange ? [first && `from ${first}`, second && `to ${second}`].filter(Boolean).join(' ') : first;
}

/** The filters that are set, each with the change to the view that takes it away. @param {View} view */
export function activeFilters(view) {
  return Object.entries(FILTERS)
    .filter(([name, { parts }]) => parts.some((part) => view[part]) && (name !== 'color' || view.player || view.opponent))
    .map(([, { label, parts }]) => ({ label, value: valueInWords(parts, view), removal: cleared(parts) }));
}

/** Whether a filter says something of a position, which need not be the board's. @param {View} view */
export function hasPattern(view) {
  return Boolean(view.material || view.pieces || view.motif || view.where);
}

/** The flags under which the player and the opponent are sought. @param {string | undefined} color the player's */
function nameFlags(color) {
  if (color === 'white') return ['white', 'black'];
  return color === 'black' ? ['black', 'white'] : ['player', 'player'];
}

/** The spellings of a name that the visitor has unticked. No tag has a line end. @param {View} view @param {'player' | 'opponent'} role */
export function spellingsLeftOut(view, role) {
  return view[role] ? (view[`not-${role}`] ?? '').split('\n').filter(Boolean) : [];
}

/** @param {View} view @param {'player' | 'opponent'} role */
function nameSought(view, role) {
  return [view[role], ...spellingsLeftOut(view, role)].join(' !=');
}

/**
 * The parameters that ask the server for the games that pass the filters and reach a position. The usual start is no
 * filter, so that games which begin elsewhere are listed too.
 * @param {View} view @param {string} [sought] the fields of a FEN that must match
 * @param {boolean} [keepsStart] whether the usual start is sought like any other position
 */
export function queryOf(view, sought = '', keepsStart = false) {
  const range = (/** @type {string} */ from = '', /** @type {string} */ to = '') => (from || to) && `${from}..${to}`;
  const [own, other] = nameFlags(view.color);
  const position = sought === positionOf(START) && !keepsStart ? '' : sought;
  // Without a player nobody has won or lost.
  const results = (view.result ?? '').split(',').filter((result) => view.player || !['win', 'loss'].includes(result));
  const flags = [
    ['fen', position],
    [own, nameSought(view, 'player')],
    [other, nameSought(view, 'opponent')],
    ['elo', range(view['min-elo'], view['max-elo'])],
    ['date', range(view.since, view.until)],
    ...(view['not-event'] ?? '').split(',').map((event) => ['not-event', event.trim()]),
    ['result', results.join(',')],
    ...['event', 'eco', 'speed', 'opening', 'comment', 'material', 'pieces', 'where'].map((flag) => [flag, view[flag]]),
    ['where', view.motif],
    ['variations', (hasPattern(view) || position) && view.variations && 'true'],
    ['either-color', hasPattern(view) && view['either-color'] && 'true'],
    ['board-apart', hasPattern(view) && position && 'true'],
  ];
  return new URLSearchParams(flags.flatMap(([flag, value]) => (flag && value ? [[flag, value]] : [])));
}

const NAME_FLAGS = ['player', 'white', 'black'];

/** What a message calls the field behind one of the server's flags. @param {string} flag */
export function nameInWords(flag) {
  if (NAME_FLAGS.includes(flag)) return 'player’s name';
  return `filter “${Object.hasOwn(FILTERS, flag) ? FILTERS[/** @type {FilterName} */ (flag)].label : flag}”`;
}

/**
 * The filter that the server refused, if that is why a request failed.
 * @param {Record<string, any>} facts of the refusal @param {View} view
 * @returns {FilterName | undefined}
 */
export function refusedFilter({ filter, value }, view) {
  if (NAME_FLAGS.includes(filter)) return value === nameSought(view, 'player') ? 'player' : 'opponent';
  if (filter === 'where' && value === view.motif) return 'motif';
  return Object.hasOwn(FILTERS, filter) ? filter : undefined;
}
