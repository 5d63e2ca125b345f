import { fill, h, set } from '../../shared/dom.js';
import { button } from '../../shared/widgets.js';
import { failureInWords } from '../wording.js';
import { EMPTY_BOARD, fieldsIn, readSteps, viewOfLine } from './study.js';

/**
 * Shows the board's FEN, to be copied, and takes a FEN or a PGN. A paste outside any field comes here too.
 * @param {import('../address.js').Address} address
 */
export function positionField(address) {
  const fault = h('p', { id: 'position-fault', class: 'fault', role: 'alert' });
  /** @type {HTMLInputElement} */
  const input = h('input', {
    id: 'position', name: 'position', autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false',
    placeholder: 'Paste a FEN or a PGN', 'aria-describedby': fault.id, onfocus: () => input.select(),
  });
  let shownFen = '';
  let reading = new AbortController();

  /** @param {string} message */
  function explain(message) {
    fill(fault, message);
    set(input, { 'aria-invalid': Boolean(message) && 'true' });
  }

  /** @param {string} text */
  async function load(text) {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    try {
      const steps = await readSteps(text, signal);
      input.blur();
      show(shownFen);
      address.visit(viewOfLine(steps, { given: fieldsIn(text) }));
    } catch (error) {
      if (!signal.aborted) explain(failureInWords(/** @type {import('../../shared/api.js').ApiError} */ (error)));
    }
  }

  /** @param {string} fen */
  function show(fen) {
    input.value = shownFen = fen;
    explain('');
  }

  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text') ?? '';
    const replacesAll = event.target === input && input.selectionStart === 0 && input.selectionEnd === input.value.length;
    const isForField = event.target instanceof Element && event.target.matches('textarea, input:not([type=radio], [type=checkbox])');
    if (!text.trim() || (isForField && !replacesAll)) return;
    // The field itself would drop a PGN's line ends.
    event.preventDefault();
    input.value = text.replace(/\s+/g, ' ');
    load(text);
  });

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    load(input.value);
  }

  return {
    element: h('form', { class: 'position', onsubmit },
      h('label', { for: input.id }, 'FEN or PGN'), input, button('Reset', () => address.visit(EMPTY_BOARD)), fault),
    /** @param {string} fen */
    show: (fen) => fen !== shownFen && show(fen),
  };
}
