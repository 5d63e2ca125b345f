import { numberLabel } from '../boards/annotations.js';
import { onPageKey } from '../boards/stepper.js';
import { ApiError } from '../shared/api.js';
import { fill, h } from '../shared/dom.js';
import { offerThemes } from '../shared/theme.js';
import { button, clearError, showError } from '../shared/widgets.js';
import { Address } from './address.js';
import { AnalysisBoard } from './board/analysis-board.js';
import { evaluationChart } from './board/evaluation-chart.js';
import { gameCard } from './board/game-card.js';
import { POSITION_FIELDS, positionOf, stepsOn } from './board/lines.js';
import { Novelty } from './board/novelty.js';
import { PlayerBars } from './board/player-bars.js';
import { positionField } from './board/position-field.js';
import { bareLine, EMPTY_BOARD, fieldsGiven, forgetGames, gameStudy, NO_GAME, openGame, ownStudy, viewOfLine } from './board/study.js';
import { EnginePanel } from './engine/engine-panel.js';
import { FilesNotice } from './files-notice.js';
import { Report } from './report/report.js';
import { Explorer } from './search/explorer.js';
import { FilterForm } from './search/filter-form.js';
import { refusedFilter } from './search/filters.js';
import { GameList } from './search/game-list.js';

// Everything flows one way: a part of the page changes the address, and `render` draws every part from it.

/** @typedef {import('./board/lines.js').Step} Step */
/** @typedef {import('./board/study.js').Game} Game */

const PIECES_AND_TURN = 2;

const address = new Address(render);
const board = new AnalysisBoard(address);
const players = new PlayerBars(address);
const position = positionField(address);
const engine = new EnginePanel(address, board);
const explorer = new Explorer(address, board);
const filters = new FilterForm(address);
/** @type {import('./search/game-list.js').Listeners} */
const searchListeners = {
  onAnswer({ version }) {
    filters.explain();
    noteVersion(version);
  },
  onFailure: ({ facts }) => filters.explain(refusedFilter(facts, address.view), facts),
  onOpen: () => (isOpeningFromList = true),
};
const list = new GameList(address, searchListeners);
const report = new Report(address, searchListeners);
const novelty = new Novelty(address, (ply) => board.markNovelty(ply));
const card = gameCard({
  close: () => leaveGame(NO_GAME),
  explore: () => leaveGame(viewOfLine(lineOnBoard)),
  previous: () => list.openNeighbor(-1),
  next: () => list.openNeighbor(1),
}, novelty.element);
const chartSlot = h('div', { class: 'chart-slot' });
const notices = new FilesNotice();
const opening = h('progress', { 'aria-label': 'Opening the game', class: 'opening', hidden: true });
const desk = h('div', { class: 'desk' },
  h('div', { class: 'stage' }, players.top, h('div', { class: 'board-row' }, engine.bar.element, board.element), players.bottom),
  h('div', { class: 'panel card' }, card.element, board.moveList, engine.element, explorer.element),
  h('div', { class: 'under-board' }, chartSlot, position.element),
  opening);

let rendering = new AbortController();
/** The last view that could be drawn. @type {import('./address.js').View | undefined} */
let drawn;
let isOpeningFromList = false;
let filesVersion = '';
/** @type {Step[]} */
let lineOnBoard = [];
/** @type {Game | undefined} */
let shownGame;
/** @type {ReturnType<typeof evaluationChart>} */
let chart;

async function render() {
  rendering.abort();
  rendering = new AbortController();
  const { signal } = rendering;
  const { view } = address;
  clearError();
  filters.show(view);
  if (showReportOrDesk(view)) return;
  /** What to drop from the address if the server refuses the next request. @type {import('./address.js').View} */
  let suspect = EMPTY_BOARD;
  try {
    const own = await ownStudy(view, signal);
    suspect = NO_GAME;
    opening.hidden = !view.game;
    const game = view.game ? await openGame(view, signal) : undefined;
    const study = game?.steps ? await gameStudy(game, game.steps, view, signal) : own;
    if (signal.aborted) return;
    drawn = view;
    showGame(game);
    showStudy(study);
    // The list keeps to the visitor's own moves, so that it stays put while its games are played through.
    const listed = stepsOn(own.steps, own.path);
    const fields = Math.max(fieldsGiven(view), listed.length > 1 ? PIECES_AND_TURN : 1);
    list.show(positionOf(listed[listed.length - 1].fen, fields), placeInWords(listed));
    if (game) noteVersion(game.version);
  } catch (error) {
    if (signal.aborted) return;
    isOpeningFromList = false;
    // The address goes back to what the board shows. Since that draws the page again, the error comes after it.
    if (drawn && Object.keys(EMPTY_BOARD).some((part) => view[part] !== drawn?.[part])) address.amend(boardOf(drawn));
    else if (error instanceof ApiError && !error.temporary && Object.keys(suspect).some((part) => view[part])) address.amend(suspect);
    showError(error);
  } finally {
    if (!signal.aborted) opening.hidden = true;
  }
}

