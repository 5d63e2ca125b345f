import { nextMoveOf } from '../../boards/annotations.js';
import { ChessBoard } from '../../boards/chess-board.js';
import { MoveList } from '../../boards/move-list.js';
import { piece } from '../../boards/pieces.js';
import { stepper } from '../../boards/stepper.js';
import { h } from '../../shared/dom.js';
import { button } from '../../shared/widgets.js';

/** @typedef {import('../game-state.js').ChessState} ChessState */

/** @type {import('./game-view.js').TableMaker} */
export function chessTable(live, seat, play, signal) {
  const now = () => /** @type {ChessState} */ (live.state);
  const start = nextMoveOf(now().startFen);
  const board = new ChessBoard(seat === 2, play);
  const moves = new MoveList(go, start.number, start.black);
  const earlierNotice = h('p', { class: 'notice', id: 'earlier', hidden: true },
    h('span', {}, 'You are looking at an earlier position.'), button('Back to the game', () => go(Infinity)));
  /** The ply that is being looked at, unless it is the latest. @type {number | undefined} */
  let earlierPly;
  let mayMove = false;

  /** @param {number} ply */
  async function go(ply) {
    const wanted = ply < now().ply ? Math.max(0, ply) : undefined;
    earlierPly = wanted;
    draw();
    if (wanted === undefined) return;
    /** @type {ChessState} */
    const state = await live.request(`?ply=${wanted}`);
    if (wanted === earlierPly) board.show({ fen: state.fen, check: state.check, last: state.moves.at(-1) });
  }

  function draw() {
    const { ply, fen, check, legalMoves, san } = now();
    if (earlierPly !== undefined && earlierPly >= ply) earlierPly = undefined;
    moves.list(san);
    moves.mark(earlierPly ?? ply);
    earlierNotice.hidden = earlierPly === undefined;
    if (earlierPly !== undefined) board.lock();
    else board.show({ fen, check, last: now().moves.at(-1), legalMoves: mayMove ? legalMoves : [], waiting: live.waitingMove });
  }

  async function openInLab() {
    const { code } = await live.request('/code', { slow: true });
    location.hash = `#/lab/${code}`;
  }

  return {
    badge: (side) => piece(side === 1 ? 'K' : 'k'),
    board: board.element,
    notice: earlierNotice,
    record: h('div', { class: 'move-list' }, moves.element, stepper({
      first: () => go(0),
      previous: () => go((earlierPly ?? now().ply) - 1),
      next: () => go((earlierPly ?? now().ply) + 1),
      last: () => go(Infinity),
      flip: () => board.flip(),
    }, signal)),
    exports: [
      h('a', { class: 'button', href: `api/games/${now().id}/pgn`, download: true }, 'Download PGN'),
      button('Open in lab', openInLab),
    ],
    lastMove: () => now().san.at(-1),
    show(myTurn) {
      mayMove = myTurn;
      draw();
    },
  };
}
