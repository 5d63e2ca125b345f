// boardgame.io at its lightest: in memory, with no undo, and a game that checks nothing and keeps only its last move.
import { createRequire } from 'node:module';

/** @type {typeof import('boardgame.io/dist/types/packages/server.js')} */
const { Server } = createRequire(import.meta.url)('boardgame.io/server');

const server = Server({
  origins: false,
  games: [{
    name: 'marks',
    disableUndo: true,
    setup: () => ({ last: '' }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: { mark: (_, move) => ({ last: move }) },
  }],
});

// Its port goes straight to Node's listen(), and only this form of it keeps the server on loopback.
const { appServer } = await server.run({ port: /** @type {any} */ ({ port: 0, host: '127.0.0.1' }) });
console.error(`http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (appServer.address()).port}`);
