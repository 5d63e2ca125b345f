import { api } from '../../shared/api.js';
import { folded } from '../../shared/text.js';
import { askCollection } from '../collection.js';
import { movetextOf, pathIn, pathOfMoves, pathText, pathToStep, POSITION_FIELDS, START, stepsAfter, stepsOn, withLine } from './lines.js';

/** @typedef {import('../address.js').View} View */
/** @typedef {import('./lines.js').Path} Path */
/** @typedef {import('./lines.js').Step} Step */
/**
 * A game of the collection. One that cannot be stepped through has a `reason` and its `text` in place of `steps`.
 * @typedef {import('../search/game-rows.js').Row & {version: string, tags?: Record<string, string>, steps?: Step[],
 *   startingClock?: number, warnings?: string[], wrongEncoding?: boolean, reason?: string, text?: string}} Game
 */
/**
 * Some moves, the place among them that the board shows, and how the view changes when the visitor moves on.
 * @typedef {object} Study
 * @property {Step[]} steps the same array for as long as the moves are the same
 * @property {Path} path
 * @property {(path: Path) => View} goTo
 * @property {(step: Step) => View} add plays a move that is not among the steps yet
 */

/** The board is in view, without a game on it. */
export const NO_GAME = { report: '', source: '', game: '', ply: '', line: '', quote: '', from: '', tried: '' };
export const EMPTY_BOARD = { ...NO_GAME, fen: '', given: '', moves: '', at: '', page: '' };

const MOST_REMEMBERED = 60;

/** The steps of recent lines and games, oldest first. @type {Map<string, any>} */
const remembered = new Map();

/** @template T @param {unknown[]} key @param {T} value */
function remember(key, value) {
  remembered.set(JSON.stringify(key), value);
  if (remembered.size > MOST_REMEMBERED) remembered.delete([...remembered.keys()][0]);
  return value;
}

/** @template T @param {unknown[]} key @param {() => T | Promise<T>} make @returns {Promise<T>} */
async function recall(key, make) {
  const value = remembered.get(JSON.stringify(key)) ?? (await make());
  remembered.delete(JSON.stringify(key));
  return remember(key, value);
}

/** Forgets the games, after the files have changed. */
export function forgetGames() {
  remembered.clear();
}

/** @param {string} text a FEN or a PGN @param {AbortSignal} [signal] @returns {Promise<Step[]>} */
export async function readSteps(text, signal) {
  return (await api('board/read', { body: { text }, signal })).steps;
}

/** @param {string} fen @param {string} moves @param {AbortSignal} signal @returns {Promise<Step[]>} */
function stepsOf(fen, moves, signal) {
  if (fen === START && !moves) return recall([fen, moves], () => [{ fen, check: false }]);
  return recall([fen, moves], () => readSteps(moves ? `[FEN "${fen}"]\n\n${moves} *` : fen, signal));
}

/** How many of a position's fields some text gives, if it is a FEN. @param {string} text */
export function fieldsIn(text) {
  return /^\s*\w+\/\w+\/\w+\//.test(text) ? Math.min(text.trim().split(/[\s_]+/).length, POSITION_FIELDS) : POSITION_FIELDS;
}

/** A search does not compare the fields that were filled in for the board's sake. @param {View} view */
export function fieldsGiven(view) {
  return Math.min(Number(view.given) || POSITION_FIELDS, fieldsIn(view.fen ?? ''));
}

/**
 * The view in which these moves are the visitor's own, on the board.
 * @param {Step[]} steps @param {{path?: Path, given?: number}} [options]
 */
export function viewOfLine(steps, { path, given = POSITION_FIELDS } = {}) {
  const [{ fen }, moves] = [steps[0], movetextOf(steps.slice(1))];
  remember([fen, moves], steps);
  const start = fen === START ? {} : { fen, given: given < POSITION_FIELDS ? String(given) : '' };
  return { ...EMPTY_BOARD, ...start, moves, at: path ? pathText(path) : '' };
}

/** The steps on a path, without what is said of its moves. @param {Step[]} steps @param {Path} path */
export function bareLine(steps, path) {
  return stepsOn(steps, path).map(({ fen, check, san, uci, opening }) => ({ fen, check, san, uci, opening }));
}

