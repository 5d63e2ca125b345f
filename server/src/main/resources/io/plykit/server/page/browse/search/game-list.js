import { fill, h, plural, set, setText } from '../../shared/dom.js';
import { iconButton, select } from '../../shared/widgets.js';
import { askCollection } from '../collection.js';
import { noteInWords } from '../wording.js';
import { choices } from './fields.js';
import { queryOf } from './filters.js';
import { gameRows, viewOfRow } from './game-rows.js';
import { LatestSearch } from './latest-search.js';
import { loosening } from './loosening.js';

/** @typedef {import('./game-rows.js').Row} Row */
/** @typedef {{count: number, games: Row[], notes: string[], version: string}} Answer */
/**
 * @typedef {object} Listeners
 * @property {(answer: {version: string}) => unknown} onAnswer
 * @property {(error: import('../../shared/api.js').ApiError) => unknown} onFailure
 * @property {() => unknown} onOpen told when a game is opened from the list
 */

const PAGE = 50;

/** The server sorts a download of at most so many games. */
const MOST_SORTED = 100_000;

/** @type {[string, string][]} */
const ORDERS = [['', 'In file order'], ['newest', 'Newest first'], ['oldest', 'Oldest first'], ['rating', 'Highest rated']];

const ANNOTATIONS = [['comments', 'Comments'], ['variations', 'Variations'], ['glyphs', 'Signs like !?'], ['clocks', 'Clocks'], ['evals', 'Evaluations']];

