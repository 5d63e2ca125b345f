import { h } from '../../shared/dom.js';
import { form, numberField } from '../../shared/widgets.js';
import { movetextOf, START } from '../board/lines.js';

/** Saves the explorer's tree, from the position on the board, as one PGN game with variations. */
export function repertoireDownload() {
  const depth = numberField('Plies deep', 'depth', 10, 1, 200);
  const fewest = numberField('Fewest games', 'min-games', 2, 1, 1e9);
  let query = new URLSearchParams();

  /** It is fetched, and not linked to, so that a refusal is shown as a message. */
  async function save() {
    const response = await fetch(`api/collection/tree?${query}&depth=${depth.input.valueAsNumber}&min-games=${fewest.input.valueAsNumber}`);
    if (!response.ok) throw new Error((await response.json()).detail);
    const href = URL.createObjectURL(await response.blob());
    h('a', { href, download: 'repertoire.pgn' }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return {
    element: h('details', { class: 'repertoire' }, h('summary', {}, 'Download as a repertoire'),
      form('fields', save, depth.element, fewest.element, h('button', { class: 'primary' }, 'Download the tree'))),

    /** @param {URLSearchParams} explored @param {import('../board/lines.js').Step[]} line the tree begins with its moves */
    aimAt(explored, line) {
      query = new URLSearchParams(explored);
      if (line[0].fen !== START || !query.has('fen')) return;
      query.delete('fen');
      query.set('moves', movetextOf(line.slice(1)));
    },
  };
}