/** The path that a move will have once it is added at the end of this one. @param {Step[]} steps @param {Path} path */
function pathToNew(steps, path) {
  return [...path, stepsAfter(steps, path).length];
}

/** The visitor's own moves. @param {View} view @param {AbortSignal} signal @returns {Promise<Study>} */
export async function ownStudy(view, signal) {
  const fen = view.fen || START;
  const start = view.moves && fieldsIn(fen) < POSITION_FIELDS ? (await stepsOf(fen, '', signal))[0].fen : fen;
  const steps = await stepsOf(start, view.moves ?? '', signal);
  const path = pathIn(steps, view.at || String(steps.length));
  return {
    steps,
    path,
    goTo: (to) => ({ at: pathText(to), page: '' }),
    add: (step) => viewOfLine(withLine(steps, path, [step]), { path: pathToNew(steps, path), given: fieldsGiven(view) }),
  };
}

/** @param {View} view @param {AbortSignal} signal @returns {Promise<Game>} */
export function openGame(view, signal) {
  const query = new URLSearchParams({ source: view.source || '1', game: view.game ?? '' });
  return recall([String(query)], () => askCollection(`game?${query}`, signal));
}

/** A line that the visitor tried in a game: its moves, after the position at `from`, lead to `end`. @typedef {{from: Path, line: Step[], end: Path}} Try */

/**
 * Adds the visitor's lines to a game one by one, so that one may branch off an earlier one.
 * @param {Step[]} played @param {View} view @param {AbortSignal} signal
 */
async function withTries(played, view, signal) {
  const starts = (view.from ?? '').split(';');
  let steps = played;
  /** @type {Try[]} */
  const tries = [];
  for (const [i, moves] of (view.tried ? view.tried.split(';') : []).entries()) {
    const from = pathIn(steps, starts[i] ?? '');
    const line = await stepsOf(stepsOn(steps, from)[from.length].fen, moves, signal);
    if (line.length < 2) continue;
    tries.push({ from, line, end: [...pathToNew(steps, from), ...line.slice(2).map(() => 0)] });
    const leavesGame = !tries.slice(0, -1).some((other) => isWithin(from, other));
    steps = withLine(steps, from, line.slice(1), leavesGame ? 'Your moves:' : undefined);
  }
  return { steps, tries };
}

/** @param {Path} path @param {Try} tried */
function isWithin(path, { from, end }) {
  return end.slice(0, from.length + 1).every((choice, ply) => path[ply] === choice);
}

/** @param {Path} path @returns {View} */
function atPath(path) {
  return { ply: pathText(path), line: '', quote: '' };
}

/** A game opens at its match, and then follows the visitor. @param {Step[]} steps @param {View} view */
function pathToShow(steps, { ply, line, quote }) {
  if (ply) return pathIn(steps, ply);
  if (line) return pathOfMoves(steps, line.split(' '));
  return quote ? pathToStep(steps, (step) => [step.comment, step.commentBefore].some((text) => folded(text ?? '').includes(folded(quote)))) : [];
}

/**
 * A game's moves, with the lines that the visitor has tried in it.
 * @param {Game} game @param {Step[]} played its steps @param {View} view @param {AbortSignal} signal
 * @returns {Promise<Study>}
 */
export async function gameStudy(game, played, view, signal) {
  const { steps, tries } = view.tried
    ? await recall([game.source, game.game, view.from, view.tried], () => withTries(played, view, signal))
    : { steps: played, tries: [] };
  const path = pathToShow(steps, view);

  /** @param {Step} step */
  function add(step) {
    const continued = tries.find(({ end }) => pathText(end) === pathText(path));
    const line = [...(continued?.line ?? bareLine(steps, path).slice(-1)), step];
    remember([line[0].fen, movetextOf(line.slice(1))], line);
    const all = continued ? tries.map((each) => (each === continued ? { ...each, line } : each)) : [...tries, { from: path, line }];
    return {
      from: all.map((each) => pathText(each.from)).join(';'),
      tried: all.map((each) => movetextOf(each.line.slice(1))).join(';'),
      ...atPath(pathToNew(steps, path)),
    };
  }

  return { steps, path, goTo: atPath, add };
}
