/** Small helpers for making and updating elements. Text only ever goes in as text. */

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * An `on…` key is a listener, and any other an attribute, which false or null leaves out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * The same, for SVG.
 * @param {string} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 */
export function shape(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills an element anew only if its source has changed. A control with a `name` keeps the focus.
 * @param {Element} element
 * @param {unknown} source
 * @param {() => Child[]} make
 */
export function redraw(element, source, make) {
  const key = typeof source === "string" ? source : JSON.stringify(source ?? null);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  const name =
    element.contains(document.activeElement) && document.activeElement?.getAttribute("name");
  fill(element, ...make());
  const same = name ? [...element.querySelectorAll(`[name="${CSS.escape(name)}"]`)] : [];
  const again = same.find((each) => each.matches(":checked")) ?? same[0];
  if (again instanceof HTMLElement) again.focus();
}

/**
 * Puts the children in this order without moving the one with the focus, which would lose it.
 * @param {Element} parent
 * @param {Element[]} wanted
 */
export function order(parent, wanted) {
  const keep = new Set(wanted);
  for (const child of [...parent.children]) if (!keep.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next || child.contains(document.activeElement)) {
      while (next && next !== child) {
        const early = next;
        next = next.nextElementSibling;
        early.remove();
      }
      next = child.nextElementSibling;
    } else {
      parent.insertBefore(child, next);
    }
  }
}

/**
 * @param {Element} element
 * @param {string | null | undefined} text
 */
export function setText(element, text) {
  if (element.textContent !== (text ?? "")) element.textContent = text ?? "";
}
