// Speaks boardgame.io's protocol over WebSockets. Its own client would also run the game, and take CPU from the server.
import { fileURLToPath } from 'node:url';
import { io } from 'socket.io-client';
import { launch } from './measure.js';

/** @returns {Promise<import('./measure.js').Server>} */
export async function startBoardgameIo() {
  const script = fileURLToPath(new URL('boardgame-io-server.js', import.meta.url));
  const { origin, stop } = await launch(process.execPath, [script], { NODE_ENV: 'production' });

  /** @param {string} path @param {object} body @returns {Promise<any>} */
  async function lobby(path, body) {
    const headers = { 'content-type': 'application/json' };
    return (await fetch(`${origin}/games/marks/${path}`, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  }

  /** @param {string} matchID @param {string} playerID @param {(ply: number) => void} heard */
  async function sit(matchID, playerID, heard) {
    const { playerCredentials: credentials } = await lobby(`${matchID}/join`, { playerID, playerName: playerID });
    const socket = io(`${origin}/marks`, { transports: ['websocket'], forceNew: true });
    socket.on('update', (_, state) => heard(state._stateID));
    await new Promise((resolve) => socket.once('sync', resolve).emit('sync', matchID, playerID, credentials, 2));
    return { socket, playerID, credentials };
  }

  return {
    stop,
    async open(heard) {
      const { matchID } = await lobby('create', { numPlayers: 2 });
      const seats = [await sit(matchID, '0', heard), await sit(matchID, '1', heard)];
      return {
        play(ply) {
          const { socket, playerID, credentials } = seats[ply % 2];
          const payload = { type: 'mark', args: [`0,${ply}`], playerID, credentials };
          socket.emit('update', { type: 'MAKE_MOVE', payload }, ply, matchID, playerID);
        },
        async close() {
          seats.forEach(({ socket }) => socket.close());
        },
      };
    },
  };
}
