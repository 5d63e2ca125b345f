import { numberLabel, proseOf, readingsOf } from '../boards/annotations.js';
import { ChessBoard } from '../boards/chess-board.js';
import { MoveTree } from '../boards/move-tree.js';
import { fill, h, plural, setText } from '../shared/dom.js';
import { linkField } from '../shared/widgets.js';
import { bitsChart } from './bits-chart.js';

/** @typedef {import('../boards/annotations.js').Step} Step */
/** @typedef {import('../boards/move-tree.js').TreeNode} TreeNode */
/**
 * @typedef {{name: string, bytes: number, code: string, check: string, bits: number[]}} Size
 * @typedef {{tags: Record<string, string>, result: string, steps: Step[], textBytes: number, codecs: Size[],
 *   warnings: string[], wrongEncoding?: boolean}} Report
 */

/** @param {Report} report */
const smallestFirst = (report) => report.codecs.toSorted((a, b) => a.bytes - b.bytes);

/** The address that holds the game. @param {Report} report */
export function shareRoute(report) {
  const [{ code, check }] = smallestFirst(report);
  return `#/lab/c/${code}/${check}`;
}

/** A move with its number, as in `12… Nf6`. @param {TreeNode} node */
function numbered({ parent, step }) {
  return parent ? `${numberLabel(parent.step.fen)} ${step.san}` : 'The start position';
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
  const codecs = smallestFirst(report);
  const board = new ChessBoard(false);
  const moves = new MoveTree(steps, { onGo: show, onFlip: () => board.flip(), signal });
  const cost = h('p', { class: 'cost' });
  const readings = h('p', { class: 'quiet readings' });
  const spokenComment = h('p', { class: 'visually-hidden' });
  const chartTitle = h('h2');
  const chartHolder = h('div');
  let shown = moves.mainLine[0];
  let codec = codecs[0];
  /** @type {ReturnType<typeof bitsChart>} */
  let chart;

  /** @param {TreeNode} node */
  function show(node) {
    shown = node;
    const { step, ply, mainLine } = node;
    board.show({ fen: step.fen, check: step.check, last: step.uci });
    chart.mark(mainLine ? ply : 0);
    if (!mainLine) setText(cost, `${numbered(node)} is in a variation, which no code holds`);
    else setText(cost, numbered(node) + (ply ? ` costs ${codec.bits[ply - 1].toFixed(1)} bits` : ''));
    setText(readings, readingsOf(step).join(' · '));
    setText(spokenComment, proseOf(step.comment));
  }

  /** @param {Size} chosen */
  function choose(chosen) {
    codec = chosen;
    chart = bitsChart(codec.bits, moves.mainLine.slice(1).map(numbered), steps[0].fen.includes(' w '),
      (ply) => moves.go(moves.mainLine[ply]));
    fill(chartHolder, chart.element);
    setText(chartTitle, `Bits for each move, under “${codec.name}”`);
    show(shown);
  }

  const rows = codecs.map((each) => sizeRow(
    h('label', {}, h('input', { type: 'radio', name: 'codec', checked: each === codec, onchange: () => choose(each) }), each.name),
    each.bytes, report));
  choose(codec);
  return h('div', { class: 'stack wide' },
    report.warnings.length > 0 && h('p', { class: 'notice warnings' }, `In this game, ${report.warnings.join('; ')}.`),
    h('div', { class: 'table lab' },
      h('div', { class: 'stage' }, board.element),
      h('section', { class: 'card panel' }, heading(report), moves.element,
        h('div', { role: 'status' }, cost, readings, spokenComment))),
    h('div', { class: 'figures' },
      h('section', { class: 'card stack' }, chartTitle, chartHolder,
        h('p', { class: 'quiet legend' }, h('span', { class: 'by-white' }, 'White'), h('span', { class: 'by-black' }, 'Black'),
          'Pick a bar to see its move.')),
      h('section', { class: 'card stack' }, h('h2', {}, 'Size'),
        h('table', { class: 'sizes' },
          h('thead', {}, h('tr', {}, h('th', { colspan: 2 }, 'Codec'), h('th', {}, 'Bytes'), h('th', {}, 'Bits a ply'))),
          h('tbody', {}, ...rows, sizeRow('Moves as text', report.textBytes, report))),
        h('p', { class: 'quiet' },
          'This link holds the main line and the result, without names, comments or variations. The server stores nothing.'),
        linkField('Share link', 'share', shareRoute(report)))));
}
