import { h } from '../shared/dom.js';

/**
 * A link to another view. Its address is made anew when it is about to be used, since the view changes under it.
 * @param {import('./address.js').Address} address @param {() => import('./address.js').View} changes
 * @param {import('../shared/dom.js').Attributes} attributes @param {...import('../shared/dom.js').Child} children
 */
export function viewLink(address, changes, attributes, ...children) {
  const aim = () => (link.href = address.linkTo(changes()));
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    address.visit(changes());
  };
  /** @type {HTMLAnchorElement} */
  const link = h('a', { ...attributes, onclick, onpointerenter: aim, onfocus: aim }, ...children);
  aim();
  return link;
}
