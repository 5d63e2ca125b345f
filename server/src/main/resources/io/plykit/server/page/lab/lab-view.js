import { api, ApiError } from '../shared/api.js';
import { fill, h, set } from '../shared/dom.js';
import { labReport } from './lab-report.js';
import { button, clearError } from '../shared/widgets.js';

/** @typedef {import('./lab-report.js').Report} Report */

const LARGEST_REQUEST = 64 * 1024;
const EXAMPLE = `[Event "Paris Opera"]
[Date "1858.??.??"]
[White "Paul Morphy"]
[Black "Duke of Brunswick and Count Isouard"]
[Result "1-0"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7
16. Qb8+ {The queen is given up to clear the d-file.} Nxb8 17. Rd8# 1-0`;

/** As many whole games from the start of a file as one request holds. @param {Blob} file */
async function firstGames(file) {
  if (file.size <= LARGEST_REQUEST) return file;
  // This decoding has one character a byte, so an index is an offset.
  const text = new TextDecoder('latin1').decode(await file.slice(0, LARGEST_REQUEST).arrayBuffer());
  const end = text.lastIndexOf('[Event ');
  if (end <= text.indexOf('[Event ')) throw new Error('The lab takes PGN text, with a first game of at most 64 KiB.');
  return file.slice(0, end);
}

/** The route may hold a game's code. @type {import('../main.js').View} */
export async function labView(main, signal, code = '') {
  document.title = 'Chess lab · plykit';
  const text = h('textarea', { name: 'pgn', rows: 9, spellcheck: 'false', required: true, placeholder: '1. e4 e5 2. Nf3 Nc6 …' });
  /** @type {HTMLInputElement} */
  const chooser = h('input', { type: 'file', accept: '.pgn,.txt', hidden: true, onchange: () => open(chooser.files?.[0]) });
  const toolbar = h('div', { class: 'toolbar', hidden: true });
  const result = h('div');
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return open(new Blob([text.value]));
  };
  const entry = h('div', { class: 'entry' },
    h('div', { class: 'intro' },
      h('h1', {}, 'How small is a chess game?'),
      h('p', {}, 'See what each move costs in bits, and share the whole game as a short link.')),
    h('form', { class: 'card stack', onsubmit },
      h('label', { class: 'field' }, h('span', {}, 'Paste a PGN, or drop a file on this page'), text),
      h('div', { class: 'actions' },
        h('button', { class: 'primary' }, 'Measure it'),
        button('Choose a file', () => chooser.click()),
        button('Try an example', () => open(new Blob([(text.value = EXAMPLE)]))), chooser)));
  let shown = new AbortController();

  function leaveReport() {
    shown.abort();
    shown = new AbortController();
    history.replaceState(null, '', '#/lab');
    fill(result);
    entry.hidden = false;
    toolbar.hidden = true;
  }

  /** @param {Report | Error} report @param {import('../shared/dom.js').Child[]} tools */
  function show(report, ...tools) {
    leaveReport();
    clearError();
    fill(result, report instanceof Error
      ? h('p', { class: 'notice', role: 'alert' }, report.message)
      : labReport(report, AbortSignal.any([signal, shown.signal])));
    fill(toolbar, button('Another game', () => {
      leaveReport();
      text.focus();
    }), ...tools);
    entry.hidden = true;
    toolbar.hidden = false;
  }

  /** @param {Blob | undefined} file */
  async function open(file, number = 1) {
    if (!file) return;
    const body = await firstGames(file);
    chooser.value = '';
    /** @type {Report | ApiError} */
    const report = await api(`lab/pgn?game=${number}`, { body, signal }).catch((error) => {
      // One bad game does not shut the visitor out of the file's others.
      if (error instanceof ApiError && (error.facts.games?.length ?? 0) > 1) return error;
      throw error;
    });
    const { games = [] } = report instanceof ApiError ? report.facts : report;
    /** @type {HTMLSelectElement} */
    const picker = h('select', { 'aria-label': 'Game', onchange: () => open(file, picker.selectedIndex + 1) },
      ...games.map((title, i) => h('option', { selected: i + 1 === number }, `${i + 1}. ${title}`)));
    const picking = document.activeElement instanceof HTMLSelectElement;
    show(report, games.length > 1 && picker,
      body !== file && h('small', {}, 'These are the games in the file’s first 64 KiB.'));
    (picking ? picker : main).focus({ preventScroll: true });
  }

  addEventListener('dragover', (event) => {
    event.preventDefault();
    set(entry, { 'data-dropping': true });
  }, { signal });
  addEventListener('dragleave', () => set(entry, { 'data-dropping': false }), { signal });
  addEventListener('drop', (event) => {
    event.preventDefault();
    set(entry, { 'data-dropping': false });
    open(event.dataTransfer?.files[0] ?? new Blob([event.dataTransfer?.getData('text') ?? '']));
  }, { signal });

  if (code) {
    show(await api('lab/code', { body: { code }, signal }));
    history.replaceState(null, '', `#/lab/${code}`);
  }
  fill(main, entry, toolbar, result);
}
