/**
 * The whole view, as the address holds it after its `#`. A part that is missing or empty has its default.
 *
 * - the board: `fen` and `moves` (with variations), `at` (the path to the move shown) and `flip`; `given` is the number
 *   of the FEN's fields that the visitor gave, if some were filled in
 * - an open game: `source` and `game`, `ply` (a path), and the visitor's own lines, `tried`, which begin at the paths in
 *   `from`; both are lists with semicolons. In place of `ply`, `line` has the moves to a match, or `quote` a comment's words
 * - `report`, if the player's report is shown in place of the board and the list
 * - `engine`, if it is switched on
 * - the list: `sort` and `page`
 * - the filters, under the names of their fields
 * @typedef {Record<string, string | undefined>} View
 */

/** Browsers refuse a page that rewrites its address many times a second, as a held arrow key would. */
const REWRITE_PAUSE_MS = 150;

/** @param {View} view */
function hashOf(view) {
  const parts = new URLSearchParams(Object.entries(view).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return `#${String(parts).replace(/%2[89CF]|%3B/g, decodeURIComponent)}`;
}

/** @returns {View} */
function viewInAddress() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** Keeps the view in the address, and tells of every change to it, by the page or by Back and Forward. */
export class Address {
  view = viewInAddress();
  #onChange;
  #pause = 0;

  /** @param {() => unknown} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    addEventListener('popstate', () => {
      this.view = viewInAddress();
      onChange();
    });
  }

  /** Changes the view as a new entry of the history, which Back undoes. @param {View} changes */
  visit(changes) {
    this.#rewrite();
    this.view = { ...this.view, ...changes };
    if (this.#isOutdated()) history.pushState(null, '', hashOf(this.view));
    this.#onChange();
  }

  /** Changes the view within this entry of the history. @param {View} changes */
  amend(changes) {
    this.view = { ...this.view, ...changes };
    if (!this.#pause) this.#rewriteAndPause();
    this.#onChange();
  }

  /** A link to the view with some changes. @param {View} changes */
  linkTo(changes) {
    return hashOf({ ...this.view, ...changes });
  }

  #isOutdated() {
    return hashOf(this.view) !== hashOf(viewInAddress());
  }

  #rewrite() {
    if (this.#isOutdated()) history.replaceState(null, '', hashOf(this.view));
  }

  #rewriteAndPause() {
    this.#pause = this.#isOutdated() ? setTimeout(() => this.#rewriteAndPause(), REWRITE_PAUSE_MS) : 0;
    this.#rewrite();
  }
}
