import { h } from '../../shared/dom.js';

/** @param {string} name @param {string} placeholder @param {import('../../shared/dom.js').Attributes} attributes */
export function text(name, placeholder, attributes = {}) {
  return h('input', { name, placeholder, autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false', ...attributes });
}

/** @param {string} name @param {'radio' | 'checkbox'} type @param {string[][]} options each a value and its label */
export function choices(name, type, options) {
  return h('div', { class: `choices ${type}` }, ...options.map(([value, label]) =>
    h('label', {}, h('input', { type, name, value, class: 'visually-hidden' }), h('span', {}, label))));
}
