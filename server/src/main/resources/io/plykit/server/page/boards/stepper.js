import { h } from '../shared/dom.js';
import { iconButton } from '../shared/widgets.js';

/**
 * Buttons to step through a chess game. The left and right arrows step too, unless a field or a board has the keys.
 * @param {Record<'first' | 'previous' | 'next' | 'last' | 'flip', () => unknown>} actions
 * @param {AbortSignal} signal
 */
export function stepper({ first, previous, next, last, flip }, signal) {
  onPageKey((event) => {
    const step = { ArrowLeft: previous, ArrowRight: next }[event.key];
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

/**
 * Listens for the keys that no control has a use for.
 * @param {(event: KeyboardEvent) => void} listener @param {AbortSignal} signal
 */
export function onPageKey(listener, signal) {
  addEventListener('keydown', (event) => {
    const inControl = /** @type {Element} */ (event.target).closest('input, textarea, select, dialog');
    if (!inControl && !event.defaultPrevented && !event.altKey && !event.metaKey) listener(event);
  }, { signal });
}
