import { sleep } from '../../shared/api.js';
import { fill, h, set, setText } from '../../shared/dom.js';
import { button } from '../../shared/widgets.js';
import { askCollection } from '../collection.js';
import { sentence } from '../wording.js';
import { choices, text } from './fields.js';
import { activeFilters, FILTERS, NO_FILTERS, queryOf, refusedFilter } from './filters.js';
import { faultInPlace, Motifs } from './ideas.js';
import { editPieces } from './piece-editor.js';
import { withSuggestions } from './suggestions.js';

/** @typedef {import('../address.js').View} View */
/** @typedef {import('./filters.js').FilterName} FilterName */

/** Typed text becomes a filter after this pause if it is a valid one, and in any case on Enter or when its field is left. */
const TYPING_PAUSE_MS = 350;

const COLORS = [['', 'Either'], ['white', 'White'], ['black', 'Black']];
const RESULTS = [['1-0', '1–0'], ['draw', '½–½'], ['0-1', '0–1']];
const PLAYERS_RESULTS = [['win', 'The player won'], ['loss', 'Lost']];
const SPEEDS = ['UltraBullet', 'Bullet', 'Blitz', 'Rapid', 'Classical', 'Correspondence'].map((name) => [name.toLowerCase(), name]);

const IDEAS = ['motif', 'where', 'pieces', 'material', 'variations', 'comment'];

/** @type {Partial<Record<FilterName, string>>} */
const EXAMPLES = {
  player: 'Carlsen, Magnus', opponent: 'Carlsen, Magnus', elo: '2400 to 2600',
  eco: 'B20-B99, C00', material: 'KRP*vKRP*', pieces: 'Bh7 Ng5 kg8',
};

