import { fill, h, set, svg } from './dom.js';

const ICONS = {
  first: 'M7 6v12M17 6l-6 6 6 6',
  left: 'M15 6l-6 6 6 6',
  right: 'M9 6l6 6-6 6',
  last: 'M17 6v12M7 6l6 6-6 6',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  flip: 'M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4',
  close: 'M6 6l12 12M18 6L6 18',
  moon: 'M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z',
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true', class: 'glyph' }, svg('path', { d: ICONS[name] }));
}

/** @param {string} text @param {() => unknown} action @param {string} [kind] */
export function button(text, action, kind) {
  return h('button', { type: 'button', class: kind, onclick: action }, text);
}

/** @param {keyof typeof ICONS} name @param {string} label @param {() => unknown} action */
export function iconButton(name, label, action) {
  return h('button', { type: 'button', class: 'icon', 'aria-label': label, title: label, onclick: action }, icon(name));
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h('label', { class: 'field' }, h('span', {}, label), control);
}

/**
 * A labelled whole number.
 * @param {string} label @param {string} name @param {number} value @param {number} min @param {number} max
 */
export function numberField(label, name, value, min, max) {
  const input = h('input', { type: 'number', inputmode: 'numeric', required: true, name, value, min, max });
  return { input, element: field(label, input) };
}

/** @param {string} name @param {[value: string, label: string][]} options @param {string} [chosen] */
export function select(name, options, chosen) {
  return h('select', { name }, ...options.map(([value, label]) => h('option', { value, selected: value === chosen }, label)));
}

/**
 * A form that is handled here and never sent. It ignores a second submission while the first is under way, and
 * a correction takes the last error away.
 * @param {string} kind its classes @param {() => unknown} onSubmit @param {...import('./dom.js').Child} children
 */
export function form(kind, onSubmit, ...children) {
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (element.hasAttribute('aria-busy')) return;
    set(element, { 'aria-busy': 'true' });
    try {
      await onSubmit();
    } finally {
      set(element, { 'aria-busy': false });
    }
  }
  const element = h('form', { class: kind, onsubmit, oninput: clearError }, ...children);
  return element;
}

/**
 * A link to pass on, with a button that copies it.
 * @param {string} label @param {string} name @param {string} route
 */
export function linkField(label, name, route) {
  const value = new URL(route, location.href).href;
  /** @type {HTMLInputElement} */
  const input = h('input', { readonly: true, name, value, 'aria-label': label, onfocus: () => input.select() });
  const copy = button('Copy', async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(value);
      copy.textContent = 'Copied';
      setTimeout(() => (copy.textContent = 'Copy'), 2000);
    } catch {
      showError('The browser allows no copying here. The link is selected, so copy it by hand.');
    }
  }, 'primary');
  return h('div', { class: 'link' }, input, copy);
}

/**
 * Asks a question, and gives the index of the answer, or -1.
 * @param {string} question @param {{label: string, face?: Node, kind?: string}[]} answers
 * @param {AbortSignal} [outdated] closes the question unanswered
 * @returns {Promise<number>}
 */
export function ask(question, answers, outdated) {
  const buttons = answers.map(({ label, face, kind }, index) =>
    h('button', { class: kind, 'aria-label': face && label, onclick: () => dialog.close(String(index)) }, face ?? label));
  /** @type {HTMLDialogElement} */
  const dialog = h('dialog', { 'aria-label': question },
    h('div', {}, h('h2', {}, question), h('div', { class: 'actions' }, ...buttons)));
  // Only a press that begins on the backdrop dismisses, so the end of the drag that asked the question does not.
  let pressedBackdrop = false;
  dialog.addEventListener('pointerdown', (event) => (pressedBackdrop = event.target === dialog));
  dialog.addEventListener('click', (event) => pressedBackdrop && event.target === dialog && dialog.close());
  document.querySelector('main')?.append(dialog);
  dialog.showModal();
  outdated?.addEventListener('abort', () => dialog.close());
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue ? Number(dialog.returnValue) : -1);
    });
  });
}

const alert = /** @type {HTMLElement} */ (document.getElementById('alert'));

/** @param {unknown} error */
export function showError(error) {
  if (error instanceof DOMException && error.name === 'AbortError') return;
  fill(alert, h('p', {}, error instanceof Error ? error.message : String(error)), iconButton('close', 'Dismiss', clearError));
}

export function clearError() {
  fill(alert);
}
