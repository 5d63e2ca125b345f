import { fill, h, plural, set, setText } from '../../shared/dom.js';
import { iconButton, select } from '../../shared/widgets.js';
import { NO_GAME } from '../board/study.js';
import { askCollection } from '../collection.js';
import { dateText, known, ratingText } from '../tags.js';
import { noteInWords } from '../wording.js';
import { queryOf } from './filters.js';
import { LatestSearch } from './latest-search.js';
import { loosening } from './loosening.js';

/**
 * @typedef {Record<'file' | 'White' | 'Black' | 'WhiteElo' | 'BlackElo' | 'Result' | 'Date' | 'Event', string>
 *   & {source: number, game: number, ply: number | null}} Row
 */
/** @typedef {{count: number, games: Row[], notes: string[], version: string}} Answer */
/**
 * @typedef {object} Listeners
 * @property {(answer: Answer) => unknown} onAnswer
 * @property {(error: import('../../shared/api.js').ApiError) => unknown} onFailure
 * @property {() => unknown} onOpen told when a game is opened from the list
 */

const PAGE = 50;

/** The server sorts a download of at most so many games. */
const MOST_SORTED = 100_000;

/** @type {[string, string][]} */
const ORDERS = [['', 'In file order'], ['newest', 'Newest first'], ['oldest', 'Oldest first'], ['rating', 'Highest rated']];

/** The games that pass the filters and reach a position, a page at a time. */
export class GameList {
  #address;
  #listeners;
  #count = h('span', { class: 'count' }, 'Games');
  #place = h('span', { class: 'quiet' });
  #order = set(select('sort', ORDERS), { 'aria-label': 'Order', onchange: () => this.#sort() });
  #download = h('a', { class: 'button', download: 'games.pgn', hidden: true }, 'Download PGN');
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

  element = h('section', { class: 'games card', 'aria-label': 'Games' },
    h('header', {}, h('h2', { 'aria-live': 'polite' }, this.#count, ' ', this.#place), this.#order, this.#download),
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
    this.#aimDownload(query);
    this.#search.ask(new URLSearchParams([...query, ['offset', String(offset)]]), (answer) => {
      this.#shown = { answer, query, offset };
      setText(this.#place, query.has('fen') ? place : '');
      this.#aimDownload(query);
      this.#draw(answer, fen);
      this.#listeners.onAnswer(answer);
    }, (error) => {
      this.#shown = undefined;
      setText(this.#count, 'Games');
      setText(this.#place, '');
      this.#download.hidden = this.#pager.hidden = true;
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
    this.#address.amend({ ...viewOf(row), page: pageText(Math.floor((offset + index) / PAGE) + 1) });
  }

  /** Takes the focus to the open game's row, or else to the first. */
  focus() {
    const row = this.#results.querySelector('.rows [aria-current]') ?? this.#results.querySelector('a, button');
    /** @type {HTMLElement} */ (row ?? this.#order).focus();
  }

  /** The link follows the search at once. A sorted one waits for the count, which says whether it can be sorted. @param {URLSearchParams} query */
  #aimDownload(query) {
    const count = String(this.#shown?.query) === String(query) ? this.#shown?.answer.count : undefined;
    const download = new URLSearchParams(query);
    if (count !== undefined && count > MOST_SORTED) download.delete('sort');
    const mustWait = count === undefined && query.has('sort');
    set(this.#download, { href: !mustWait && `api/collection/pgn?${download}`, 'aria-disabled': mustWait && 'true' });
  }

  /** @param {Answer} answer @param {string} fen */
  #draw({ count, games, notes }, fen) {
    setText(this.#count, plural(count, 'game'));
    this.#download.hidden = count === 0;
    this.#pager.hidden = count <= PAGE;
    this.#pageField.value = String(this.#page);
    setText(this.#pageCount, `of ${this.#lastPage.toLocaleString('en')}`);
    fill(this.#results,
      count === 0 ? loosening(this.#address, fen, this.#search.signal) : h('ol', { class: 'rows' }, ...games.map((row) => h('li', {}, this.#link(row)))),
      noteList(notes));
    this.#markOpenGame();
    if (this.#page > this.#lastPage) this.#address.amend({ page: pageText(this.#lastPage) });
  }

  /** @param {Row} row */
  #link(row) {
    /** @param {'White' | 'Black'} side */
    const player = (side) =>
      h('span', { class: 'name', 'data-side': side }, h('bdi', {}, known(row[side]) || '?'), ' ', h('small', {}, ratingText(row[`${side}Elo`])));
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#listeners.onOpen();
      this.#address.visit(viewOf(row));
    };
    return h('a', { href: this.#address.linkTo(viewOf(row)), 'data-game': row.game, onclick },
      player('White'), player('Black'),
      h('span', { class: 'result', 'data-result': row.Result }, row.Result.replaceAll('1/2', '½').replace('-', '–')),
      h('span', { class: 'date' }, dateText(row.Date)),
      h('bdi', { class: 'event' }, known(row.Event)));
  }

  /** @param {Row} row */
  #isOpen(row) {
    const { source, game } = this.#address.view;
    return row.source === Number(source || 1) && row.game === Number(game);
  }

  #markOpenGame() {
    const rows = this.#shown?.answer.games ?? [];
    this.#results.querySelectorAll('.rows a').forEach((link, i) => set(link, { 'aria-current': this.#isOpen(rows[i]) && 'true' }));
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

/** A game opens at the ply that matched. @param {Row} row */
function viewOf({ source, game, ply }) {
  return { ...NO_GAME, source: source > 1 ? String(source) : '', game: String(game), ply: ply ? String(ply) : '' };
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
