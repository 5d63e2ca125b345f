import { h, plural, set } from '../../shared/dom.js';
import { button, iconButton } from '../../shared/widgets.js';

/** @typedef {import('../address.js').View} View */
/** @typedef {import('./report.js').Score} Score */
/** @typedef {import('./figure-views.js').Outcome} Outcome */
/** @typedef {(changes: View, attributes: import('../../shared/dom.js').Attributes, ...children: import('../../shared/dom.js').Child[]) => HTMLElement} Link */
/**
 * @typedef {object} ScoreRow
 * @property {string} label
 * @property {Score} score
 * @property {View} view the filters that leave its games
 * @property {ScoreRow[]} [parts] the rows that it can be opened into
 * @property {HTMLElement} [before] what stands before the label
 * @property {(outcome: Outcome) => View} [viewOf] those that leave its wins, draws or losses, which are then shown
 */

const ROWS_AT_FIRST = 8;

/** @type {Outcome[]} */
const OUTCOMES = ['wins', 'draws', 'losses'];

/** A table of scores, in which each figure is a link to its games. @param {string} heading @param {ScoreRow[]} rows @param {Link} link */
export function scoreTable(heading, rows, link) {
  const hasOutcomes = rows.some(({ viewOf }) => viewOf);
  const headings = [heading, 'Games', ...(hasOutcomes ? ['Won', 'Drawn', 'Lost'] : []), 'Score', ...(hasOutcomes ? ['Opponents'] : []), 'Perf.'];

  /** @param {string} label @param {ScoreRow[]} parts */
  function opener(label, parts) {
    /** @type {HTMLElement[]} */
    let shown = [];
    const toggle = iconButton('right', `Variations of ${label}`, () => {
      for (const row of shown) row.remove();
      shown = shown.length ? [] : parts.map((part) => set(tableRow(part), { class: 'part' }));
      set(toggle, { 'aria-expanded': String(shown.length > 0) }).closest('tr')?.after(...shown);
    });
    return set(toggle, { 'aria-expanded': 'false' });
  }

  /** @param {ScoreRow} row @returns {HTMLElement} */
  function tableRow({ label, score, view, viewOf, parts, before }) {
    /** Only the first of the links to the same games is a stop for Tab. @param {string} name @param {...import('../../shared/dom.js').Child} figure */
    const cell = (name, ...figure) => h('td', { class: name }, figure.some(Boolean) ? link(view, { tabindex: -1 }, ...figure) : '–');
    return h('tr', {},
      h('th', { scope: 'row' }, h('div', {}, parts && opener(label, parts), before, link(view, {}, h('bdi', {}, label)))),
      cell('played', score.games.toLocaleString('en')),
      ...(viewOf ? OUTCOMES.map((outcome) => h('td', { class: outcome },
        score[outcome] ? link(viewOf(outcome), { 'aria-label': `${label}: ${score[outcome]} ${outcome}` }, score[outcome].toLocaleString('en')) : '0')) : []),
      cell('score', ...(score.score === null ? [] : [bar(score), h('span', {}, `${(100 * score.score).toFixed(1)}%`)])),
      hasOutcomes && cell('opponents', String(score.opponents ?? '')),
      cell('performance', String(score.performance ?? '')));
  }

  const body = h('tbody', {}, ...rows.slice(0, ROWS_AT_FIRST).map(tableRow));
  const more = button(`Show ${(rows.length - ROWS_AT_FIRST).toLocaleString('en')} more`, () => {
    const rest = rows.slice(ROWS_AT_FIRST).map(tableRow);
    body.append(...rest);
    rest[0].querySelector('a')?.focus();
    more.remove();
  }, 'more');
  return h('div', { class: 'scores' },
    h('table', {}, h('thead', {}, h('tr', {}, ...headings.map((text) =>
      h('th', { scope: 'col', class: `heading-${text.toLowerCase()}`, title: text === 'Perf.' && 'Performance rating' }, text)))), body),
    rows.length > ROWS_AT_FIRST && more);
}

/** @param {Score} score */
function bar(score) {
  const title = `${plural(score.wins, 'win')}, ${plural(score.draws, 'draw')}, ${plural(score.losses, 'loss', 'losses')}`;
  return h('span', { class: 'score-bar', role: 'img', 'aria-label': title, title }, ...OUTCOMES.map((outcome) => {
    const part = h('span', { class: outcome });
    part.style.flexGrow = String(score[outcome]);
    return part;
  }));
}
