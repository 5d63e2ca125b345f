import { isEvaluated, scoreText } from '../../boards/annotations.js';
import { h, set, setText, svg } from '../../shared/dom.js';

/** @typedef {import('./lines.js').Step} Step */

/** How quickly the curve flattens, per pawn, so that a swing near equality shows more than one in a won game. */
const STEEPNESS = 0.2;

/**
 * A step's evaluation: in words, and as White's advantage from -1 to 1.
 * @param {Step} step
 */
export function evaluationOf(step) {
  if (step.san?.endsWith('#')) return { text: 'Checkmate', advantage: step.fen.includes(' b ') ? 1 : -1 };
  return isEvaluated(step) ? evaluationOfScore(step) : undefined;
}

/** The same for White's centipawns, or moves to mate. @param {{cp?: number, mate?: number}} score */
export function evaluationOfScore({ cp = 0, mate }) {
  const advantage = mate === undefined ? Math.tanh((STEEPNESS * cp) / 100) : Math.sign(mate) || 1;
  return { text: scoreText({ cp, mate }), advantage };
}

/**
 * The main line's evaluations as a curve, which is also a slider over its plies; or nothing if there are none.
 * @param {Step[]} steps @param {(ply: number) => unknown} onGo
 */
export function evaluationChart(steps, onGo) {
  if (!steps.some(isEvaluated)) return undefined;
  const evaluations = steps.map(evaluationOf);
  const plies = Math.max(1, steps.length - 1);
  const points = evaluations.flatMap((evaluation, ply) => (evaluation ? [{ ply, y: -evaluation.advantage }] : []));
  const curve = points.map(({ ply, y }) => `L${ply} ${y}`).join('');
  const cursor = svg('path', { class: 'cursor' });
  const reading = h('span', { class: 'reading' });

  /** @param {PointerEvent} event */
  function seek(event) {
    const { left, width } = element.getBoundingClientRect();
    if (event.buttons === 1) onGo(Math.max(0, Math.round((plies * (event.clientX - left)) / width)));
  }

  /** @type {HTMLElement} */
  const element = h('div', {
    class: 'evaluations', role: 'slider', tabindex: 0, 'aria-label': 'Evaluation after each move', 'aria-valuemin': 0,
    'aria-valuemax': plies, onpointerdown: seek, onpointermove: seek,
  },
  svg('svg', { viewBox: `0 -1.05 ${plies} 2.1`, preserveAspectRatio: 'none', 'aria-hidden': 'true' },
    svg('path', { class: 'white-share', d: `M0 2V0${curve}V0H${plies}V2z` }),
    svg('path', { class: 'level', d: `M0 0H${plies}` }),
    cursor),
  reading);

  return {
    element,
    /** @param {number} ply how far the board's moves follow the main line @param {Step} step the one on the board */
    mark(ply, step) {
      const text = evaluationOf(step)?.text ?? '';
      set(cursor, { d: `M${ply} -2V2` });
      setText(reading, text);
      set(element, { 'aria-valuenow': ply, 'aria-valuetext': `${step.san ?? 'The start'} ${text}` });
    },
  };
}
