/**
 * A position, with the move that led to it. A game's first step is its start, and has no move.
 * @typedef {object} Step
 * @property {string} fen
 * @property {boolean} check
 * @property {string} [san]
 * @property {string} [uci]
 * @property {string} [opening] the code and the name, if this very position has them
 * @property {number[]} [glyphs] numeric annotation glyphs
 * @property {string} [comment] as in the PGN, with commands such as `[%clk 0:03:00]`
 * @property {number} [clock] the mover's milliseconds left, as the server reads them from the comment
 * @property {number} [spent] the milliseconds that the comment says the move took
 * @property {number} [cp] White's advantage after the move, in centipawns
 * @property {number} [mate] the moves to mate, negative if Black mates
 * @property {string} [commentBefore] the comment that opens a variation
 * @property {Step[][]} [variations] the lines that could have been played instead of this move
 */

/** The symbol and the meaning of each glyph that chess programs write. @type {Record<number, [string, string]>} */
const GLYPHS = {
  1: ['!', 'good move'], 2: ['?', 'mistake'], 3: ['!!', 'brilliant move'], 4: ['??', 'blunder'],
  5: ['!?', 'interesting move'], 6: ['?!', 'dubious move'], 7: ['□', 'only move'], 8: ['□', 'only move'],
  10: ['=', 'equal'], 11: ['=', 'equal'], 12: ['=', 'equal'], 13: ['∞', 'unclear'],
  14: ['+=', 'White is slightly better'], 15: ['=+', 'Black is slightly better'],
  16: ['±', 'White is better'], 17: ['∓', 'Black is better'], 18: ['+−', 'White is winning'], 19: ['−+', 'Black is winning'],
  22: ['⊙', 'zugzwang'], 23: ['⊙', 'zugzwang'], 32: ['⟳', 'ahead in development'], 33: ['⟳', 'ahead in development'],
  36: ['↑', 'initiative'], 37: ['↑', 'initiative'], 40: ['→', 'attack'], 41: ['→', 'attack'],
  44: ['=∞', 'compensation'], 45: ['=∞', 'compensation'], 132: ['⇆', 'counterplay'], 133: ['⇆', 'counterplay'],
  138: ['⊕', 'time trouble'], 139: ['⊕', 'time trouble'], 140: ['∆', 'with the idea'], 142: ['⌓', 'better is'], 146: ['N', 'novelty'],
};

/** Glyphs up to this one judge the move, and are written against it. Later ones stand apart. */
const LAST_MOVE_GLYPH = 6;

const COMMAND = /\[%(\w+)([^[\]]*)\]/g;

/** The move with its glyphs, as in `Nf6!? ±`. @param {Step} step */
export function withGlyphs({ san, glyphs = [] }) {
  return san + glyphs.map((glyph) => (glyph > LAST_MOVE_GLYPH ? ' ' : '') + (GLYPHS[glyph]?.[0] ?? `$${glyph}`)).join('');
}

/** @param {Step} step */
export function glyphMeanings({ glyphs = [] }) {
  return glyphs.map((glyph) => GLYPHS[glyph]?.[1] ?? `glyph ${glyph}`).join(', ');
}

/** A comment without its commands. */
export function proseOf(comment = '') {
  return comment.replace(COMMAND, '').trim();
}

/** The value of a command such as `cal`, if a comment has it. @param {string | undefined} comment @param {string} name */
export function commandOf(comment, name) {
  return [...(comment ?? '').matchAll(COMMAND)].find((command) => command[1] === name)?.[2].trim();
}

/** A time as in `0:02:59.9`. @param {number} millis */
export function timeText(millis) {
  const hours = Math.floor(millis / 3_600_000);
  return hours + new Date(millis).toISOString().slice(13, 23).replace(/\.?0{1,3}$/, '');
}

/** White's centipawns, or moves to mate, as in `+0.31` or `#-3`. @param {{cp?: number, mate?: number}} score */
export function scoreText({ cp = 0, mate }) {
  return mate === undefined ? (cp > 0 ? '+' : '') + (cp / 100).toFixed(2) : `#${mate}`;
}

/** Whether a step has an evaluation. @param {Step} step */
export function isEvaluated({ cp, mate }) {
  return cp !== undefined || mate !== undefined;
}

/** A step's evaluation and times, in words. @param {Step} step */
export function readingsOf(step) {
  return [
    ...(isEvaluated(step) ? [`Evaluation ${scoreText(step)}`] : []),
    ...(step.clock === undefined ? [] : [`Clock ${timeText(step.clock)}`]),
    ...(step.spent === undefined ? [] : [`Time taken ${timeText(step.spent)}`]),
  ];
}

/** The number and the side of the move to be played. @param {string} fen */
export function nextMoveOf(fen) {
  const [, turn, , , , number] = fen.split(' ');
  return { number: Number(number), black: turn === 'b' };
}

/** A move's number, as in `12.` or `12…`. @param {string} fen the position before it */
export function numberLabel(fen) {
  const { number, black } = nextMoveOf(fen);
  return `${number}${black ? '…' : '.'}`;
}
