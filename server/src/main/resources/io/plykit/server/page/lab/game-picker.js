import { h, plural } from '../shared/dom.js';
import { folded } from '../shared/text.js';

/**
 * The list of a file's games, and a field that narrows it to those with all the typed words.
 * @param {import('./pgn-file.js').PgnFile} file @param {number} number of the game that is shown, from 1
 * @param {(number: number) => unknown} onPick
 */
export function gamePicker({ titles, details }, number, onPick) {
  const games = titles.map((title, i) => {
    const facts = details[i].map((fact) => fact.replaceAll('.??', '')).filter((fact) => !/^[?*.\s-]*$/.test(fact));
    const label = [`${i + 1}. ${title}`, ...facts].join(' · ');
    return { number: i + 1, label, words: folded(label) };
  });
  let shown = number;
  /** @type {HTMLSelectElement} */
  const list = h('select', { 'aria-label': 'Game', onchange: () => onPick((shown = Number(list.value))) });
  const search = h('input', { type: 'search', name: 'search', placeholder: 'Search', 'aria-label': 'Search the games', oninput: narrow, onkeydown });

  function narrow() {
    const words = folded(search.value).split(/[\s,]+/);
    const fitting = games.filter((game) => words.every((word) => game.words.includes(word)));
    list.replaceChildren();
    if (!fitting.some((game) => game.number === shown)) {
      list.append(h('option', { value: '', disabled: true, selected: true }, `${plural(fitting.length, 'game')} found`));
    }
    for (const game of fitting) list.append(new Option(game.label, String(game.number), false, game.number === shown));
  }

  /** Enter opens the first game that was found. @param {KeyboardEvent} event */
  function onkeydown(event) {
    const first = [...list.options].find((option) => option.value);
    if (event.key !== 'Enter' || !first) return;
    event.preventDefault();
    onPick((shown = Number(first.value)));
    narrow();
    list.focus();
  }

  narrow();
  return h('div', { class: 'picker' }, list, search);
}
