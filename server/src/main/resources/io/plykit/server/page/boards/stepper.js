import { h } from '../shared/dom.js';
import { iconButton } from '../shared/widgets.js';

/**
 * Buttons to step through a chess game. The left and right arrows, Home and End step too, unless a control has the keys.
 * @param {Record<'first' | 'previous' | 'next' | 'last' | 'flip', () => unknown>} actions
 * @param {AbortSignal} signal
 */
export function stepper({ first, previous, next, last, flip }, signal) {
  onPageKey((event) => {
    const step = { ArrowLeft: previous, ArrowRight: next, Home: first, End: last }[event.key];
    if (!step) return;
    event.preventDefault();
    step();
  }, signal);
  return h('div', { class: 'stepper' },
    iconButton('first', 'Start', first),
    iconButton('left', 'Previous move', previous),
    iconButton('right', 'Next move', next),
    iconButton('last', 'Last move', last),
    iconButton('flip', 'Flip the board', flip));
}

/** Whether the focus was last moved by a pointer, and not by Tab. */
let isFocusFromPointer = false;
addEventListener('pointerdown', () => (isFocusFromPointer = true), { capture: true });
addEventListener('keydown', (event) => event.key === 'Tab' && (isFocusFromPointer = false), { capture: true });

/** A choice that was clicked keeps the focus, but the next key is not meant for it. @param {KeyboardEvent} event */
function isForControl({ target, key }) {
  const control = /** @type {Element} */ (target).closest('input, textarea, select, dialog');
  if (!control || control.matches('[type=checkbox]')) return false;
  if (control.matches('select')) return key !== 'ArrowLeft' && key !== 'ArrowRight' && !isFocusFromPointer;
  return !(control.matches('[type=radio]') && isFocusFromPointer);
}

/**
 * Listens for the keys that no control has a use for.
 * @param {(event: KeyboardEvent) => void} listener @param {AbortSignal} signal
 */
export function onPageKey(listener, signal) {
  addEventListener('keydown', (event) => {
    if (!isForControl(event) && !event.defaultPrevented && !event.altKey && !event.metaKey) listener(event);
  }, { signal });
}
