/**
 * Draws a description of elements into the page, changing only what differs. So a running
 * animation, a half-typed name and a button under a finger all outlive a new view.
 */

/**
 * @typedef {{tag: string, props: Record<string, unknown>, children: Child[]}} Described
 * @typedef {Described | string | number | false | null | undefined | Described[]} Child
 */

const PROPERTIES = /^(on[a-z]+|shows|value|checked|open)$/;

/** @type {WeakMap<Node, Record<string, unknown>>} */
const drawn = new WeakMap();

/**
 * A prop is an attribute, but for `--variables`, and those in PROPERTIES. When `key` changes, the
 * element is made anew, which starts its animation again.
 * @param {string} tag With classes, as in "p.news".
 * @param {Record<string, unknown>} [props]
 * @param {Child[]} children
 * @returns {Described}
 */
export function h(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const all = [...classes, props.class].filter(Boolean).join(" ");
  return { tag: name, props: { ...props, class: all || null }, children };
}

/**
 * @param {Element} parent
 * @param {Child[]} children What is false keeps its place, as an empty text.
 */
export function draw(parent, children) {
  const wanted = children.flat();
  wanted.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = child && typeof child === "object" ? element(old, child) : text(old, child);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * @param {Node | undefined} old
 * @param {unknown} child
 */
function text(old, child) {
  const words = child || child === 0 ? String(child) : "";
  return old instanceof Text && old.data === words ? old : new Text(words);
}

/**
 * @param {Node | undefined} old
 * @param {Described} described
 */
function element(old, { tag, props, children }) {
  const fits = old instanceof HTMLElement && old.localName === tag;
  const node = fits && drawn.get(old)?.key === props.key ? old : document.createElement(tag);
  const before = drawn.get(node) ?? {};
  drawn.set(node, props);
  if (!(node instanceof Part)) draw(node, children);
  for (const name of Object.keys({ ...before, ...props })) {
    // A field that Python has refused goes back to its value, once the user has left it.
    const strayed = name === "value" && node !== document.activeElement;
    if (name !== "key" && (before[name] !== props[name] || strayed)) set(node, name, props[name]);
  }
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {string} name
 * @param {unknown} value
 */
function set(node, name, value) {
  if (PROPERTIES.test(name)) Object.assign(node, { [name]: value ?? null });
  else if (name.startsWith("--")) node.style.setProperty(name, String(value ?? ""));
  else if (value === false || value == null) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : String(value));
}

/**
 * A custom element that draws a part of the view, which it is given as `shows`.
 * @template T
 */
export class Part extends HTMLElement {
  /** @param {T} part */
  set shows(part) {
    if (part) draw(this, this.describe(part));
  }

  /**
   * @param {T} _part
   * @returns {Child[]}
   */
  describe(_part) {
    return [];
  }
}
