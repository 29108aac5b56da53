/** Spares a keystroke the work of drawing what it has not changed. */

/** @type {WeakMap<Element, unknown[]>} */
const lastInputs = new WeakMap();

/**
 * Says whether an element must be drawn, because its inputs differ from last time.
 * They are compared by identity: a part of the view stays the same object until it changes.
 * @param {Element} element
 * @param {unknown[]} inputs
 */
export function hasChanged(element, inputs) {
  const last = lastInputs.get(element);
  lastInputs.set(element, inputs);
  return !last || inputs.some((input, index) => input !== last[index]);
}
