import { h, set } from '../../shared/dom.js';
import { NO_GAME } from '../board/study.js';
import { portrait } from '../report/report-link.js';
import { dateText, known, ratingText } from '../tags.js';
import { viewLink } from '../view-link.js';
import { hasPattern } from './filters.js';

/**
 * @typedef {Record<'file' | 'White' | 'Black' | 'WhiteElo' | 'BlackElo' | 'Result' | 'Date' | 'Event', string>
 *   & {source: number, game: number, ply: number | null, line?: string, eco?: string, opening?: string}} Row
 */

/** A game opens where it matched: at a ply, in a variation, or at a comment. @param {Row} row @param {import('../address.js').View} view */
export function viewOfRow({ source, game, ply, line }, view) {
  const opened = { ...NO_GAME, source: source > 1 ? String(source) : '', game: String(game) };
  if (view.comment && !hasPattern(view)) return { ...opened, quote: view.comment };
  // The line may go on past the match, to the move that makes it a variation.
  return line && ply ? { ...opened, line: line.split(' ').slice(0, ply).join(' ') } : { ...opened, ply: ply ? String(ply) : '' };
}

/**
 * Each row is a link to its game, and the figure before each name a link to that player's report.
 * @param {import('../address.js').Address} address @param {Row[]} rows @param {() => unknown} onOpen
 */
export function gameRows(address, rows, onOpen) {
  /** @param {Row} row @param {'White' | 'Black'} side */
  const name = (row, side) =>
    h('span', { class: 'name', 'data-side': side }, h('bdi', {}, known(row[side]) || '?'), ' ', h('small', {}, ratingText(row[`${side}Elo`])));
  /** By keyboard the names are links in the open game, which keeps the list to one stop a row. @param {Row} row @param {'White' | 'Black'} side */
  const figure = (row, side) => set(portrait(address, row[side], { tabindex: -1 }), { 'data-side': side });
  return h('ol', { class: 'rows' }, ...rows.map((row) => h('li', {},
    set(viewLink(address, () => viewOfRow(row, address.view), { class: 'row', 'data-game': row.game },
      name(row, 'White'), name(row, 'Black'),
      h('span', { class: 'result', 'data-result': row.Result }, row.Result.replaceAll('1/2', '½').replace('-', '–')),
      h('span', { class: 'date' }, dateText(row.Date)),
      h('bdi', { class: 'event' }, known(row.Event)),
      h('bdi', { class: 'opened-with', title: row.opening }, [row.eco, row.opening].filter(Boolean).join(' '))),
    { onclick: onOpen }),
    figure(row, 'White'), figure(row, 'Black'))));
}