/** The games that pass the filters and reach a position, a page at a time. */
export class GameList {
  #address;
  #listeners;
  #count = h('span', { class: 'count' }, 'Games');
  #place = h('span', { class: 'quiet' });
  #order = set(select('sort', ORDERS), { 'aria-label': 'Order', onchange: () => this.#sort() });
  #download = h('a', { class: 'button', download: 'games.pgn' }, 'Download PGN');
  #stripped = h('form', { id: 'stripped', class: 'stripped', hidden: true, onchange: () => this.#aimDownload() },
    h('span', { class: 'quiet' }, 'Download without'), choices('strip', 'checkbox', ANNOTATIONS));
  #options = set(iconButton('down', 'Download options', () => this.#toggleOptions()), { 'aria-expanded': 'false', 'aria-controls': 'stripped' });
  #downloads = h('div', { class: 'downloads', hidden: true }, this.#download, this.#options);
  /** The search that was last asked for, which may still be running. */
  #query = new URLSearchParams();
  #results = h('div', { class: 'results' });
  #search = new LatestSearch('games', this.#results);
  #pageField = h('input', { type: 'number', name: 'page', min: 1, 'aria-label': 'Page', onchange: () => this.#turnToTyped() });
  #pageCount = h('span');
  #pager = h('nav', { class: 'pager', 'aria-label': 'Pages of games', hidden: true },
    iconButton('first', 'First page', () => this.#turnTo(1)),
    iconButton('left', 'Previous page', () => this.#turnTo(this.#page - 1)),
    this.#pageField, this.#pageCount,
    iconButton('right', 'Next page', () => this.#turnTo(this.#page + 1)),
    iconButton('last', 'Last page', () => this.#turnTo(Infinity)));
  /** What is on show, and the query that it answers. @type {{answer: Answer, query: URLSearchParams, offset: number} | undefined} */
  #shown;

  heading = h('h2', { 'aria-live': 'polite', tabindex: -1 }, this.#count, ' ', this.#place);
  element = h('section', { class: 'games card', 'aria-label': 'Games' },
    h('header', {}, this.heading, this.#order, this.#downloads, this.#stripped),
    this.#search.progress, this.#results, this.#pager);

  /** @param {import('../address.js').Address} address @param {Listeners} listeners */
  constructor(address, listeners) {
    this.#address = address;
    this.#listeners = listeners;
  }

  get #page() {
    return Math.max(1, Math.min(Math.trunc(Number(this.#address.view.page)) || 1, 1e12));
  }

  get #lastPage() {
    return Math.max(1, Math.ceil((this.#shown?.answer.count ?? 0) / PAGE));
  }

  forget() {
    this.#search.forget();
  }

  /** @param {string} fen the fields that games must match @param {string} place that position in words */
  show(fen, place) {
    const { view } = this.#address;
    const query = queryOf(view, fen);
    this.#order.value = ORDERS.some(([order]) => order === view.sort) ? view.sort ?? '' : '';
    if (this.#order.value) query.set('sort', this.#order.value);
    const offset = PAGE * (this.#page - 1);
    this.#markOpenGame();
    this.#query = query;
    this.#aimDownload();
    this.#search.ask(new URLSearchParams([...query, ['offset', String(offset)]]), (answer) => {
      this.#shown = { answer, query, offset };
      setText(this.#place, query.has('fen') ? place : '');
      this.#aimDownload();
      this.#draw(answer, fen);
      this.#listeners.onAnswer(answer);
    }, (error) => {
      this.#shown = undefined;
      setText(this.#count, 'Games');
      setText(this.#place, '');
      this.#downloads.hidden = this.#pager.hidden = true;
      fill(this.#results, this.#search.failure(error, () => this.show(fen, place)));
      this.#listeners.onFailure(error);
    });
  }

  /** Opens the game before or after the open one, on this page or the next. @param {-1 | 1} direction */
  async openNeighbor(direction) {
    if (!this.#shown || this.#search.isBusy) return;
    const { answer, query, offset } = this.#shown;
    const open = answer.games.findIndex((row) => this.#isOpen(row));
    const index = open < 0 ? 0 : open + direction;
    if (offset + index < 0 || offset + index >= answer.count) return;
    const row = answer.games[index] ?? (await askCollection(`games?${query}&offset=${offset + index}&limit=1`, this.#search.signal)).games[0];
    this.#address.amend({ ...viewOfRow(row, this.#address.view), page: pageText(Math.floor((offset + index) / PAGE) + 1) });
  }

  /** Takes the focus to the open game's row, or else to the first. */
  focus() {
    const row = this.#results.querySelector('.rows [aria-current]') ?? this.#results.querySelector('a, button');
    /** @type {HTMLElement} */ (row ?? this.#order).focus();
  }

  #toggleOptions() {
    this.#stripped.hidden = !this.#stripped.hidden;
    set(this.#options, { 'aria-expanded': String(!this.#stripped.hidden) });
    this.#aimDownload();
  }

  /** The link follows the search at once. A sorted one waits for the count, which says whether it can be sorted. */
  #aimDownload() {
    const query = this.#query;
    const count = String(this.#shown?.query) === String(query) ? this.#shown?.answer.count : undefined;
    const download = new URLSearchParams(query);
    if (count !== undefined && count > MOST_SORTED) download.delete('sort');
    const stripped = new FormData(this.#stripped).getAll('strip').join(',');
    if (stripped && !this.#stripped.hidden) download.set('strip', stripped);
    const mustWait = count === undefined && query.has('sort');
    set(this.#download, { href: !mustWait && `api/collection/pgn?${download}`, 'aria-disabled': mustWait && 'true' });
  }

  /** @param {Answer} answer @param {string} fen */
  #draw({ count, games, notes }, fen) {
    setText(this.#count, plural(count, 'game'));
    this.#downloads.hidden = count === 0;
    this.#pager.hidden = count <= PAGE;
    this.#pageField.value = String(this.#page);
    setText(this.#pageCount, `of ${this.#lastPage.toLocaleString('en')}`);
    fill(this.#results,
      count === 0 ? loosening(this.#address, fen, this.#search.signal) : gameRows(this.#address, games, this.#listeners.onOpen),
      noteList(notes));
    this.#markOpenGame();
    if (this.#page > this.#lastPage) this.#address.amend({ page: pageText(this.#lastPage) });
  }

  /** @param {Row} row */
  #isOpen(row) {
    const { source, game } = this.#address.view;
    return row.source === Number(source || 1) && row.game === Number(game);
  }

  #markOpenGame() {
    const rows = this.#shown?.answer.games ?? [];
    this.#results.querySelectorAll('.row').forEach((link, i) => set(link, { 'aria-current': this.#isOpen(rows[i]) && 'true' }));
  }

  #sort() {
    this.#address.visit({ sort: this.#order.value, page: '' });
  }

  #turnToTyped() {
    this.#turnTo(Math.trunc(this.#pageField.valueAsNumber) || 1);
  }

  /** @param {number} wanted */
  #turnTo(wanted) {
    const page = Math.max(1, Math.min(wanted, this.#lastPage));
    this.#pageField.value = String(page);
    if (page === this.#page) return;
    this.#address.visit({ page: pageText(page) });
    if (this.element.getBoundingClientRect().top < 0) this.element.scrollIntoView();
  }
}

/** @param {number} page */
function pageText(page) {
  return page > 1 ? String(page) : '';
}

/** @param {string[]} notes in the command line's words */
function noteList(notes) {
  const items = notes.map(noteInWords).filter(Boolean).map((note) => h('li', {}, note));
  return items.length > 0 && h('ul', { class: 'notes quiet' }, ...items);
}
