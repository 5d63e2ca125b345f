import { h, setText } from '../../shared/dom.js';
import { button } from '../../shared/widgets.js';
import { positionOf } from '../board/lines.js';
import { fieldsGiven } from '../board/study.js';
import { askCollection } from '../collection.js';
import { queryOf } from './filters.js';

/** After a FEN of pieces alone the list has both sides to move, but the board and the explorer need one. */
export class TurnChoice {
  #address;
  #fen = '';
  /** The pieces for which the side has been chosen, by the visitor or by {@link preferSideWithGames}. */
  #settled = '';
  #label = h('span');
  element = h('p', { class: 'turn', hidden: true }, this.#label, button('Other side', () => this.#switch()));

  /** @param {import('../address.js').Address} address */
  constructor(address) {
    this.#address = address;
  }

  /** @param {string} fen on the board */
  show(fen) {
    const { view } = this.#address;
    this.#fen = fen;
    this.element.hidden = fieldsGiven(view) > 1 || Boolean(view.moves || view.game);
    setText(this.#label, `${fen.includes(' b ') ? 'Black' : 'White'} to move`);
  }

  /** Called when no game has the board's position. @param {AbortSignal} signal */
  async preferSideWithGames(signal) {
    if (this.element.hidden || this.#settled === positionOf(this.#fen, 1)) return;
    const query = queryOf(this.#address.view, positionOf(this.#otherFen(), 2));
    const { count } = await askCollection(`games?${query}&limit=0`, signal).catch(() => ({ count: 0 }));
    if (count > 0 && !signal.aborted) this.#switch();
  }

  #otherFen() {
    return this.#fen.replace(/ [wb] /, (turn) => (turn === ' w ' ? ' b ' : ' w '));
  }

  #switch() {
    this.#settled = positionOf(this.#fen, 1);
    this.#address.amend({ fen: this.#otherFen(), given: '1' });
  }
}
