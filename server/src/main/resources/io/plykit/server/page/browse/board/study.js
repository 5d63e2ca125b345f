import { api } from '../../shared/api.js';
import { askCollection } from '../collection.js';
import { movetextOf, pathIn, pathText, START, stepsAfter, stepsOn, withLine } from './lines.js';

/** @typedef {import('../address.js').View} View */
/** @typedef {import('./lines.js').Path} Path */
/** @typedef {import('./lines.js').Step} Step */
/**
 * A game of the collection. One that cannot be stepped through has a `reason` and its `text` in place of `steps`.
 * @typedef {import('../search/game-list.js').Row & {version: string, tags?: Record<string, string>, steps?: Step[],
 *   warnings?: string[], reason?: string, text?: string}} Game
 */
/**
 * Some moves, the place among them that the board shows, and how the view changes when the visitor moves on.
 * @typedef {object} Study
 * @property {Step[]} steps the same array for as long as the moves are the same
 * @property {Path} path
 * @property {(path: Path) => View} goTo
 * @property {(step: Step) => View} add plays a move that is not among the steps yet
 */

export const NO_GAME = { source: '', game: '', ply: '', from: '', tried: '' };
export const EMPTY_BOARD = { ...NO_GAME, fen: '', moves: '', at: '', page: '' };

const MOST_REMEMBERED = 20;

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

/** The view in which these moves are the visitor's own, on the board. @param {Step[]} steps @param {Path} [path] */
export function viewOfLine(steps, path) {
  const [{ fen }, moves] = [steps[0], movetextOf(steps.slice(1))];
  remember([fen, moves], steps);
  return { ...EMPTY_BOARD, fen: fen === START ? '' : fen, moves, at: path ? pathText(path) : '' };
}

/** The steps on a path, without what is said of its moves. @param {Step[]} steps @param {Path} path */
export function bareLine(steps, path) {
  return stepsOn(steps, path).map(({ fen, check, san, uci }) => ({ fen, check, san, uci }));
}

/** The visitor's own moves. @param {View} view @param {AbortSignal} signal @returns {Promise<Study>} */
export async function ownStudy(view, signal) {
  const steps = await stepsOf(view.fen || START, view.moves ?? '', signal);
  const path = pathIn(steps, view.at || String(steps.length));
  return {
    steps,
    path,
    goTo: (to) => ({ at: pathText(to), page: '' }),
    add: (step) => viewOfLine(withLine(steps, path, [step]), [...path, stepsAfter(steps, path).length]),
  };
}

/** @param {View} view @param {AbortSignal} signal @returns {Promise<Game>} */
export function openGame(view, signal) {
  const query = new URLSearchParams({ source: view.source || '1', game: view.game ?? '' });
  return recall([String(query)], () => askCollection(`game?${query}`, signal));
}

/**
 * A game's moves, with the one line that the visitor is trying in it.
 * @param {Game} game @param {Step[]} played its steps @param {View} view @param {AbortSignal} signal
 * @returns {Promise<Study>}
 */
export async function gameStudy(game, played, view, signal) {
  const from = pathIn(played, view.from ?? '');
  const tried = view.tried ? (await stepsOf(stepsOn(played, from)[from.length].fen, view.tried, signal)).slice(1) : [];
  const steps = tried.length
    ? await recall([game.source, game.game, from, view.tried], () => withLine(played, from, tried, 'Your moves:'))
    : played;
  const path = pathIn(steps, view.ply ?? '');

  /** @param {Step} step */
  function add(step) {
    // The path leaves the game where the game's own steps no longer have it.
    const fork = pathIn(played, pathText(path));
    const line = [...bareLine(steps, path).slice(fork.length), step];
    const moves = movetextOf(line.slice(1));
    remember([line[0].fen, moves], line);
    const within = path.length > fork.length ? [...path, 0] : [...path, stepsAfter(played, fork).length];
    return { from: pathText(fork), tried: moves, ply: pathText(within) };
  }

  return { steps, path, goTo: (to) => ({ ply: pathText(to) }), add };
}
