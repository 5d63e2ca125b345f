import { nextMoveOf, timeText } from '../../boards/annotations.js';
import { fill, h, set } from '../../shared/dom.js';
import { reportLink } from '../report/report-link.js';
import { known, ratingText } from '../tags.js';

/** @typedef {import('./lines.js').Step} Step */
/** @typedef {import('./study.js').Game} Game */
/** @typedef {'White' | 'Black'} Side */

/** @type {Record<string, Record<Side, string>>} */
const POINTS = { '1-0': { White: '1', Black: '0' }, '0-1': { White: '0', Black: '1' }, '1/2-1/2': { White: '½', Black: '½' } };

/** The players of an open game, above and below the board, each with the clock as it stood. */
export class PlayerBars {
  #address;
  top = h('div', { class: 'player-bar', hidden: true });
  bottom = h('div', { class: 'player-bar', hidden: true });

  /** @param {import('../address.js').Address} address */
  constructor(address) {
    this.#address = address;
  }

  /** @param {Game | undefined} game @param {Step[]} line the steps from the start to the board @param {boolean} flipped */
  show(game, line, flipped) {
    this.top.hidden = this.bottom.hidden = !game;
    if (!game) return;
    this.#draw(this.top, game, flipped ? 'White' : 'Black', line);
    this.#draw(this.bottom, game, flipped ? 'Black' : 'White', line);
  }

  /** The name stays from move to move, so that it keeps the focus. @param {HTMLElement} bar @param {Game} game @param {Side} side @param {Step[]} line */
  #draw(bar, game, side, line) {
    const player = [game.version, game.source, game.game, side].join();
    if (bar.dataset.player !== player) drawPlayer(set(bar, { 'data-player': player }), game, side, this.#address);
    set(bar, { 'data-to-move': sideToMove(line[line.length - 1]) === side });
    const clock = clockOf(game, side, line);
    bar.querySelector('.time')?.remove();
    if (clock) bar.append(h('span', { class: 'time' }, h('span', { class: 'visually-hidden' }, 'Clock '), clock));
  }
}

/** @param {Step} step @returns {Side} */
function sideToMove(step) {
  return nextMoveOf(step.fen).black ? 'Black' : 'White';
}

/** @param {HTMLElement} bar @param {Game} game @param {Side} side @param {import('../address.js').Address} address */
function drawPlayer(bar, game, side, address) {
  const title = known(game.tags?.[`${side}Title`]);
  set(bar, { 'data-side': side });
  fill(bar,
    h('span', { class: 'points', role: 'img', 'aria-label': `${side} ${POINTS[game.Result]?.[side] ?? ''}` }, POINTS[game.Result]?.[side]),
    title && h('span', { class: 'title' }, title),
    h('bdi', {}, known(game[side]) ? reportLink(address, game[side], {}, game[side]) : side),
    h('span', { class: 'rating' }, ratingText(game[`${side}Elo`])));
}

/** The time after a side's last move that has one, or else the time that it began with. @param {Game} game @param {Side} side @param {Step[]} line */
function clockOf(game, side, line) {
  const last = line.slice(1).findLast((step) => sideToMove(step) !== side && step.clock !== undefined);
  const clock = last?.clock ?? game.startingClock;
  return clock === undefined ? '' : withoutLeadingZeros(timeText(clock));
}

/** `0:03:07` reads as `3:07`. @param {string} clock */
function withoutLeadingZeros(clock) {
  return clock.replace(/^0+:(?=\d+:)/, '').replace(/^0(?=\d)/, '');
}
