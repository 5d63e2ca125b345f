import { fill, h, plural, set, setText } from '../../shared/dom.js';
import { button } from '../../shared/widgets.js';
import { openingOf } from '../board/lines.js';
import { reportLink } from '../report/report-link.js';
import { activeFilters, queryOf } from './filters.js';
import { LatestSearch } from './latest-search.js';
import { repertoireDownload } from './repertoire.js';
import { Spellings } from './spellings.js';
import { TurnChoice } from './turn-choice.js';

/** @typedef {{games: number, white: number, draws: number, black: number}} Score */
/** @typedef {Score & {uci: string, san: string, averageRating: number | null, lastPlayed: string | null, opening: {name: string} | null}} Move */

/** A narrower part of a bar has no room for its figure. */
const LEAST_LABELLED_PERCENT = 16;

/** What was played in the position on the board. A click on a move plays it. */
export class Explorer {
  #address;
  #board;
  #spellings;
  #turn;
  #opening = h('h2', { class: 'opening-name' });
  #side = h('p', { class: 'side' });
  #results = h('div', { class: 'results' });
  #search = new LatestSearch('explore', this.#results);
  #repertoire = repertoireDownload();
  element = h('section', { class: 'explorer', 'aria-label': 'Opening explorer' },
    this.#search.progress, this.#results, this.#repertoire.element);

  /** @param {import('../address.js').Address} address @param {import('../board/analysis-board.js').AnalysisBoard} board */
  constructor(address, board) {
    this.#address = address;
    this.#board = board;
    this.#spellings = [new Spellings(address, 'player'), new Spellings(address, 'opponent')];
    this.#turn = new TurnChoice(address);
    this.element.prepend(this.#opening, this.#turn.element, this.#side, ...this.#spellings.map(({ element }) => element));
    this.#side.append(h('span'), button('Other colour', () => board.flip()));
  }

  forget() {
    this.#search.forget();
    for (const spellings of this.#spellings) spellings.forget();
  }

  /**
   * @param {import('../address.js').View} view @param {import('../board/lines.js').Step[]} line from the start to the board
   * @param {string} sought the fields of the board's FEN that games must match
   */
  show(view, line, sought) {
    this.#turn.show(line[line.length - 1].fen);
    for (const spellings of this.#spellings) spellings.show();
    const opening = openingOf(line);
    setText(set(this.#opening, { title: opening }), opening);
    // A player's moves must not be mixed with the opponents', so without a colour it is the one nearer the visitor.
    const color = view.color || (view.flip ? 'black' : 'white');
    const name = color === 'black' ? 'Black' : 'White';
    this.#side.hidden = Boolean(view.color) || !(view.player || view.opponent);
    fill(this.#side.children[0], view.player && reportLink(this.#address, view.player, {}, view.player),
      view.player ? ` as ${name}` : `${name} against ${view.opponent}`);
    const query = queryOf({ ...view, color }, sought, Boolean(view.variations));
    this.#repertoire.aimAt(query, line);
    this.#search.ask(query,
      (answer) => this.#draw(answer, activeFilters(view).length > 0),
      (error) => fill(this.#results, this.#search.failure(error, () => this.show(view, line, sought))));
  }

  /** @param {Score & {moves: Move[]}} position @param {boolean} isFiltered */
  #draw(position, isFiltered) {
    const nothing = `No game ${isFiltered ? 'that passes the filters ' : ''}reaches this position.`;
    const hadFocus = this.#results.contains(document.activeElement);
    const headings = ['Move', 'Games', 'Results', 'Rating'];
    fill(this.#results, position.games === 0 ? h('p', { class: 'empty' }, nothing) : h('table', {},
      h('thead', {}, h('tr', {}, ...headings.map((heading) => h('th', { scope: 'col' }, heading)))),
      h('tbody', {}, ...position.moves.map((move) => this.#row(move, position.games))),
      h('tfoot', {}, h('tr', {}, h('th', { scope: 'row' }, 'All'), ...scoreCells(position, position.games), h('td')))));
    this.#results.scrollTop = 0;
    if (position.games === 0) this.#turn.preferSideWithGames(this.#search.signal);
    if (hadFocus) (this.#results.querySelector('button') ?? set(this.#results, { tabindex: -1 })).focus({ preventScroll: true });
  }

  /** @param {Move} move @param {number} allGames */
  #row(move, allGames) {
    // While a search is under way, the rows are those of another position.
    const hint = () => this.#search.isBusy || this.#board.hint(move.uci);
    const unhint = () => this.#board.hint();
    return h('tr', {
      'data-san': move.san,
      title: move.lastPlayed ? `Last played ${move.lastPlayed}` : undefined,
      // The second click of a double click would land on a move of the next position.
      onclick: (event) => event.detail > 1 || this.#search.isBusy || this.#board.play(move.san),
      onpointerenter: (event) => event.pointerType === 'mouse' && hint(),
      onpointerleave: unhint,
      onfocusin: (event) => event.target.matches(':focus-visible') && hint(),
      onfocusout: unhint,
    },
    h('th', { scope: 'row' }, h('button', { type: 'button', 'aria-label': `Play ${move.san}, ${plural(move.games, 'game')}` }, move.san),
      h('small', { class: 'named' }, newPartOf(move.opening?.name ?? '', this.#opening.title))),
    ...scoreCells(move, allGames),
    h('td', { class: 'rating' }, String(move.averageRating ?? '')));
  }
}

/**
 * What a move's opening adds to the one that stands above the explorer.
 * @param {string} name as in `Sicilian Defense: Najdorf Variation` @param {string} known a code and a name
 */
function newPartOf(name, known) {
  const knownParts = known.replace(/^\w+ /, '').split(/[:,] /);
  const parts = name.split(/(?<=[:,]) /);
  const first = parts.findIndex((part, i) => part.replace(/[:,]$/, '') !== knownParts[i]);
  return first < 0 ? '' : parts.slice(first).join(' ');
}

/** @param {Score} score @param {number} allGames */
function scoreCells(score, allGames) {
  const percent = (100 * score.games) / allGames;
  const share = h('small', {}, percent < 1 ? '<1%' : `${Math.round(percent)}%`);
  return [h('td', { class: 'count' }, share, ' ', h('span', {}, score.games.toLocaleString('en'))), h('td', { class: 'outcomes' }, bar(score))];
}

/** The shares of the games that have a result. @param {Score} score */
function bar({ white, draws, black }) {
  const finished = white + draws + black;
  const parts = Object.entries({ white, draws, black }).filter(([, games]) => games > 0).map(([outcome, games]) => {
    const percent = Math.round((100 * games) / finished);
    const part = h('span', { class: outcome }, percent >= LEAST_LABELLED_PERCENT && `${percent}%`);
    part.style.flexGrow = String(games);
    return part;
  });
  const label = `${plural(white, 'win')} for White, ${plural(draws, 'draw')}, ${plural(black, 'win')} for Black`;
  return h('div', { class: 'outcome-bar', role: 'img', 'aria-label': label, title: label }, ...parts);
}
