import { h, set } from '../../shared/dom.js';

/** A bar beside the board, whose light part is White's share of the chances. */
export class EvaluationBar {
  #white = h('div');
  element = h('div', { class: 'evaluation-bar', role: 'img', hidden: true }, this.#white);

  /** @param {boolean} flipped */
  set flipped(flipped) {
    this.element.classList.toggle('flipped', flipped);
  }

  /** Until a new position has an evaluation the bar is greyed, and keeps its height so as not to jump. @param {{text: string, advantage: number}} [evaluation] */
  show(evaluation) {
    set(this.element, { 'aria-label': `Evaluation: ${evaluation?.text ?? 'none yet'}`, 'data-waiting': !evaluation });
    if (evaluation) this.#white.style.height = `${50 + 50 * evaluation.advantage}%`;
  }
}
