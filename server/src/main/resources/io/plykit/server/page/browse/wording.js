// The server words its notes and refusals for the command line. Here they are put in a player's words.

/** @type {[RegExp, string][]} */
const NOTES = [
  // The spellings stand by the explorer.
  [/^--(?:not-\S+ .*|\S+ .* matched \d+ spellings: .*)/s, ''],
  [/^--(?:player|white|black) (.*) matched no name; the nearest:/s, 'No player is called $1. The nearest names are'],
  [/^--(?:player|white|black) (.*) matched no name$/s, 'No player is called $1'],
  [/ no known (?:White|Black)Elo.*/, ' no known rating'],
  [/ no known TimeControl.*/, ' no known time control'],
  [/ no known ECO.*/, ' no known opening code'],
  [/ no known Date.*/, ' no known date'],
  [/^(?:.*[/\\])?(.*), game (\d+): some text is not (\S+);.*/s, 'Some letters show as �, as in game $2 of $1, because they are not saved as $3'],
  [/^only main lines were searched.*/, 'Only main lines were searched. “Search by idea” can look in variations too'],
  [/^the position filters must all hold at one ply.*/, 'The motif, expression, pieces and material must all hold in the same position'],
  // What is left of advice on flags.
  [/[;,] [^;,]*--[a-z].*/s, ''],
];

/** @param {string} text */
export function sentence(text) {
  return text && `${text.charAt(0).toUpperCase()}${text.slice(1).replace(/\.$/, '')}.`;
}

/** Nothing, if the page shows it in another way. @param {string} note */
export function noteInWords(note) {
  return sentence(NOTES.reduce((text, [pattern, words]) => text.replace(pattern, words), note));
}

/** @param {import('../shared/api.js').ApiError} error */
export function failureInWords({ status, message, facts }) {
  if (facts.filter === 'depth') return 'That tree is too large. Ask for fewer plies, or for more games.';
  if (status === 503 && message.includes('--time-limit')) return 'This search took too long, and was stopped. Try it with more filters.';
  if (facts.filter === 'game' || facts.filter === 'source') return 'That link names a game that this collection does not have.';
  if (status === 413) return 'That text is too long. Paste one game, of up to 64 KB.';
  // A damaged file is named with its folders.
  return status === 500 ? message.replace(/(?<=: )[^:]*[/\\]/, '') : message;
}

/** @param {string} path */
export function fileName(path) {
  return path.replace(/.*[/\\]/, '');
}