/** The filters' fields. Each change goes to the address, and a refusal comes back to stand beside its field. */
export class FilterForm {
  #address;
  /** @type {Map<string, HTMLElement>} */
  #groups = new Map();
  #count = h('span', { class: 'badge' });
  #clear = set(button('Clear', () => this.#address.visit(NO_FILTERS), 'clear'), { 'aria-label': 'Clear the filters' });
  #typing = new AbortController();
  /** The field that is being typed in, and the view that it led to. @type {{input: Element, view: View} | undefined} */
  #lastTyped;
  /** The view as the fields last showed it. A field is left alone until its own part changes. @type {View} */
  #shown = {};
  #playersResults = choices('result', 'checkbox', PLAYERS_RESULTS);
  #motifs = new Motifs();
  #ideas = h('details', { class: 'ideas', ontoggle: () => this.#motifs.load() }, h('summary', {}, 'Search by idea'), h('div', {},
    this.#labelled('motif', this.#motifs.element),
    this.#labelled('where', text('where', 'e.g. count(Ra-h7) = 2'), 'Pieces, squares and moves, such as: played("Q*x*") and next(check)'),
    this.#labelled('pieces', h('div', { class: 'pair' }, text('pieces', 'e.g. Bh7 kg8'), button('Board…', () => this.#editPieces())), 'White is in capitals.'),
    this.#labelled('material', text('material', 'e.g. KRP*vKRP*'), 'White v Black. P* is any number of pawns.'),
    choices('either-color', 'checkbox', [['1', 'Also with the colours reversed']]),
    choices('variations', 'checkbox', [['1', 'Also in variations']]),
    this.#labelled('comment', text('comment', 'e.g. zugzwang'))));
  #form = h('form', {
    onsubmit: (event) => event.preventDefault(),
    oninput: (event) => this.#typed(event.target),
    onchange: (event) => this.#finished(event.target),
  },
  this.#clear,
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
  this.#labelled('opening', withSuggestions(text('opening', 'e.g. Najdorf'), 'opening')),
  this.#labelled('eco', text('eco', 'e.g. B20-B99, C00')),
  this.#group('result', h('div', { class: 'results-of' }, choices('result', 'checkbox', RESULTS), this.#playersResults)),
  this.#group('speed', choices('speed', 'checkbox', SPEEDS)),
  this.#ideas);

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
    this.#motifs.show(view.motif ?? '');
    this.#playersResults.hidden = !view.player && !this.#playersResults.querySelector(':checked');
    if (IDEAS.some((part) => view[part] && !this.#shown[part])) this.#ideas.open = true;
    this.#shown = view;
    const count = activeFilters(view).length;
    setText(this.#count, count ? String(count) : '');
    this.#clear.hidden = !count;
  }

  focus() {
    this.element.open = true;
    this.#form.querySelector('input')?.focus();
  }

  /**
   * Says beside one filter's field what is wrong with it, or beside none.
   * @param {FilterName} [refused] @param {{reason?: string, value?: string, offset?: number}} [fault]
   */
  explain(refused, { reason = '', value = '', offset } = {}) {
    const example = refused && EXAMPLES[refused] ? ` For example: ${EXAMPLES[refused]}` : '';
    const message = sentence(reason) + example;
    for (const [name, group] of this.#groups) {
      fill(/** @type {Element} */ (group.querySelector('.fault')), name === refused && faultInPlace(value, offset), name === refused && message);
      for (const input of group.querySelectorAll('input')) set(input, { 'aria-invalid': name === refused && 'true' });
    }
    if (!refused) return;
    this.element.open = true;
    if (!this.#form.contains(document.activeElement)) this.#groups.get(refused)?.scrollIntoView({ block: 'nearest' });
  }

  async #editPieces() {
    const pieces = await editPieces(this.#address.view.pieces ?? '');
    if (pieces !== undefined) this.#address.visit({ pieces, page: '' });
  }

  /** Text that the server refuses may only be unfinished, so nothing is said of it yet. @param {HTMLInputElement} input */
  async #typed(input) {
    this.#typing.abort();
    this.#typing = new AbortController();
    const { signal } = this.#typing;
    if (input.type !== 'text') return;
    await sleep(TYPING_PAUSE_MS);
    if (signal.aborted) return;
    const view = { ...this.#address.view, ...this.#changes() };
    const facts = await askCollection(`check?${queryOf(view)}`, signal).catch((error) => error.facts ?? {});
    const isRefused = this.#groups.get(refusedFilter(facts, view) ?? '')?.contains(input);
    if (signal.aborted) return;
    if (isRefused) {
      // An expression is built up by trial, and there the fault is a help.
      if (input.name === 'where') this.explain('where', facts);
      return;
    }
    if (input.hasAttribute('aria-invalid')) this.explain();
    if (this.#apply(input)) this.#lastTyped = { input, view: this.#address.view };
  }

  /** @param {Element} input */
  #finished(input) {
    this.#typing.abort();
    this.#apply(input);
    this.#lastTyped = undefined;
  }

  /** All the typing in one field is one step for Back. @param {Element} input @returns whether anything changed */
  #apply(input) {
    const changes = this.#changes();
    if (!Object.keys(changes).length) return false;
    if (changes.color) changes.flip = changes.color === 'black' ? '1' : '';
    if ('player' in changes) changes['not-player'] = '';
    if ('opponent' in changes) changes['not-opponent'] = '';
    changes.page = '';
    const continues = this.#lastTyped?.input === input && this.#lastTyped.view === this.#address.view;
    if (continues) this.#address.amend(changes);
    else this.#address.visit(changes);
    return true;
  }

  /** The fields that differ from the view. @returns {View} */
  #changes() {
    const fields = new FormData(this.#form);
    return Object.fromEntries([...this.#form.querySelectorAll('[name]')]
      .map((field) => field.getAttribute('name') ?? '')
      .map((name) => [name, fields.getAll(name).join(',').trim()])
      .filter(([name, value]) => value !== (this.#address.view[name] ?? '')));
  }

  /** A filter with one field. @param {FilterName} name @param {HTMLElement} control @param {string} [hint] */
  #labelled(name, control, hint) {
    const input = set(control.querySelector('input, select') ?? control, { id: `filter-${name}` });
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
