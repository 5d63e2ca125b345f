/** @file What a player chooses before a game. The choices are remembered, so the next game starts from them. */
import { h } from '../../shared/dom.js';
import { readJson, writeJson } from '../../shared/storage.js';
import { field, numberField, select } from '../../shared/widgets.js';

const LONGEST_NAME = 40;

/** @type {[string, string][]} */
const TIME_CONTROLS = [
  ['', 'No clock'], ['60+0', '1+0 bullet'], ['180+2', '3+2 blitz'], ['300+0', '5+0 blitz'], ['600+5', '10+5 rapid'],
  ['900+10', '15+10 rapid'], ['1800+20', '30+20 classical'], ['custom', 'Another…'],
];

/** @param {string} subject @returns {Record<string, string | undefined>} each field's value, by its name */
export function lastChoices(subject) {
  return readJson(`plykit.choices.${subject}`) ?? {};
}

/** @param {string} subject @param {object} choices */
export function rememberChoices(subject, choices) {
  writeJson(`plykit.choices.${subject}`, choices);
}

export function nameInput() {
  return h('input', { name: 'name', maxlength: LONGEST_NAME, autocomplete: 'nickname', value: lastChoices('player').name });
}

/**
 * A list of the usual time controls, and fields for any other.
 * @param {Record<string, string | undefined>} last
 */
export function timeControlFields(last) {
  const choice = select('time', TIME_CONTROLS, last.time);
  const minutes = numberField('Minutes each', 'minutes', Number(last.minutes ?? 10), 0.05, 1440);
  const increment = numberField('Seconds added a move', 'increment', Number(last.increment ?? 0), 0, 3600);
  Object.assign(minutes.input, { step: 'any', inputMode: 'decimal' });
  const custom = h('fieldset', { class: 'fields' }, minutes.element, increment.element);
  // Disabled fields are not validated, so a hidden one cannot hold the form up.
  const showCustom = () => (custom.hidden = custom.disabled = choice.value !== 'custom');
  choice.addEventListener('change', showCustom);
  showCustom();
  return {
    choice: field('Clock', choice),
    custom,
    /** @returns {import('../game-state.js').TimeControl | undefined} */
    read() {
      if (choice.value === 'custom') {
        return { limit: Math.round(60 * minutes.input.valueAsNumber), increment: increment.input.valueAsNumber };
      }
      const [limit, added] = choice.value.split('+').map(Number);
      return choice.value ? { limit, increment: added } : undefined;
    },
  };
}
