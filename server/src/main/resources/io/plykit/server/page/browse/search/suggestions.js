import { fill, h, plural, set } from '../../shared/dom.js';
import { askCollection } from '../collection.js';

/**
 * Wraps a field in a list of the names that fit what is typed, a player or an event with its number of games.
 * @param {HTMLInputElement} input @param {'player' | 'event' | 'opening'} of
 */
export function withSuggestions(input, of) {
  const list = h('ul', { id: `${input.name}-suggestions`, role: 'listbox', 'aria-label': 'Suggestions', hidden: true });
  /** @type {{name: string, games?: number}[]} */
  let names = [];
  let active = -1;
  /** The request under way. @type {AbortController | undefined} */
  let asking;

  /** @param {typeof names} found */
  function show(found) {
    names = found;
    fill(list, ...names.map(({ name, games }, i) =>
      h('li', { id: `${list.id}-${i}`, role: 'option', onclick: () => choose(name) },
        h('bdi', {}, name), ' ', games !== undefined && h('small', {}, plural(games, 'game')))));
    list.hidden = !names.length;
    set(input, { 'aria-expanded': String(names.length > 0) });
    activate(-1);
  }

  /** @param {number} index */
  function activate(index) {
    active = index;
    [...list.children].forEach((option, i) => set(option, { 'aria-selected': String(i === index) }));
    set(input, { 'aria-activedescendant': list.children[index]?.id });
    list.children[index]?.scrollIntoView({ block: 'nearest' });
  }

  function close() {
    asking?.abort();
    asking = undefined;
    show([]);
  }

  /** @param {string} name */
  function choose(name) {
    input.value = name;
    close();
    input.dispatchEvent(new Event('change', { bubbles: true }));
  }

  /** The first request counts all the names, so further typing waits for it and does not start it again. */
  async function suggest() {
    if (asking) return;
    asking = new AbortController();
    const { signal } = asking;
    const text = input.value;
    const query = new URLSearchParams({ of, text });
    // The field works without suggestions, and the list reports a server that is gone.
    const answer = await askCollection(`names?${query}`, signal).catch(() => ({ names: [] }));
    if (signal.aborted) return;
    asking = undefined;
    // The same names again would lose the one that the visitor is about to pick.
    if (input.value !== text) suggest();
    else if (JSON.stringify(answer.names) !== JSON.stringify(names)) show(answer.names);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      if (!names.length) suggest();
      else activate(event.key === 'ArrowDown' ? (active + 1) % names.length : (active > 0 ? active : names.length) - 1);
    } else if (event.key === 'Enter' && active >= 0) {
      choose(names[active].name);
    } else if (event.key === 'Enter' || event.key === 'Escape') {
      close();
    }
  }

  set(input, {
    role: 'combobox', 'aria-autocomplete': 'list', 'aria-controls': list.id, 'aria-expanded': 'false',
    oninput: suggest, onblur: close, onkeydown,
  });
  // A press on the list must not take the focus from the field, which would close it before the click.
  return h('div', { class: 'suggesting' }, input, set(list, { onmousedown: (event) => event.preventDefault() }));
}
