import { bitsChart } from './bits-chart.js';
import { ChessBoard } from '../boards/chess-board.js';
import { fill, h, plural, say, set } from '../shared/dom.js';
import { MoveList } from '../boards/move-list.js';
import { linkField } from '../shared/widgets.js';

/**
 * @typedef {{fen: string, check: boolean, san?: string, uci?: string, comment?: string}} Step
 * @typedef {{name: string, bytes: number, code: string, bits: number[]}} Size
 * @typedef {{tags: Record<string, string>, result: string, steps: Step[], textBytes: number, codecs: Size[],
 *   games?: string[]}} Report `steps` begins with the start position.
 */

/** A move with its number, as in `12… Nf6`. @param {Step} before @param {Step} step */
function numbered(before, step) {
  const [, turn, , , , number] = before.fen.split(' ');
  return `${number}${turn === 'w' ? '.' : '…'} ${step.san}`;
}

/** @param {Report} report */
function heading({ tags, result, steps }) {
  /** @param {string} tag */
  const known = (tag) => (/^[?.\s-]*$/.test(tags[tag] ?? '') ? '' : tags[tag].replaceAll('.??', ''));
  const title = known('White') || known('Black') ? `${known('White') || 'White'} – ${known('Black') || 'Black'}` : 'A chess game';
  const facts = [known('Event'), known('Date'), plural(steps.length - 1, 'ply', 'plies'), result === '*' ? '' : result];
  return h('div', {}, h('h1', { class: 'status' }, title), h('p', { class: 'quiet' }, facts.filter(Boolean).join(' · ')));
}

/** @param {Node | string} name @param {number} bytes @param {Report} report */
function sizeRow(name, bytes, { steps, textBytes, codecs }) {
  const bar = h('div', { class: 'meter' });
  bar.style.width = `${(100 * bytes) / Math.max(textBytes, ...codecs.map((codec) => codec.bytes))}%`;
  const perPly = steps.length > 1 ? ((8 * bytes) / (steps.length - 1)).toFixed(1) : '–';
  return h('tr', {}, h('th', { scope: 'row' }, name), h('td', { class: 'span' }, bar),
    h('td', {}, bytes.toLocaleString('en')), h('td', {}, perPly));
}

/**
 * A game to step through, with what it costs under each codec.
 * @param {Report} report @param {AbortSignal} signal
 */
export function labReport(report, signal) {
  const { steps } = report;
  const codecs = report.codecs.toSorted((a, b) => a.bytes - b.bytes);
  const names = steps.slice(1).map((step, i) => numbered(steps[i], step));
  const board = new ChessBoard(false);
  const moves = new MoveList(go, () => board.flip(), signal);
  const cost = h('p', { class: 'cost' });
  const comment = h('p', { class: 'comment' });
  const chartTitle = h('h2');
  const chartHolder = h('div');
  let ply = 0;
  let codec = codecs[0];
  /** @type {ReturnType<typeof bitsChart>} */
  let chart;

  /** @param {number} to */
  function go(to) {
    ply = to;
    const { fen, check, uci } = steps[ply];
    board.show({ fen, check, last: uci });
    moves.mark(ply);
    chart.mark(ply);
    say(cost, ply ? `${names[ply - 1]} costs ${codec.bits[ply - 1].toFixed(1)} bits` : 'The start position');
    say(comment, steps[ply].comment ?? '');
    set(comment, { tabindex: steps[ply].comment && 0 });
  }

  /** @param {Size} chosen */
  function choose(chosen) {
    codec = chosen;
    chart = bitsChart(codec.bits, names, steps[0].fen.includes(' w '), go);
    fill(chartHolder, chart.element);
    say(chartTitle, `Bits for each move, under “${codec.name}”`);
    go(ply);
  }

  const rows = codecs.map((each) => sizeRow(
    h('label', {}, h('input', { type: 'radio', name: 'codec', checked: each === codec, onchange: () => choose(each) }), each.name),
    each.bytes, report));
  moves.list(steps.slice(1).map((step) => step.san ?? ''), steps[0].fen);
  choose(codec);
  return h('div', { class: 'stack wide' },
    h('div', { class: 'table lab' },
      h('div', { class: 'stage' }, board.element),
      h('section', { class: 'card panel' }, heading(report), moves.element, h('div', { role: 'status' }, cost, comment))),
    h('div', { class: 'figures' },
      h('section', { class: 'card stack' }, chartTitle, chartHolder,
        h('p', { class: 'quiet legend' }, h('span', { class: 'by-white' }, 'White'), h('span', { class: 'by-black' }, 'Black'),
          'Pick a bar to see its move.')),
      h('section', { class: 'card stack' }, h('h2', {}, 'Size'),
        h('table', { class: 'sizes' },
          h('thead', {}, h('tr', {}, h('th', { colspan: 2 }, 'Codec'), h('th', {}, 'Bytes'), h('th', {}, 'Bits a ply'))),
          h('tbody', {}, ...rows, sizeRow('Moves as text', report.textBytes, report))),
        h('p', { class: 'quiet' }, 'This link holds the moves and the result, without names or comments. The server stores nothing.'),
        linkField('Share link', 'share', `#/lab/${codecs[0].code}`))));
}
