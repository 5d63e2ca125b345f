const DOUBLE_TAP_MS = 700;

/** How far apart, in pixels, the two halves of a double tap may be. */
const REACH = { mouse: 8, finger: 30 };

/** The buttons whose press changes what is on the screen. */
const ACTIONS = ':is(.actions, .notice, .joining) :is(button, a)';

/**
 * The first half of a double tap can put another control under the finger, as "Accept the draw" does with "Rematch".
 * From now on, the second half does not press that control.
 */
export function ignoreSecondTaps() {
  /** @type {{label: string | null, x: number, y: number, at: number} | undefined} */
  let first;
  let reach = REACH.mouse;
  addEventListener('pointerdown', ({ pointerType }) => (reach = pointerType === 'mouse' ? REACH.mouse : REACH.finger), true);
  addEventListener('click', (event) => {
    const byKeyboard = event.detail === 0;
    if (byKeyboard) return;
    const control = /** @type {Element} */ (event.target).closest('button, a, summary');
    const { clientX: x, clientY: y, timeStamp: at } = event;
    const isSecond = first && at - first.at < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < reach;
    if (isSecond && control?.textContent !== first?.label) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = control?.matches(ACTIONS) ? { label: control.textContent, x, y, at } : undefined;
    }
  }, true);
}
