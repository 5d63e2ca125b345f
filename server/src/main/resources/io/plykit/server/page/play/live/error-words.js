/** @file The API explains a refusal to a programmer, in the names of its fields. This explains it to a player. */

/** By the last part of the route and the status, or by the status alone. @type {Record<string, string>} */
const CAUSES = {
  'join 400': 'This invite link is incomplete. Ask your friend to send it again.',
  'join 401': 'This invite link is incomplete. Ask your friend to send it again.',
  'moves 409': 'The game was no longer in that position.',
  'moves 422': 'The game had ended, or the move was not legal.',
  'draw 409': 'The game had moved on.',
  'cancel 409': 'Your friend had just joined.',
  'rematch 409': 'The rematch has begun already.',
  'games 400': 'A game cannot be started with these choices.',
  'games 429': 'Too many games have been started from your network.',
  401: 'This browser no longer has a seat in this game.',
  403: 'It was not your turn.',
  404: 'There is no such game.',
  429: 'The server is busy.',
};

/** @param {string} route @param {import('../../shared/api.js').ApiError} error */
export function inPlayersWords(route, { status, message, facts }) {
  if (status === 0) return message;
  if (facts.field === 'name') return 'Your name must be one line of at most 40 characters.';
  if (facts.field === 'fen') {
    const fault = message.match(/invalid FEN: (.*)/)?.[1];
    return fault ? `That FEN cannot be played: ${fault}` : 'The game is already over in that position.';
  }
  const fallback = status === 400 ? 'This link is incomplete or mistyped.' : 'The server cannot answer just now.';
  return CAUSES[`${route.split('/').at(-1)} ${status}`] ?? CAUSES[status] ?? fallback;
}
