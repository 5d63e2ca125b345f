import { h, plural, svg } from '../../shared/dom.js';

/** @typedef {{year: number, games: number, rating: number}} Year */

/** More labels than this would run into each other on a phone. */
const MOST_LABELS = 7;

/**
 * The player's mean rating in each year, as a line whose points are links.
 * @param {Year[]} years in order
 * @param {(year: number, attributes: import('../../shared/dom.js').Attributes, label: Node) => HTMLElement} linkTo
 */
export function ratingChart(years, linkTo) {
  const ratings = years.map(({ rating }) => rating);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const [first, last] = [years[0].year, years[years.length - 1].year];
  /** In percent of the plot. A small range of ratings is not stretched into a drama. @param {Year} each */
  const placeOf = ({ year, rating }) => ({
    x: last === first ? 50 : (100 * (year - first)) / (last - first),
    y: 50 - (100 * (rating - (lowest + highest) / 2)) / Math.max(highest - lowest, 100),
  });
  let lastLabelled = -Infinity;
  const points = years.toReversed().map((each) => {
    const { x, y } = placeOf(each);
    const isLabelled = Math.abs(x - lastLabelled) >= 100 / MOST_LABELS;
    if (isLabelled) lastLabelled = x;
    const title = `${each.year}: rated ${each.rating} on average, ${plural(each.games, 'game')}`;
    const point = linkTo(each.year, { title, 'aria-label': title, 'data-year': each.year }, h('span', {}, String(each.rating)));
    const column = h('div', { class: isLabelled ? 'year labelled' : 'year' }, point, h('small', {}, String(each.year)));
    column.style.left = `${x}%`;
    point.style.top = `${y}%`;
    return column;
  });
  const line = years.map(placeOf).map(({ x, y }) => `${x},${y}`).join(' ');
  return h('div', { class: 'rating-chart' },
    svg('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' }, svg('polyline', { points: line })),
    ...points.reverse());
}
