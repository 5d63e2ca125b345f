import { h, svg } from '../../shared/dom.js';
import { known } from '../tags.js';
import { viewLink } from '../view-link.js';

/**
 * A link to a player's report. The filters that say nothing of a player stay.
 * @param {import('../address.js').Address} address @param {string} name
 * @param {import('../../shared/dom.js').Attributes} attributes @param {...import('../../shared/dom.js').Child} children
 */
export function reportLink(address, name, attributes, ...children) {
  const another = { player: name, 'not-player': '', color: '', opponent: '', 'not-opponent': '', result: '', page: '' };
  const changes = () => ({ ...(name === address.view.player ? {} : another), report: '1' });
  return viewLink(address, changes, { title: `Report on ${name}`, ...attributes }, ...children);
}

/**
 * A small figure of a person, as that link. Without a known name it is no link.
 * @param {import('../address.js').Address} address @param {string} name @param {import('../../shared/dom.js').Attributes} [attributes] of the link
 */
export function portrait(address, name, attributes = {}) {
  return h('span', { class: 'portrait' }, known(name) && reportLink(address, name, { 'aria-label': `Report on ${name}`, ...attributes },
    svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: 'M12 4a4 4 0 1 0 .01 0M4 21a8 7.5 0 0 1 16 0z' }))));
}
