import { ApiError, apiUntilAnswered } from '../shared/api.js';
import { fill, h, set } from '../shared/dom.js';
import { button, clearError, select, showError } from '../shared/widgets.js';
import { gamePicker } from './game-picker.js';
import { labEntry } from './lab-entry.js';
import { labReport, shareRoute } from './lab-report.js';
import { PgnFile, UnreadableGame } from './pgn-file.js';

/**
 * The lab keeps its work in the browser's history, so that Back and a reload find it again. An entry holds either the
 * text in the box, or the PGN whose game is shown.
 * @typedef {{draft?: string, bytes?: Uint8Array<ArrayBuffer>, pasted?: boolean, encoding?: string, number?: number,
 *   gamesInFile?: number}} HistoryState
 */

/** Of a larger PGN, the history keeps only the game that is shown, and the number of games in the file. */
const LARGEST_IN_HISTORY = 1 << 20;

/** @type {[string, string][]} */
const ENCODINGS = [
  ['', 'Read it as…'], ['windows-1252', 'Windows-1252 (Western)'], ['windows-1250', 'Windows-1250 (Central European)'],
  ['windows-1251', 'Windows-1251 (Cyrillic)'], ['utf-16le', 'UTF-16'], ['utf-16be', 'UTF-16, big-endian'], ['utf-8', 'UTF-8'],
];

const NOT_UTF_8 = 'Some names or comments are not UTF-8, and show as �.';
const READ_AS = 'If names look wrong, try another encoding.';

/**
 * A share link's route is `#/lab/c/CODE/CHECK`. The `c` says that a check must follow, so a link that is cut anywhere
 * is refused. `#/lab/CODE` opens a bare code.
 * @type {import('../main.js').View}
 */
