import { svg } from '../shared/dom.js';

/** @param {number} x @param {number} y @param {number} r */
const ball = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
/** A ring around the piece's axis. @param {number} y @param {number} width */
const collar = (y, width) => `M${50 - width / 2} ${y}h${width}a3.5 3.5 0 0 1 0 7h${-width}a3.5 3.5 0 0 1 0-7z`;
/** @param {number} width */
const foot = (width) => `M${50 - width / 2} 88v-4a7 7 0 0 1 7-7h${width - 14}a7 7 0 0 1 7 7v4z`;

/**
 * Each piece on a square of 100: its parts from back to front, and lines drawn on them.
 * @type {Record<string, {name: string, parts: string[], lines?: string}>}
 */
const PIECES = {
  p: { name: 'pawn', parts: ['M35 78c6-7 9-15 9-26h12c0 11 3 19 9 26z', ball(50, 34, 12), collar(45, 22), foot(46)] },
  r: {
    name: 'rook',
    parts: ['M33 78l4-38h26l4 38z', 'M28 18h11v8h6v-8h10v8h6v-8h11v16l-8 7H36l-8-7z', collar(70, 34), foot(54)],
  },
  n: {
    name: 'knight',
    parts: [
      'M32 78c0-14 14-17 17-31-4 4-9 5-13 7-3 2-4 7-9 6-6-1-10-6-8-11l13-20c2-3 3-5 6-7l1-11 10 9c20 1 29 24 22 58z',
      foot(54),
    ],
    lines: `${ball(40, 34, 1.2)}M25.5 51l.5-1M56 29c8 6 11 19 9 38`,
  },
  b: {
    name: 'bishop',
    parts: [
      'M35 78c5-4 7-9 8-15h14c1 6 3 11 8 15z',
      'M50 19c11 8 18 18 18 26 0 6-3 10-8 13H40c-5-3-8-7-8-13 0-8 7-18 18-26z',
      ball(50, 15, 5), collar(57, 24), foot(52),
    ],
    lines: 'M56 33l-8 12',
  },
  q: {
    name: 'queen',
    parts: [
      'M32 71L16 33l18 17-2-28 13 24 5-30 5 30 13-24-2 28 18-17-16 38z',
      ball(15, 31, 4.5), ball(31, 20, 4.5), ball(50, 15, 4.5), ball(69, 20, 4.5), ball(85, 31, 4.5),
      collar(70, 38), foot(58),
    ],
  },
  k: {
    name: 'king',
    parts: [
      'M46.5 8h7v7h7v7h-7v12h-7V22h-7v-7h7z',
      'M32 71c-4-9-16-14-16-24 0-8 6-13 14-13 8 0 15 5 20 12 5-7 12-12 20-12 8 0 14 5 14 13 0 10-12 15-16 24z',
      'M50 30c6 0 10 4 10 10 0 8-5 17-6 31h-8c-1-14-6-23-6-31 0-6 4-10 10-10z',
      collar(70, 38), foot(58),
    ],
  },
};

/** @param {string} letter as in a FEN */
const colorOf = (letter) => (letter < 'a' ? 'white' : 'black');

/** @param {string} letter as in a FEN */
export function pieceName(letter) {
  return `${colorOf(letter)} ${PIECES[letter.toLowerCase()].name}`;
}

/** @param {string} letter as in a FEN */
export function piece(letter) {
  const { parts, lines } = PIECES[letter.toLowerCase()];
  return svg('svg', { viewBox: '0 0 100 100', class: `piece ${colorOf(letter)}`, 'aria-hidden': 'true' },
    ...parts.map((d) => svg('path', { d })),
    lines ? svg('path', { d: lines, class: 'lines' }) : null);
}

/** @param {string} side X or O */
export function mark(side) {
  return svg('svg', { viewBox: '0 0 100 100', class: `mark ${side.toLowerCase()}`, 'aria-hidden': 'true' },
    svg('path', { d: side === 'X' ? 'M29 29l42 42M71 29L29 71' : ball(50, 50, 24) }));
}
