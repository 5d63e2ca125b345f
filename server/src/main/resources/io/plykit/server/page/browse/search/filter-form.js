import { fill, h, set, setText } from '../../shared/dom.js';
import { button } from '../../shared/widgets.js';
import { activeFilters, FILTERS, NO_FILTERS } from './filters.js';
import { withSuggestions } from './suggestions.js';

/** @typedef {import('../address.js').View} View */
/** @typedef {import('./filters.js').FilterName} FilterName */

/** Typed text becomes a filter after this pause, or at once on Enter. */
const TYPING_PAUSE_MS = 350;

const COLORS = [['', 'Either'], ['white', 'White'], ['black', 'Black']];
const RESULTS = [['1-0', '1–0'], ['draw', '½–½'], ['0-1', '0–1']];
const SPEEDS = ['UltraBullet', 'Bullet', 'Blitz', 'Rapid', 'Classical', 'Correspondence'].map((name) => [name.toLowerCase(), name]);

/** @type {Partial<Record<FilterName, string>>} */
const EXAMPLES = {
  player: 'Carlsen, Magnus', opponent: 'Carlsen, Magnus', elo: '2400 to 2600',
  eco: 'B20-B99, C00', material: 'KRP*vKRP*', pieces: 'Bh7 Ng5 kg8',
};

/** @param {string} name @param {string} placeholder @param {import('../../shared/dom.js').Attributes} attributes */
function text(name, placeholder, attributes = {}) {
  return h('input', { name, placeholder, autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false', ...attributes });
}

/** @param {string} name @param {'radio' | 'checkbox'} type @param {string[][]} options each a value and its label */
function choices(name, type, options) {
  return h('div', { class: `choices ${type}` }, ...options.map(([value, label]) =>
    h('label', {}, h('input', { type, name, value, class: 'visually-hidden' }), h('span', {}, label))));
}

/** The filters' fields. Each change goes to the address, and a refusal comes back to stand beside its field. */
export class FilterForm {
  #address;
  /** @type {Map<string, HTMLElement>} */
  #groups = new Map();
  #count = h('span', { class: 'badge' });
  #clear = button('Clear the filters', () => this.#address.visit(NO_FILTERS));
  #typingPause = 0;
  /** The view as the fields last showed it. A field is left alone until its own part changes. @type {View} */
  #shown = {};
  #form = h('form', {
    onsubmit: (event) => event.preventDefault(),
    oninput: (event) => this.#typed(event.target),
    onchange: () => this.#apply(),
  },
  this.#labelled('player', withSuggestions(text('player', 'Name'), 'player')),
  this.#group('color', choices('color', 'radio', COLORS)),
  this.#labelled('opponent', withSuggestions(text('opponent', 'Name'), 'player')),
  this.#group('elo', h('div', { class: 'pair' },
    text('min-elo', 'From', { inputmode: 'numeric', 'aria-label': 'Lowest rating' }),
    text('max-elo', 'To', { inputmode: 'numeric', 'aria-label': 'Highest rating' }))),
  this.#group('date', h('div', { class: 'pair' },
    text('since', 'From', { 'aria-label': 'First date' }), text('until', 'To', { 'aria-label': 'Last date' })),
  'As 2019, 2021-06 or 2021-06-30.'),
  this.#labelled('event', withSuggestions(text('event', 'Part of its name'), 'event')),
  this.#labelled('not-event', text('not-event', 'e.g. blitz, rapid')),
  this.#labelled('eco', text('eco', 'e.g. B20-B99, C00')),
  this.#group('result', choices('result', 'checkbox', RESULTS)),
  this.#group('speed', choices('speed', 'checkbox', SPEEDS)),
  this.#labelled('material', text('material', 'e.g. KRP*vKRP*'), 'White v Black. P* is any number of pawns.'),
  this.#labelled('pieces', text('pieces', 'e.g. Bh7 Ng5 kg8'), 'White is in capitals.'),
  choices('either-color', 'checkbox', [['1', 'Also with the colours reversed']]),
  this.#clear);

  element = h('details', { class: 'filters card' }, h('summary', {}, h('h2', {}, 'Filters'), this.#count), this.#form);

  /** @param {import('../address.js').Address} address */
  constructor(address) {
    this.#address = address;
    const hasOwnColumn = matchMedia('(min-width: 72rem)');
    this.element.open = hasOwnColumn.matches;
    hasOwnColumn.addEventListener('change', () => (this.element.open = hasOwnColumn.matches));
  }

  /** @param {View} view */
  show(view) {
    for (const input of this.#form.querySelectorAll('input')) {
      const value = view[input.name] ?? '';
      if (input.type !== 'text') input.checked = value.split(',').includes(input.value);
      else if (value !== (this.#shown[input.name] ?? '') && value !== input.value.trim()) input.value = value;
    }
    this.#shown = view;
    const count = activeFilters(view).length;
    setText(this.#count, count ? String(count) : '');
    this.#clear.hidden = !count;
  }

  /** Says beside one filter's field what is wrong with it, or beside none. @param {FilterName} [refused] @param {string} [reason] */
  explain(refused, reason = '') {
    const example = refused && EXAMPLES[refused] ? ` For example: ${EXAMPLES[refused]}` : '';
    const message = `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.${example}`;
    for (const [name, group] of this.#groups) {
      fill(/** @type {Element} */ (group.querySelector('.fault')), name === refused && message);
      for (const input of group.querySelectorAll('input')) set(input, { 'aria-invalid': name === refused && 'true' });
    }
    if (!refused) return;
    this.element.open = true;
    this.#groups.get(refused)?.scrollIntoView({ block: 'nearest' });
  }

  /** @param {HTMLInputElement} input */
  #typed(input) {
    clearTimeout(this.#typingPause);
    if (input.type === 'text') this.#typingPause = setTimeout(() => this.#apply(), TYPING_PAUSE_MS);
  }

  #apply() {
    clearTimeout(this.#typingPause);
    const { view } = this.#address;
    const fields = new FormData(this.#form);
    const changed = Object.keys(NO_FILTERS)
      .filter((part) => part !== 'page')
      .map((part) => [part, fields.getAll(part).join(',').trim()])
      .filter(([part, value]) => value !== (view[part] ?? ''));
    if (!changed.length) return;
    /** @type {View} */
    const changes = { ...Object.fromEntries(changed), page: '' };
    if (changes.color) changes.flip = changes.color === 'black' ? '1' : '';
    this.#address.amend(changes);
  }

  /** A filter with one field. @param {FilterName} name @param {HTMLElement} control @param {string} [hint] */
  #labelled(name, control, hint) {
    const input = set(control.querySelector('input') ?? control, { id: `filter-${name}` });
    return this.#register(name, h('div', { class: 'filter' }, h('label', { for: input.id }, FILTERS[name].label), control), hint);
  }

  /** A filter with several fields. @param {FilterName} name @param {HTMLElement} controls @param {string} [hint] */
  #group(name, controls, hint) {
    return this.#register(name, h('fieldset', { class: 'filter' }, h('legend', {}, FILTERS[name].label), controls), hint);
  }

  /** @param {FilterName} name @param {HTMLElement} group @param {string} [hint] */
  #register(name, group, hint) {
    const help = h('div', { id: `help-${name}` }, h('p', { class: 'fault', role: 'alert' }), hint && h('small', {}, hint));
    for (const input of group.querySelectorAll('input')) set(input, { 'aria-describedby': help.id });
    group.append(help);
    this.#groups.set(name, set(group, { 'data-filter': name }));
    return group;
  }
}