export async function labView(main, signal, ...parts) {
  document.title = 'Chess lab · plykit';
  const entry = labEntry(openNew, signal);
  const toolbar = h('div', { class: 'toolbar', hidden: true });
  const result = h('div', { class: 'stack' });
  const loading = h('p', { class: 'loading', role: 'status', hidden: true }, 'Reading the games…', h('progress'));
  /** Aborts when another game is asked for, so that a late answer cannot replace a newer one. */
  let current = new AbortController();

  function beginRequest() {
    current.abort();
    current = new AbortController();
    clearError();
    loading.hidden = true;
    return AbortSignal.any([signal, current.signal]);
  }

  function showEntry() {
    beginRequest();
    fill(result);
    entry.element.hidden = false;
    toolbar.hidden = true;
  }

  /** @param {...import('../shared/dom.js').Child} tools */
  function showToolbar(...tools) {
    fill(toolbar, button('Another game', () => {
      history.pushState({ draft: entry.box.value }, '', '#/lab');
      showEntry();
      entry.box.focus();
    }), ...tools);
    toolbar.hidden = false;
  }

  /** @param {PgnFile} file */
  function openNew(file) {
    if (toolbar.hidden) history.replaceState({ draft: entry.box.value }, '', '#/lab');
    showEntry();
    return open(file, 1, () => history.pushState(null, '', '#/lab'));
  }

  /**
   * The first look at a file, which also finds its games.
   * @param {PgnFile} file @param {number} number @param {() => void} [onOpened]
   */
  async function open(file, number, onOpened) {
    const own = beginRequest();
    loading.hidden = false;
    const outcome = await file.report(number, own).catch((/** @type {Error} */ error) => error);
    if (own.aborted) return;
    loading.hidden = true;
    // One bad game does not shut the visitor out of the file's others.
    if (outcome instanceof Error && file.titles.length < 2) return refuse(file, outcome);
    onOpened?.();
    showToolbar(file.gamesInFile > file.titles.length && lostListNotice(file), file.titles.length > 1 && gamePicker(file, number, (picked) => pick(file, picked)));
    main.focus({ preventScroll: true });
    show(file, number, outcome, own);
  }

  /** @param {PgnFile} file */
  function lostListNotice(file) {
    return h('p', { class: 'notice' },
      h('span', {}, `Only this game was kept of the file’s ${file.gamesInFile.toLocaleString('en')}, since the file is large.`),
      button('Choose the file again', entry.chooseFile));
  }

  /** @param {PgnFile} file @param {Error} error */
  function refuse(file, error) {
    if (error instanceof ApiError && error.facts.wrongEncoding && !file.titles.length) {
      fill(result, encodingNotice('This file is in UTF-16, not UTF-8.', file, 1));
      return;
    }
    if (file.original) fill(result, encodingNotice('It cannot be read in this encoding.', file, 1));
    showError(error);
    if (error instanceof UnreadableGame) entry.pointAt(error);
  }

  /** The last game goes at once, so the list never names one game above another's figures. @param {PgnFile} file @param {number} number */
  async function pick(file, number) {
    const own = beginRequest();
    remember(file, number, '#/lab');
    entry.element.hidden = true;
    fill(result, h('p', { class: 'quiet', role: 'status' }, 'Measuring…'));
    const outcome = await file.report(number, own).catch((/** @type {Error} */ error) => error);
    if (!own.aborted) show(file, number, outcome, own);
  }

  /** @param {PgnFile} file @param {number} number @param {import('./lab-report.js').Report | Error} outcome @param {AbortSignal} own */
  function show(file, number, outcome, own) {
    remember(file, number, outcome instanceof Error ? '#/lab' : shareRoute(outcome));
    entry.element.hidden = !(outcome instanceof UnreadableGame);
    if (outcome instanceof Error) {
      fill(result, file.original && encodingNotice(READ_AS, file, number), h('p', { class: 'notice', role: 'alert' }, h('span', {}, outcome.message),
        outcome instanceof ApiError && outcome.temporary && button('Try again', () => pick(file, number))));
      if (outcome instanceof UnreadableGame) entry.pointAt(outcome);
    } else {
      fill(result,
        (file.original || outcome.wrongEncoding) && encodingNotice(file.original ? READ_AS : NOT_UTF_8, file, number),
        labReport(outcome, own));
    }
  }

  /** @param {string} text @param {PgnFile} file @param {number} number */
  function encodingNotice(text, file, number) {
    const choice = set(select('encoding', ENCODINGS, file.original?.encoding), { 'aria-label': 'The file’s encoding' });
    choice.addEventListener('change', () => choice.value && open(file.convertedFrom(choice.value), number));
    return h('p', { class: 'notice encoding', role: 'alert' }, h('span', {}, text), choice);
  }

  /** @param {PgnFile} file @param {number} number @param {string} route */
  function remember(file, number, route) {
    const { bytes, pasted } = file.original?.file ?? file;
    /** @type {HistoryState} */
    const state = bytes.length <= LARGEST_IN_HISTORY
      ? { bytes, pasted, encoding: file.original?.encoding, number }
      : { bytes: file.bytesOfGame(number) };
    history.replaceState({ ...state, gamesInFile: file.gamesInFile }, '', route);
  }

  /** @type {HistoryState} */
  const { draft = '', bytes, pasted = false, encoding, number = 1, gamesInFile } = history.state ?? {};
  entry.box.value = bytes && pasted ? new TextDecoder().decode(bytes) : draft;
  if (!bytes && parts[0]) {
    const body = parts[0] === 'c' ? { code: parts[1] ?? '', check: parts[2] ?? '' } : { code: parts[0] };
    const report = await apiUntilAnswered('lab/code', { body, signal }, ({ message }) => showError(message));
    history.replaceState(null, '', shareRoute(report));
    fill(result, labReport(report, beginRequest()));
    entry.element.hidden = true;
    showToolbar();
  }
  fill(main, loading, toolbar, result, entry.element);
  if (!bytes) return;
  const kept = new PgnFile(bytes, pasted, gamesInFile);
  await open(encoding ? kept.convertedFrom(encoding) : kept, number);
}
