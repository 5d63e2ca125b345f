import { fill, set } from './dom.js';
import { readText, writeText } from './storage.js';
import { icon } from './widgets.js';

const KEY = 'plykit.theme';

/** Applies the theme last chosen, and makes the header's `#theme` button switch between light and dark. */
export function offerThemes() {
  const root = document.documentElement;
  set(root, { 'data-theme': readText(KEY) });
  const toggle = /** @type {HTMLElement} */ (document.getElementById('theme'));
  fill(toggle, icon('moon')).addEventListener('click', () => {
    const dark = root.dataset.theme ? root.dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    root.dataset.theme = dark ? 'light' : 'dark';
    writeText(KEY, root.dataset.theme);
  });
}
