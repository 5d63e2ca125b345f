import { h } from './dom.js';
import { numberField } from './widgets.js';

/** @typedef {{rows: number, cols: number, k: number}} Shape A tic-tac-toe board, on which `k` in a row win. */

const LONGEST_SIDE = 1_000_000_000;

/**
 * Refuses a shape in the words of the fields. The server's message would use the API's names.
 * @param {Shape} shape
 */
export function requireShape(shape) {
  const longerSide = Math.max(shape.rows, shape.cols);
  requireRange('Rows', shape.rows, 1, LONGEST_SIDE);
  requireRange('Columns', shape.cols, 1, LONGEST_SIDE);
  if (longerSide === 1) throw new Error('A board needs at least 2 cells.');
  requireRange('In a row', shape.k, 2, longerSide);
  return shape;
}

/** @param {string} label @param {number} value @param {number} min @param {number} max */
function requireRange(label, value, min, max) {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new Error(`“${label}” must be from ${min} to ${max.toLocaleString('en')}.`);
  }
}

/** @param {Shape} shape */
export function shapeFields(shape) {
  const rows = numberField('Rows', 'rows', shape.rows, 1, LONGEST_SIDE);
  const cols = numberField('Columns', 'cols', shape.cols, 1, LONGEST_SIDE);
  const k = numberField('In a row', 'k', shape.k, 2, LONGEST_SIDE);
  return {
    element: h('div', { class: 'fields' }, rows.element, cols.element, k.element),
    read: () => requireShape({ rows: rows.input.valueAsNumber, cols: cols.input.valueAsNumber, k: k.input.valueAsNumber }),
    /** @param {Shape} chosen */
    write(chosen) {
      rows.input.valueAsNumber = chosen.rows;
      cols.input.valueAsNumber = chosen.cols;
      k.input.valueAsNumber = chosen.k;
    },
  };
}
