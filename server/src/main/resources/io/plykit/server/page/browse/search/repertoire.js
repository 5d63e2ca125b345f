import { nextMoveOf } from '../../boards/annotations.js';
import { ApiError } from '../../shared/api.js';
import { h } from '../../shared/dom.js';
import { form, numberField } from '../../shared/widgets.js';
import { movetextOf, START } from '../board/lines.js';
import { failureInWords } from '../wording.js';

const DEEPEST = 200;

/** Saves the explorer's tree, from the position on the board: as one PGN game with variations, or as an engine's book. */
export function repertoireDownload() {
  const depth = numberField('Plies deep', 'depth', 10, 1, DEEPEST);
  const fewest = numberField('Fewest games', 'min-games', 2, 1, 1e9);
  let query = new URLSearchParams();
  let pliesToBoard = 0;
  let wanted = { route: 'tree', file: 'repertoire.pgn' };

  /** It is fetched, and not linked to, so that a refusal is shown as a message. */
  async function save() {
    const { route, file } = wanted;
    // A book begins where its games do.
    const plies = Math.min(depth.input.valueAsNumber + (route === 'book' ? pliesToBoard : 0), DEEPEST);
    const response = await fetch(`api/collection/${route}?${query}&depth=${plies}&min-games=${fewest.input.valueAsNumber}`)
      .catch(() => Promise.reject(new Error('The server cannot be reached. Check your connection.')));
    if (!response.ok) {
      const problem = await response.json();
      throw new Error(failureInWords(new ApiError(response.status, problem.detail, problem)));
    }
    const href = URL.createObjectURL(await response.blob());
    h('a', { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {string} label @param {string} route @param {string} file @param {string} [kind] */
  const saveButton = (label, route, file, kind) => h('button', { class: kind, onclick: () => (wanted = { route, file }) }, label);

  return {
    element: h('details', { class: 'repertoire' }, h('summary', {}, 'Download as a repertoire'),
      form('fields', save, depth.element, fewest.element,
        saveButton('Download the tree', 'tree', 'repertoire.pgn', 'primary'), saveButton('As a Polyglot book', 'book', 'repertoire.bin'))),

    /** @param {URLSearchParams} explored @param {import('../board/lines.js').Step[]} line the tree begins with its moves */
    aimAt(explored, line) {
      query = new URLSearchParams(explored);
      const { number, black } = nextMoveOf(line[line.length - 1].fen);
      pliesToBoard = Math.max(line.length - 1, 2 * (number - 1) + Number(black));
      if (line[0].fen !== START || line.length < 2 || !query.has('fen')) return;
      query.delete('fen');
      query.set('moves', movetextOf(line.slice(1)));
    },
  };
}
