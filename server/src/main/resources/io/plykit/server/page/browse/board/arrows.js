import { commandOf } from '../../boards/annotations.js';
import { FILES } from '../../boards/placement.js';
import { fill, svg } from '../../shared/dom.js';

/** An entry of `[%cal Ge2e4]` or `[%csl Rd5]`: a colour's initial, and one square or two. */
const DRAWING = /([GRYB])((?:[a-h][1-8]){1,2})/g;

/** Arrows and rings over the board: those that a comment asks for, the engine's moves, and one for a move that is being considered. */
export class Arrows {
  #annotations = svg('g');
  #engine = svg('g', { class: 'engine-arrows' });
  #hint = svg('g');
  element = svg('svg', { class: 'arrows', viewBox: '0 0 8 8', 'aria-hidden': 'true' }, this.#annotations, this.#engine, this.#hint);

  /** @param {boolean} flipped */
  set flipped(flipped) {
    this.element.classList.toggle('flipped', flipped);
  }

  /** @param {string | undefined} comment */
  annotate(comment) {
    const entries = `${commandOf(comment, 'csl')} ${commandOf(comment, 'cal')}`.matchAll(DRAWING);
    fill(this.#annotations, ...[...entries].map(([, color, squares]) => drawing(squares, color)));
    this.hint(undefined);
  }

  /** @param {string[]} moves in UCI, the best first */
  recommend(moves) {
    fill(this.#engine, ...moves.map((uci, rank) => drawing(uci.slice(0, 4), rank ? 'second-best' : 'best')).reverse());
  }

  /** @param {string | undefined} uci */
  hint(uci) {
    fill(this.#hint, uci && /^([a-h][1-8]){2}/.test(uci) ? drawing(uci.slice(0, 4), 'hint') : null);
  }
}

/** @param {string} square */
function centerOf(square) {
  return { x: FILES.indexOf(square[0]) + 0.5, y: 8.5 - Number(square[1]) };
}

/** @param {string} squares @param {string} color */
function drawing(squares, color) {
  const [from, to] = [centerOf(squares), centerOf(squares.slice(-2))];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (!length) return svg('circle', { 'data-color': color, cx: from.x, cy: from.y, r: 0.45 });
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = length - 0.45;
  return svg('path', {
    'data-color': color,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
    d: `M0.2 -0.08H${neck}V-0.26L${length} 0L${neck} 0.26V0.08H0.2z`,
  });
}