/** The report takes the place of the board and the list. @param {import('./address.js').View} view @returns whether it is shown */
function showReportOrDesk(view) {
  const wasShown = !report.element.hidden;
  const isShown = Boolean(view.report && view.player);
  const hadFocus = report.element.contains(document.activeElement);
  if (isShown) {
    engine.show('');
    report.show();
  } else {
    report.hide();
  }
  if (isShown === wasShown || filters.element.contains(document.activeElement)) return isShown;
  scrollTo(0, 0);
  if (isShown) report.heading.focus({ preventScroll: true });
  else if (hadFocus && !view.game) list.heading.focus();
  return isShown;
}

/** The parts of a view that say what the board shows. @param {import('./address.js').View} view */
function boardOf(view) {
  return Object.fromEntries(Object.keys(EMPTY_BOARD).map((part) => [part, view[part]]));
}

/** @param {Game | undefined} game */
function showGame(game) {
  if (game !== shownGame) {
    shownGame = game;
    card.show(game);
    novelty.show(game);
    desk.dataset.shows = game ? (game.steps ? 'game' : 'text') : 'line';
    chart = game?.steps && evaluationChart(game.steps, (ply) => address.amend({ ply: String(ply) }));
    fill(chartSlot, chart?.element);
  }
  if (game && isOpeningFromList) {
    isOpeningFromList = false;
    card.heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

/** @param {import('./board/study.js').Study} study */
function showStudy(study) {
  const flipped = Boolean(address.view.flip);
  const line = stepsOn(study.steps, study.path);
  const step = line[line.length - 1];
  const firstVariation = study.path.findIndex(Boolean);
  lineOnBoard = bareLine(study.steps, study.path);
  board.show(study, flipped);
  players.show(shownGame, line, flipped);
  chart?.mark(firstVariation < 0 ? study.path.length : firstVariation, step);
  position.show(step.fen);
  engine.bar.flipped = flipped;
  engine.show(address.view.engine && !shownGame?.text ? step.fen : '');
  const fields = shownGame?.steps ? POSITION_FIELDS : Math.max(fieldsGiven(address.view), PIECES_AND_TURN);
  explorer.show(address.view, lineOnBoard, positionOf(step.fen, fields));
}

/** @param {Step[]} line */
function placeInWords(line) {
  const [before, last] = line.slice(-2);
  return last ? `with the position after ${numberLabel(before.fen)} ${last.san}` : 'with the position that you set up';
}

/** @param {import('./address.js').View} changes */
function leaveGame(changes) {
  /** @type {HTMLElement} */ (list.element.querySelector('[aria-current]') ?? board.element).focus({ preventScroll: true });
  address.visit(changes);
}

/** Asks for everything again once the files have changed, so that the page shows no mix. @param {string} version */
function noteVersion(version) {
  const before = filesVersion;
  filesVersion = version;
  if (!before || before === version) return;
  forgetGames();
  explorer.forget();
  list.forget();
  report.forget();
  render();
  notices.tellOfChange();
}

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  showError(event.reason);
});
fill(/** @type {HTMLElement} */ (document.querySelector('main')), notices.element, desk, filters.element, list.element, report.element);
document.body.prepend(h('nav', { class: 'skip', 'aria-label': 'Shortcuts' },
  button('Skip to the games', () => (report.element.hidden ? list : report.heading).focus()), button('Skip to the filters', () => filters.focus())));
onPageKey((event) => event.key === 'g' && !event.ctrlKey && list.focus(), new AbortController().signal);
// Behind the report the board is hidden, so its keys are left to the browser.
document.addEventListener('keydown', (event) => report.element.hidden || event.stopPropagation());
offerThemes();
render();
notices.show();
