import { h } from '../shared/dom.js';
import { glyphMeanings, nextMoveOf, numberLabel, proseOf, withGlyphs } from './annotations.js';
import { markCurrent, moveRow } from './move-list.js';
import { onPageKey, stepper } from './stepper.js';

/** @typedef {import('./annotations.js').Step} Step */
/**
 * A step in its place in the game.
 * @typedef {object} TreeNode
 * @property {Step} step
 * @property {number} ply the moves played since the start
 * @property {boolean} mainLine
 * @property {TreeNode} [parent]
 * @property {TreeNode[]} children the next move of this line, and then the first of each variation on that move
 * @property {HTMLElement} [button]
 */

/** A game with its comments, glyphs and nested variations. The up and down arrows choose among a move's variations. */
export class MoveTree {
  #list = h('ol', { class: 'moves', 'aria-label': 'Moves', tabindex: 0 });
  #onGo;
  #current;

  /**
   * @param {Step[]} steps the start, and then the main line
   * @param {{onGo: (node: TreeNode) => unknown, onFlip: () => unknown, signal: AbortSignal}} options
   */
  constructor(steps, { onGo, onFlip, signal }) {
    this.#onGo = onGo;
    /** @type {TreeNode} */
    const start = { step: steps[0], ply: 0, mainLine: true, children: [] };
    /** The main line's node at each ply. */
    this.mainLine = [start];
    this.#current = start;
    this.#writeMainLine(steps.slice(1));
    this.element = h('div', { class: 'move-list' }, this.#list, stepper({
      first: () => this.go(start),
      previous: () => this.go(this.#current.parent),
      next: () => this.go(this.#current.children[0]),
      last: () => this.go(this.mainLine.at(-1)),
      flip: onFlip,
    }, signal));
    onPageKey((event) => this.#switchVariation(event), signal);
  }

  /** Marks a node, and tells `onGo`. @param {TreeNode | undefined} node */
  go(node) {
    if (!node) return;
    markCurrent(this.#list, this.#current.button, node.button);
    this.#current = node;
    this.#onGo(node);
  }

  /** @param {KeyboardEvent} event */
  #switchVariation(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const choices = this.#current.parent?.children ?? [];
    if (!step || choices.length < 2) return;
    event.preventDefault();
    this.go(choices.at((choices.indexOf(this.#current) + step) % choices.length));
  }

  /** @param {TreeNode} parent @param {Step} step @param {boolean} mainLine @param {string} prefix of the button's text */
  #add(parent, step, mainLine, prefix) {
    const onclick = () => this.go(node);
    const button = h('button', { type: 'button', tabindex: -1, title: glyphMeanings(step) || undefined, onclick },
      prefix + withGlyphs(step));
    /** @type {TreeNode & {button: HTMLElement}} */
    const node = { step, ply: parent.ply + 1, mainLine, parent, children: [], button };
    parent.children.push(node);
    return node;
  }

  /** Moves stand in pairs. What is said of a move interrupts its row. @param {Step[]} steps */
  #writeMainLine(steps) {
    let parent = this.mainLine[0];
    let rowEnded = true;
    this.#annotate(commentElements(parent.step.comment));
    for (const step of steps) {
      const { number, black } = nextMoveOf(parent.step.fen);
      const node = this.#add(parent, step, true, '');
      if (rowEnded || !black) this.#list.append(moveRow(number, black));
      this.#list.lastElementChild?.append(node.button);
      rowEnded = this.#annotate(this.#annotationsOf(step, parent));
      this.mainLine.push(node);
      parent = node;
    }
  }

  /** @param {HTMLElement[]} annotations @returns whether there were any */
  #annotate(annotations) {
    if (annotations.length) this.#list.append(h('li', { class: 'annotation' }, ...annotations));
    return annotations.length > 0;
  }

  /** @param {Step} step @param {TreeNode} parent @returns {HTMLElement[]} */
  #annotationsOf(step, parent) {
    return [...commentElements(step.comment), ...(step.variations ?? []).map((line) => this.#variation(line, parent))];
  }

  /** A variation runs on like text. @param {Step[]} steps @param {TreeNode} parent */
  #variation(steps, parent) {
    const element = h('div', { class: 'variation' }, ...commentElements(steps[0].commentBefore));
    let interrupted = true;
    for (const step of steps) {
      const { fen } = parent.step;
      const node = this.#add(parent, step, false, interrupted || !nextMoveOf(fen).black ? `${numberLabel(fen)} ` : '');
      const annotations = this.#annotationsOf(step, parent);
      element.append(node.button, ...annotations);
      interrupted = annotations.length > 0;
      parent = node;
    }
    return element;
  }
}

/** @param {string | undefined} comment */
function commentElements(comment) {
  const prose = proseOf(comment);
  return prose ? [h('span', { class: 'comment' }, prose)] : [];
}
