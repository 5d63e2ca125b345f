import { h, set, svg } from '../shared/dom.js';

/**
 * One bar a move, as tall as the bits that it cost. It is also a slider over the game's plies.
 * @param {number[]} bits @param {string[]} names @param {boolean} whiteFirst @param {(ply: number) => void} onGo
 */
export function bitsChart(bits, names, whiteFirst, onGo) {
  const ceiling = Math.max(4, 4 * Math.ceil(Math.max(0, ...bits) / 4));
  const bars = bits.map((cost, i) => {
    const height = Math.max(0.8, (100 * cost) / ceiling);
    return svg('g', { class: (i % 2 === 0) === whiteFirst ? 'by-white' : 'by-black', onclick: () => onGo(i + 1) },
      svg('title', {}, `${names[i]}: ${cost.toFixed(1)} bits`),
      svg('rect', { class: 'lane', x: i, width: 1, height: 100 }),
      svg('rect', { class: 'bar', x: i + 0.12, width: 0.76, y: 100 - height, height }));
  });
  const plot = h('div', {
    class: 'plot', role: 'slider', tabindex: 0, 'aria-label': 'Bits for each move', 'aria-valuemin': 0, 'aria-valuemax': bits.length,
  }, svg('svg', { viewBox: `0 0 ${Math.max(bits.length, 20)} 100`, preserveAspectRatio: 'none', 'aria-hidden': 'true' }, ...bars));
  const axis = h('div', { class: 'axis', 'aria-hidden': 'true' },
    ...[ceiling, ceiling / 2, 0].map((value) => h('span', {}, String(value))));
  return {
    element: h('div', { class: 'chart' }, axis, plot),
    /** @param {number} ply */
    mark(ply) {
      bars.forEach((bar, i) => bar.classList.toggle('current', i + 1 === ply));
      const text = ply ? `${names[ply - 1]}, ${bits[ply - 1].toFixed(1)} bits` : 'Start';
      set(plot, { 'aria-valuenow': ply, 'aria-valuetext': text });
    },
  };
}
