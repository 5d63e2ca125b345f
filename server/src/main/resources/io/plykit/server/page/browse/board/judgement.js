import { FILES } from '../../boards/placement.js';
import { fill, svg } from '../../shared/dom.js';

/** @typedef {import('./lines.js').Step} Step */

/** The glyphs that judge a move, by their numbers. @type {Record<number, {sign: string, kind: string}>} */
const JUDGEMENTS = {
  1: { sign: '!', kind: 'good' }, 2: { sign: '?', kind: 'bad' }, 3: { sign: '!!', kind: 'good' },
  4: { sign: '??', kind: 'bad' }, 5: { sign: '!?', kind: 'good' }, 6: { sign: '?!', kind: 'dubious' },
};

/** In squares. */
const BADGE_RADIUS = 0.2;

/** What the annotator thought of a move, if anything. @param {Step} step */
export function judgementOf({ glyphs = [] }) {
  return glyphs.map((glyph) => JUDGEMENTS[glyph]).find(Boolean);
}

/** Shows a move's `!` or `?` at the corner of the square that it went to. */
export class JudgementBadge {
  element = svg('svg', { class: 'judgement', viewBox: '0 0 8 8', 'aria-hidden': 'true' });

  /** @param {Step} step @param {boolean} flipped */
  show(step, flipped) {
    const judgement = judgementOf(step);
    const [, file, rank] = /^..([a-h])([1-8])/.exec(step.uci ?? '') ?? [];
    const [col, row] = flipped ? [7 - FILES.indexOf(file), Number(rank) - 1] : [FILES.indexOf(file), 8 - Number(rank)];
    fill(this.element, judgement && file && svg('g',
      { 'data-judgement': judgement.kind, transform: `translate(${col + 1 - BADGE_RADIUS} ${row + BADGE_RADIUS})` },
      svg('circle', { r: BADGE_RADIUS }),
      // Browsers enlarge type that is set very small, so it is set at a usual size and scaled.
      svg('text', { transform: 'scale(0.016)' }, judgement.sign)));
  }
}
