import { nextMoveOf } from '../../boards/annotations.js';
import { onPageKey } from '../../boards/stepper.js';
import { api, ApiError, sleep } from '../../shared/api.js';
import { fill, h, set, setText } from '../../shared/dom.js';
import { button } from '../../shared/widgets.js';
import { evaluationOfScore } from '../board/evaluation-chart.js';
import { EvaluationBar } from './evaluation-bar.js';

/** @typedef {{depth: number, cp?: number, mate?: number, uci: string, san: string[]}} Line */
/** @typedef {{revision: number, done: boolean, lines: Line[], name?: string, ending?: string, failure?: string}} Analysis */

const LINES = 3;

/** Lines that changed more often could not be read. */
const REDRAW_PAUSE_MS = 150;
const RETRY_PAUSE_MS = 700;

/** The engine's switch and its best lines. It asks only while it is on and the tab is in view, so the engine can rest. */
export class EnginePanel {
  bar = new EvaluationBar();
  #board;
  #fen = '';
  #following = new AbortController();
  /** @type {Line[]} */
  #lines = [];
  #switch = h('button', { type: 'button', role: 'switch', class: 'switch', title: 'Engine (E)' }, 'Engine');
  #status = h('span', { class: 'quiet' });
  #message = h('div', { class: 'message', role: 'status' });
  /** The rows stay while their text changes, so that neither the focus nor a click is lost. */
  #rows = Array.from({ length: LINES }, (_, rank) => h('button', {
    type: 'button', hidden: true, onclick: (event) => event.detail > 1 || this.#play(rank),
  }, h('b'), ' ', h('span')));
  #body = h('div', { class: 'engine-lines', hidden: true }, ...this.#rows, this.#message);
  element = h('section', { class: 'engine', 'aria-label': 'Engine' }, h('header', {}, this.#switch, this.#status), this.#body);

  /** @param {import('../address.js').Address} address @param {import('../board/analysis-board.js').AnalysisBoard} board */
  constructor(address, board) {
    this.#board = board;
    const toggle = () => address.amend({ engine: address.view.engine ? '' : '1' });
    set(this.#switch, { onclick: toggle });
    onPageKey((event) => event.key === 'e' && !event.ctrlKey && toggle(), new AbortController().signal);
    document.addEventListener('visibilitychange', () => this.#restart());
  }

  /** @param {string} fen the position to analyse, or nothing to switch the engine off */
  show(fen) {
    set(this.#switch, { 'aria-checked': String(Boolean(fen)) });
    if (fen === this.#fen) return;
    this.#fen = fen;
    this.#body.hidden = this.bar.element.hidden = !fen;
    this.#restart();
  }

  #restart() {
    this.#following.abort();
    this.#following = new AbortController();
    this.#draw([]);
    fill(this.#message);
    setText(this.#status, '');
    if (this.#fen && !document.hidden) this.#follow(this.#following.signal);
  }

  /** @param {AbortSignal} signal aborts as soon as the board changes */
  async #follow(signal) {
    const query = new URLSearchParams({ fen: this.#fen });
    while (!signal.aborted) {
      /** @type {Analysis | ApiError} */
      const answer = await api(`engine?${query}`, { signal }).catch((error) => error);
      if (signal.aborted) return;
      if (answer instanceof ApiError) {
        this.#explain(answer);
        if (!answer.temporary && answer.status !== 409) return;
        await sleep(RETRY_PAUSE_MS);
      } else {
        this.#report(answer);
        if (answer.done) return;
        query.set('after', String(answer.revision));
        await sleep(REDRAW_PAUSE_MS);
      }
    }
  }

  /** @param {ApiError} error */
  #explain({ status, message }) {
    this.#draw([]);
    setText(this.#status, '');
    if (status === 404) {
      this.bar.element.hidden = true;
      fill(this.#message, 'Install a UCI engine such as Stockfish, and start plykit with its path: ',
        h('code', {}, 'plykit browse FILE --engine PATH'));
    } else if (this.#message.firstChild?.textContent !== message) {
      fill(this.#message, message, status === 409 && button('Use it here', () => this.#restart()));
    }
  }

  /** @param {Analysis} analysis */
  #report({ lines, name, ending, failure }) {
    this.#draw(failure ? [] : lines);
    setText(this.#status, [name, lines[0] && `depth ${lines[0].depth}`].filter(Boolean).join(' · '));
    fill(this.#message, failure, failure && button('Try again', () => this.#restart()),
      ending && (ending === 'checkmate' ? 'Checkmate.' : 'Stalemate.'));
    if (ending === 'stalemate') this.bar.show({ text: '½', advantage: 0 });
    if (ending === 'checkmate') this.bar.show({ text: '#', advantage: nextMoveOf(this.#fen).black ? 1 : -1 });
  }

  /** @param {Line[]} lines */
  #draw(lines) {
    this.#lines = lines;
    this.#rows.forEach((row, rank) => {
      const line = lines[rank];
      row.hidden = !line;
      setText(row.children[0], line ? evaluationOfScore(line).text : '');
      setText(row.children[1], line ? numbered(line.san, this.#fen) : '');
    });
    this.#board.recommend(lines.map(({ uci }) => uci));
    this.bar.show(lines[0] && evaluationOfScore(lines[0]));
  }

  /** The row is about to be emptied, so the focus goes to the switch. @param {number} rank */
  #play(rank) {
    this.#switch.focus({ preventScroll: true });
    return this.#board.play(this.#lines[rank].san[0]);
  }
}

/** As in `12… Nf6 13. e5`. @param {string[]} moves @param {string} fen the position before them */
function numbered(moves, fen) {
  const { number, black } = nextMoveOf(fen);
  return moves.map((san, i) => {
    const ply = i + Number(black);
    if (ply % 2 === 0) return `${number + ply / 2}. ${san}`;
    return i === 0 ? `${number}… ${san}` : san;
  }).join(' ');
}
