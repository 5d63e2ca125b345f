// The filters under which the list has exactly the games behind one of the report's figures.

/** @typedef {import('../address.js').View} View */
/** @typedef {import('./report.js').Score} Score */
/** @typedef {'wins' | 'draws' | 'losses'} Outcome */

const RESULTS = {
  white: { wins: '1-0', draws: 'draw', losses: '0-1' },
  black: { wins: '0-1', draws: 'draw', losses: '1-0' },
};

/** @param {'white' | 'black'} color @returns {View} */
export function ofColor(color) {
  return { color, flip: color === 'black' ? '1' : '' };
}

/**
 * A filter on the result may already let in the wins of one colour only, so that colour is named.
 * @param {Outcome} outcome @param {Score[]} scores of the colours that the figure counts @returns {View}
 */
export function ofOutcome(outcome, scores) {
  const colors = scores.flatMap((score) => (score[outcome] > 0 && score.color ? [score.color] : []));
  if (colors.length === 1) return { ...ofColor(colors[0]), result: RESULTS[colors[0]][outcome] };
  return { result: { wins: 'win', draws: 'draw', losses: 'loss' }[outcome] };
}

/** A date that is already set within the year stays. @param {number} year @param {View} view @returns {View} */
export function ofYear(year, { since, until }) {
  const within = (/** @type {string} */ date = '') => (date.includes(String(year)) ? date : String(year));
  return { since: within(since), until: within(until) };
}
