import { numberLabel, proseOf, withGlyphs } from '../../boards/annotations.js';
import { ChessBoard } from '../../boards/chess-board.js';
import { MoveTree } from '../../boards/move-tree.js';
import { onPageKey } from '../../boards/stepper.js';
import { apiUntilAnswered } from '../../shared/api.js';
import { fill, h, set, setText } from '../../shared/dom.js';
import { clearError, showError } from '../../shared/widgets.js';
import { Arrows } from './arrows.js';
import { evaluationOf } from './evaluation-chart.js';
import { JudgementBadge, judgementOf } from './judgement.js';
import { stepsAfter } from './lines.js';

/** @typedef {import('./lines.js').Step} Step */
/** @typedef {import('./study.js').Study} Study */
/** @typedef {import('../../boards/move-tree.js').TreeNode} TreeNode */

/** A board on which any legal move can be played, and the list of its moves. What the visitor does goes to the address. */
export class AnalysisBoard {
  #address;
  #board = new ChessBoard(false, (uci) => this.#playIf((move) => move.uci === uci));
  #arrows = new Arrows();
  #badge = new JudgementBadge();
  #spoken = h('p', { class: 'visually-hidden', role: 'status' });
  /** @type {Study | undefined} */
  #study;
  /** @type {MoveTree | undefined} */
  #tree;
  /** @type {TreeNode | undefined} */
  #node;
  /** @type {Promise<Step[]>} */
  #legalMoves = Promise.resolve([]);
  /** @type {number | undefined} */
  #noveltyPly;
  #whileTreeIsShown = new AbortController();
  #whileNodeIsShown = new AbortController();

  moveList = h('div', { class: 'line' });
  /** After a move with the pointer this takes the focus from the square, so that the arrow keys step through the moves. */
  element = h('div', { class: 'surface', tabindex: -1, onpointerup: () => this.#takeFocus() },
    this.#board.element, this.#arrows.element, this.#badge.element, this.#spoken);

  /** @param {import('../address.js').Address} address */
  constructor(address) {
    this.#address = address;
    onPageKey((event) => event.key === 'f' && !event.ctrlKey && this.flip(), new AbortController().signal);
  }

  flip() {
    this.#address.amend({ flip: this.#address.view.flip ? '' : '1' });
  }

  /** @param {Study} study @param {boolean} flipped */
  show(study, flipped) {
    if (flipped !== this.#board.flipped) this.#board.flip();
    this.#arrows.flipped = flipped;
    const tree = this.#tree && study.steps === this.#study?.steps ? this.#tree : this.#newTree(study.steps);
    this.#study = study;
    const node = study.path.reduce((parent, choice) => parent.children[choice], tree.mainLine[0]);
    this.#badge.show(node.step, flipped);
    if (node === this.#node) return;
    this.#node = node;
    tree.go(node);
    this.#showPosition(node);
  }

  /** Plays a move in the position that is shown. @param {string} san */
  play(san) {
    return this.#playIf((move) => move.san === san);
  }

  /** Draws an arrow for a move that the visitor is considering, or for none. @param {string} [uci] */
  hint(uci) {
    this.#arrows.hint(uci);
  }

  /** Draws the engine's moves. @param {string[]} moves in UCI, the best first */
  recommend(moves) {
    this.#arrows.recommend(moves);
  }

  /** Marks a move of the main line as the first new one, or none. @param {number | undefined} ply */
  markNovelty(ply) {
    this.#noveltyPly = ply;
    this.#tree?.mainLine.forEach(({ button }, each) => button && set(button, { 'data-novelty': each === ply }));
  }

  #takeFocus() {
    this.element.focus({ preventScroll: true });
  }

  /** @param {Step[]} steps */
  #newTree(steps) {
    this.#whileTreeIsShown.abort();
    this.#whileTreeIsShown = new AbortController();
    const { signal } = this.#whileTreeIsShown;
    this.#tree = new MoveTree(steps, { onGo: (node) => this.#visit(node), onFlip: () => this.flip(), signal });
    markVerdicts(this.#tree.mainLine[0]);
    this.markNovelty(this.#noveltyPly);
    fill(this.moveList, this.#tree.element);
    return this.#tree;
  }

  /** @param {TreeNode} node */
  #visit(node) {
    if (node === this.#node || !this.#study) return;
    const path = [];
    for (let at = node; at.parent; at = at.parent) path.push(at.parent.children.indexOf(at));
    this.#address.amend(this.#study.goTo(path.reverse()));
  }

  /** @param {TreeNode} node */
  async #showPosition({ step, parent }) {
    this.#whileNodeIsShown.abort();
    this.#whileNodeIsShown = new AbortController();
    const { signal } = this.#whileNodeIsShown;
    const scene = { fen: step.fen, last: step.uci, check: step.check };
    this.#board.show(scene);
    this.#arrows.annotate(step.comment);
    const played = parent ? `${numberLabel(parent.step.fen)} ${withGlyphs(step)}` : 'The start';
    setText(this.#spoken, [played, proseOf(step.comment)].filter(Boolean).join('. '));
    this.#legalMoves = legalMovesIn(step.fen, signal);
    const moves = await this.#legalMoves;
    if (!signal.aborted) this.#board.show({ ...scene, legalMoves: moves.map((move) => move.uci ?? '') });
  }

  /** @param {(move: Step) => boolean} isMeant */
  async #playIf(isMeant) {
    const node = this.#node;
    const move = (await this.#legalMoves).find(isMeant);
    if (node !== this.#node || !this.#study) return;
    if (!move) {
      showError('Those games could castle or capture en passant here, but the position on the board does not allow it.');
      return;
    }
    const { steps, path, goTo, add } = this.#study;
    const written = stepsAfter(steps, path).findIndex((step) => step.san === move.san);
    this.#address.visit(written < 0 ? add(move) : goTo([...path, written]));
  }
}

/** Lets the style sheet colour each move that was judged, and write its evaluation beside it. @param {TreeNode} start */
function markVerdicts(start) {
  const nodes = [start];
  for (const { step, button, children } of nodes) {
    const evaluation = step.san?.endsWith('#') ? undefined : evaluationOf(step)?.text;
    if (button) set(button, { 'data-judgement': judgementOf(step)?.kind, 'data-evaluation': evaluation });
    nodes.push(...children);
  }
}

/** @param {string} fen @param {AbortSignal} signal @returns {Promise<Step[]>} */
async function legalMovesIn(fen, signal) {
  let hasFailed = false;
  const { moves } = await apiUntilAnswered(`board/moves?${new URLSearchParams({ fen })}`, { signal }, (error) => {
    hasFailed = true;
    showError(error);
  });
  if (hasFailed) clearError();
  return moves;
}
