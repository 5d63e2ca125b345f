import { ChessBoard } from '../boards/chess-board.js';
import { h } from '../shared/dom.js';
import { MoveList } from '../boards/move-list.js';
import { piece } from '../boards/pieces.js';
import { button } from '../shared/widgets.js';

/** @typedef {import('../shared/api.js').ChessState} ChessState */

/** @type {import('./game-view.js').TableMaker} */
export function chessTable(live, seat, play, signal) {
  const board = new ChessBoard(seat === 2, play);
  const moves = new MoveList(review, () => board.flip(), signal);
  const now = () => /** @type {ChessState} */ (live.state);
  const pgn = `api/games/${live.state.id}/pgn`;
  let shownPly = 0;
  let knownPly = -1;
  let mayMove = false;

  /** @param {number} ply */
  async function review(ply) {
    shownPly = ply;
    moves.mark(ply);
    /** @type {ChessState} */
    const state = ply === now().ply ? now() : await live.request(`?ply=${ply}`);
    if (ply !== shownPly) return;
    const legalMoves = mayMove && ply === now().ply ? state.legalMoves : [];
    board.show({ fen: state.fen, check: state.check, last: state.moves.at(-1), legalMoves, over: now().status !== 'PLAYING' });
  }

  async function openInLab() {
    const { code } = await live.request('/code');
    location.hash = `#/lab/${code}`;
  }

  return {
    sides: ['White', 'Black'],
    badge: (side) => piece(side === 1 ? 'K' : 'k'),
    board: board.element,
    record: moves.element,
    actions: [h('a', { class: 'button', href: pgn, download: true }, 'Download PGN'), button('Open in lab', openInLab)],
    lastMove: () => now().san.at(-1),
    show(myTurn) {
      mayMove = myTurn;
      moves.list(now().san);
      const ply = now().ply === knownPly ? shownPly : now().ply;
      knownPly = now().ply;
      review(ply);
    },
  };
}
