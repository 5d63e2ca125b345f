/** @typedef {import('../../boards/annotations.js').Step} Step */
/**
 * The way from the start to a move: which move was chosen at each ply. 0 goes on along the line, and higher numbers
 * are the variations there, in the order in which they are written.
 * @typedef {number[]} Path
 */
/** A step's place in the line that holds it. @typedef {{line: Step[], index: number}} Place */

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** The pieces, the side to move, castling and en passant. A search compares no more of a FEN. */
export const POSITION_FIELDS = 4;

/** @param {string} fen @param {number} [fields] */
export function positionOf(fen, fields = POSITION_FIELDS) {
  return fen.split(' ').slice(0, fields).join(' ');
}

/** A step, and then each move that could have been played instead of it. @param {Place} place @returns {Place[]} */
function withAlternatives({ line, index }) {
  if (index >= line.length) return [];
  return [{ line, index }, ...(line[index].variations ?? []).flatMap((other) => withAlternatives({ line: other, index: 0 }))];
}

/** @param {Place} place */
function placesAfter({ line, index }) {
  return withAlternatives({ line, index: index + 1 });
}

/** The start, and each place on a path for as long as there is one. @param {Step[]} steps @param {Path} path */
function placesOn(steps, path) {
  const places = [{ line: steps, index: 0 }];
  for (const choice of path) {
    const next = placesAfter(places[places.length - 1])[choice];
    if (!next) break;
    places.push(next);
  }
  return places;
}

/** @param {Step[]} steps @param {Path} path */
function placeAt(steps, path) {
  return /** @type {Place} */ (placesOn(steps, path).at(-1));
}

/** The start, and each step on a path. @param {Step[]} steps @param {Path} path */
export function stepsOn(steps, path) {
  return placesOn(steps, path).map(({ line, index }) => line[index]);
}

/** The moves that are written as played at the end of a path. @param {Step[]} steps @param {Path} path */
export function stepsAfter(steps, path) {
  return placesAfter(placeAt(steps, path)).map(({ line, index }) => line[index]);
}

/**
 * A copy in which some moves follow the end of a path, as the last choice there.
 * @param {Step[]} steps @param {Path} path @param {Step[]} moves @param {string} [label] a comment to go before them
 */
export function withLine(steps, path, moves, label) {
  const copy = structuredClone(steps);
  const { line, index } = placeAt(copy, path);
  if (index + 1 < line.length) {
    (line[index + 1].variations ??= []).push([{ ...moves[0], commentBefore: label }, ...moves.slice(1)]);
  } else {
    line[index].comment = [line[index].comment, label].join(' ');
    line.push(...moves);
  }
  return copy;
}

/** Moves and variations alone, as in `e4 c5 (e5 Nf3) Nf3`. @param {Step[]} moves @returns {string} */
export function movetextOf(moves) {
  return moves.flatMap(({ san, variations = [] }) => [san, ...variations.map((line) => `(${movetextOf(line)})`)]).join(' ');
}

/** A path's length, and then each ply at which it takes a variation: `14`, or `14-9.1-12.2`. @param {Path} path */
export function pathText(path) {
  return [path.length, ...path.flatMap((choice, ply) => (choice ? [`${ply}.${choice}`] : []))].join('-');
}

/** Reads {@link pathText}, as far as these steps go. @param {Step[]} steps @param {string} text @returns {Path} */
export function pathIn(steps, text) {
  const LONGEST = 20_000;
  const [length, ...turns] = text.split('-');
  const choices = new Map(turns.map((turn) => /** @type {[number, number]} */ (turn.split('.').map(Number))));
  const path = Array.from({ length: Math.min(Number(length) || 0, LONGEST) }, (_, ply) => choices.get(ply) ?? 0);
  return path.slice(0, placesOn(steps, path).length - 1);
}

/**
 * The path to the nearest step that passes a test, and of equally near ones the first that is written; or else the start.
 * @param {Step[]} steps @param {(step: Step, ply: number) => boolean} isSought
 * @param {(step: Step, ply: number) => boolean} [mayLeadThere] @returns {Path}
 */
export function pathToStep(steps, isSought, mayLeadThere = () => true) {
  /** @typedef {{place: Place, ply: number, choice: number, parent?: Visit}} Visit */
  /** @type {Visit[]} */
  const visits = [{ place: { line: steps, index: 0 }, ply: 0, choice: 0 }];
  for (const visit of visits) {
    const { place, ply } = visit;
    if (ply > 0 && !mayLeadThere(place.line[place.index], ply)) continue;
    if (isSought(place.line[place.index], ply)) {
      const path = [];
      for (let at = visit; at.parent; at = at.parent) path.push(at.choice);
      return path.reverse();
    }
    visits.push(...placesAfter(place).map((next, choice) => ({ place: next, ply: ply + 1, choice, parent: visit })));
  }
  return [];
}

/** Two variations may begin with the same move, so each is tried. @param {Step[]} steps @param {string[]} moves in SAN */
export function pathOfMoves(steps, moves) {
  return pathToStep(steps, (_, ply) => ply === moves.length, (step, ply) => step.san === moves[ply - 1]);
}

/** The code and name of the last position on a line that has them. @param {Step[]} line */
export function openingOf(line) {
  return line.findLast((step) => step.opening)?.opening ?? '';
}
