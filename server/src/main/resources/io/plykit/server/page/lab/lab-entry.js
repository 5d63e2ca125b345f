import { h, set } from '../shared/dom.js';
import { button, field, form } from '../shared/widgets.js';
import { bytesOf, PgnFile } from './pgn-file.js';

const EXAMPLE = `[Event "Paris Opera"]
[Date "1858.??.??"]
[White "Paul Morphy"]
[Black "Duke of Brunswick and Count Isouard"]
[Result "1-0"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7
16. Qb8+ {The queen is given up to clear the d-file.} Nxb8 17. Rd8# 1-0`;

/**
 * The ways into the lab: a box to paste in, a file chooser, and dropping anywhere on the page.
 * @param {(file: PgnFile) => unknown} onOpen @param {AbortSignal} signal
 */
export function labEntry(onOpen, signal) {
  const box = h('textarea', { name: 'pgn', rows: 9, spellcheck: 'false', required: true, placeholder: '1. e4 e5 2. Nf3 Nc6 …' });
  const chooser = h('input', { type: 'file', accept: '.pgn,.txt', hidden: true, onchange: openChosen });
  const element = h('div', { class: 'entry' },
    h('div', { class: 'intro' },
      h('h1', {}, 'How small is a chess game?'),
      h('p', {}, 'See what each move costs in bits, and share the whole game as a short link.')),
    form('card stack', () => openText(box.value),
      field('Paste a PGN, or drop a file on this page', box),
      h('div', { class: 'actions' },
        h('button', { class: 'primary' }, 'Measure it'),
        button('Choose a file', () => chooser.click()),
        button('Try an example', () => openText(EXAMPLE)), chooser)));

  /** @param {string} text */
  function openText(text) {
    box.value = text;
    return onOpen(PgnFile.pasted(text));
  }

  /** @param {File} file */
  async function openFile(file) {
    return onOpen(new PgnFile(await bytesOf(file), false));
  }

  function openChosen() {
    const file = chooser.files?.[0];
    // A chooser that still held the file would ignore its being chosen again.
    chooser.value = '';
    return file && openFile(file);
  }

  let isOwnDrag = false;
  /** Text that is dragged within the page, or into what the box holds, is left to the browser. @param {DragEvent} event */
  const isForBox = (event) => !event.dataTransfer?.types.includes('Files') && (isOwnDrag || (event.target === box && box.value !== ''));
  addEventListener('dragstart', () => (isOwnDrag = true), { signal });
  addEventListener('dragend', () => (isOwnDrag = false), { signal });
  addEventListener('dragover', (event) => {
    if (isForBox(event)) return;
    event.preventDefault();
    set(element, { 'data-dropping': true });
  }, { signal });
  addEventListener('dragleave', () => set(element, { 'data-dropping': false }), { signal });
  addEventListener('drop', (event) => {
    set(element, { 'data-dropping': false });
    if (isForBox(event)) return;
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) openFile(file);
    else openText(event.dataTransfer?.getData('text') ?? '');
  }, { signal });

  return {
    element,
    box,
    chooseFile: () => chooser.click(),
    /** @param {import('./pgn-file.js').UnreadableGame} fault */
    pointAt({ text, start, end }) {
      // Selecting does not scroll a box, so the fault's height is measured from the text that comes before it.
      box.value = text.slice(0, start);
      const depth = box.scrollHeight;
      box.value = text;
      box.focus();
      box.setSelectionRange(start, end);
      box.scrollTop = depth > box.clientHeight ? depth - box.clientHeight / 2 : 0;
    },
  };
}
