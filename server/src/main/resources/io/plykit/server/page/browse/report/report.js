import { fill, h, setText } from '../../shared/dom.js';
import { button, iconButton } from '../../shared/widgets.js';
import { EMPTY_BOARD } from '../board/study.js';
import { activeFilters, queryOf } from '../search/filters.js';
import { gameRows } from '../search/game-rows.js';
import { LatestSearch } from '../search/latest-search.js';
import { Spellings } from '../search/spellings.js';
import { viewLink } from '../view-link.js';
import { ofColor, ofOutcome, ofYear } from './figure-views.js';
import { ratingChart } from './rating-chart.js';
import { portrait } from './report-link.js';
import { scoreTable } from './score-table.js';

/** @typedef {import('../address.js').View} View */
/**
 * A row of `plykit stats`, with the keys of its group.
 * @typedef {Record<'games' | 'wins' | 'draws' | 'losses', number> & Record<'score' | 'opponents' | 'performance', number | null>
 *   & {color?: 'white' | 'black', family?: string, opening?: string, opponent?: string}} Score
 */
/**
 * @typedef {{all: Score | null, colors: Score[], years: (Score & {year: number, rating: number | null})[],
 *   families: Score[], openings: Score[], opponents: Score[], latest: import('../search/game-rows.js').Row[], version: string}} Answer
 */

const COLORS = /** @type {const} */ ([['white', 'White'], ['black', 'Black']]);

/** How the player of the filters has done, in the games that pass them. The board's position plays no part. */
export class Report {
  #address;
  #listeners;
  #spellings;
  #filters = h('p', { class: 'quiet' });
  #results = h('div', { class: 'results' });
  #search = new LatestSearch('report', this.#results);
  heading = h('h2', { id: 'report-heading', tabindex: -1 });
  element = h('section', { class: 'report card', 'aria-labelledby': this.heading.id, hidden: true });

  /** @param {import('../address.js').Address} address @param {import('../search/game-list.js').Listeners} listeners */
  constructor(address, listeners) {
    this.#address = address;
    this.#listeners = listeners;
    this.#spellings = new Spellings(address, 'player');
    fill(this.element,
      h('header', {}, h('div', {}, this.heading, this.#filters),
        button('Print', () => print()), iconButton('close', 'Close the report', () => address.visit({ report: '' }))),
      this.#spellings.element, this.#search.progress, this.#results);
  }

  forget() {
    this.#search.forget();
    this.#spellings.forget();
  }

  /** Gives up a search whose answer would not be seen. */
  hide() {
    this.element.hidden = true;
    this.#search.cancel();
  }

  show() {
    const { view } = this.#address;
    const player = view.player?.replace(/^=/, '') ?? '';
    this.element.hidden = false;
    // One player's figures must never stand under another's name.
    if (player !== this.heading.textContent) fill(this.#results);
    setText(this.heading, player);
    const others = activeFilters(view).filter(({ label }) => label !== 'Player');
    setText(this.#filters, others.map(({ label, value }) => `${label}: ${value}`).join(' · ') || 'All games in the collection');
    this.#spellings.show();
    this.#search.ask(queryOf(view), (answer) => {
      this.#draw(answer, view);
      this.#listeners.onAnswer(answer);
    }, (error) => {
      fill(this.#results, this.#search.failure(error, () => this.show()));
      this.#listeners.onFailure(error);
    });
  }

  /** @param {Answer} answer @param {View} view */
  #draw({ all, colors, years, families, openings, opponents, latest }, view) {
    if (!all) {
      fill(this.#results, h('p', { class: 'empty' }, 'No game of this player passes the filters.'));
      return;
    }
    /** @type {import('./score-table.js').Link} */
    const link = (changes, attributes, ...children) =>
      viewLink(this.#address, () => ({ ...EMPTY_BOARD, ...changes }), attributes, ...children);
    const byColor = COLORS.flatMap(([color, name]) => colors.filter((score) => score.color === color).map((score) => (
      { label: `As ${name}`, score, view: ofColor(color), viewOf: (/** @type {import('./figure-views.js').Outcome} */ outcome) => ofOutcome(outcome, [score]) })));
    /** @param {'white' | 'black'} color */
    const openingRows = (color) => families.filter((score) => score.color === color).map((score) => ({
      label: score.family ?? '', score, view: { ...ofColor(color), opening: `=${score.family}:` },
      parts: openings.filter((part) => part.color === color && part.family === score.family).map((part) => (
        { label: variationOf(part), score: part, view: { ...ofColor(color), opening: `=${part.opening}` } })),
    }));
    const opponentRows = opponents.map((score) => ({
      label: score.opponent ?? '', score, view: { opponent: `=${score.opponent}`, 'not-opponent': '' },
      before: portrait(this.#address, score.opponent ?? ''),
    }));
    const rated = years.flatMap(({ year, games, rating }) => (rating ? [{ year, games, rating }] : []));
    fill(this.#results,
      part('totals', 'Score', scoreTable('Colour', [...byColor, { label: 'All', score: all, view: {}, viewOf: (outcome) => ofOutcome(outcome, colors) }], link)),
      ...COLORS.map(([color, name]) => openingRows(color).length > 0
        && part(`openings ${color}`, `Openings as ${name}`, scoreTable('Opening', openingRows(color), link))),
      rated.length > 0 && part('ratings', 'Rating', ratingChart(rated, (year, attributes, label) => link(ofYear(year, view), attributes, label))),
      opponentRows.length > 0 && part('frequent', 'Frequent opponents', scoreTable('Opponent', opponentRows, link)),
      part('latest', 'Latest games', gameRows(this.#address, latest, this.#listeners.onOpen)));
  }
}

/** An opening's name without its family's. @param {Score} score */
function variationOf({ family = '', opening = '' }) {
  const variation = opening.slice(family.length);
  return /^[:,]/.test(variation) ? variation.slice(2) : opening;
}

/** @param {string} kind @param {string} heading @param {HTMLElement} content */
function part(kind, heading, content) {
  return h('section', { class: kind }, h('h3', {}, heading), content);
}
