/** @typedef {Map<string, string>} Placement The FEN letter on each occupied square, such as `e1` → `K`. */

export const FILES = 'abcdefgh';

/** @param {string} fen @returns {Placement} */
export function placementOf(fen) {
  const cells = fen.split(' ')[0].replace(/\d/g, (gap) => ' '.repeat(Number(gap))).replaceAll('/', '');
  return new Map([...cells].flatMap((letter, i) => (letter === ' ' ? [] : [[FILES[i % 8] + (8 - (i >> 3)), letter]])));
}

/**
 * Where the king and the rook go, if a legal move castles. UCI writes castling as the king's step of two files, and in
 * Chess960 as the king taking its own rook.
 * @param {Placement} placement @param {string} move
 */
export function castlingOf(placement, move) {
  const [from, to, rank] = [move.slice(0, 2), move.slice(2, 4), move[1]];
  const king = placement.get(from);
  if (king !== 'K' && king !== 'k') return undefined;
  const files = FILES.indexOf(to[0]) - FILES.indexOf(from[0]);
  const ontoOwnRook = placement.get(to) === (king === 'K' ? 'R' : 'r');
  if (!ontoOwnRook && Math.abs(files) !== 2) return undefined;
  const [corner, kingFile, rookFile] = files > 0 ? 'hgf' : 'acd';
  return { rookFrom: ontoOwnRook ? to : corner + rank, kingTo: kingFile + rank, rookTo: rookFile + rank };
}

/**
 * The placement after a legal move, to show before the server has answered.
 * @param {Placement} placement @param {string} move in UCI
 */
export function placementAfter(placement, move) {
  const [from, to, promotion] = [move.slice(0, 2), move.slice(2, 4), move.slice(4)];
  const after = new Map(placement);
  const letter = placement.get(from);
  if (!letter) return after;
  const ofMoversColor = (/** @type {string} */ role) => (letter < 'a' ? role.toUpperCase() : role);
  after.delete(from);
  const castling = castlingOf(placement, move);
  if (castling) {
    after.delete(castling.rookFrom);
    return after.set(castling.kingTo, letter).set(castling.rookTo, ofMoversColor('r'));
  }
  const enPassant = letter === ofMoversColor('p') && from[0] !== to[0] && !placement.has(to);
  if (enPassant) after.delete(to[0] + from[1]);
  return after.set(to, promotion ? ofMoversColor(promotion) : letter);
}
