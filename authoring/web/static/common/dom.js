/**
 * Makes elements, and brings the page up to date with them. Text only ever goes in as text.
 *
 * `h` makes a real element. `fill` puts elements in as they are. `draw` instead changes what is
 * already there to match them, so that an animation, a half-typed name and a button under a finger
 * all outlive a new view.
 */

/**
 * @typedef {Node | string | number | false | null | undefined} Single What is false shows nothing.
 * @typedef {Single | Single[]} Child
 * @typedef {Record<string, unknown>} Props
 */

/**
 * The element that a tag such as "button.main" gives.
 * @template {string} Tag
 * @typedef {Tag extends `${infer Name}.${string}` ? ElementFor<Name>
 *   : Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag]
 *   : HTMLElement} ElementFor
 */

/** Set on the element itself, since the attribute only gives its first state, or there is none. */
const PROPERTIES = new Set(["shows", "value", "checked", "open"]);

/** @type {WeakMap<object, Props>} */
const propsOf = new WeakMap();

/**
 * Makes an HTML element. A prop is an attribute, which false or null leaves out, except:
 * `on…` is a listener, `--…` a CSS variable, and those in PROPERTIES are properties.
 * When `key` changes, `draw` replaces the element, which starts its animation again.
 * @template {string} Tag
 * @param {Tag} tag With any classes, as in "p.news".
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  const className = [...classes, props.class].filter(Boolean).join(" ") || null;
  // The children first, since a select takes no value that it has no option for.
  element.append(...children.flat().map(nodeOf));
  setProps(element, { ...props, class: className });
  return /** @type {ElementFor<Tag>} */ (element);
}

/**
 * Makes an SVG element, as `h` does.
 * @param {string} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function shape(tag, props = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children.flat().map(nodeOf));
  setProps(element, props);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat().map(nodeOf));
}

/**
 * Changes an element's children to match these, keeping each old one that has the same place, tag
 * and key. So a listener must use its event's `currentTarget`, not an element that `h` gave.
 * @param {Element} parent
 * @param {Child[]} children What is false keeps its place, as an empty text.
 */
export function draw(parent, children) {
  const wanted = children.flat().map(nodeOf);
  wanted.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old !== node && !update(old, node)) old.replaceWith(node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * A custom element that draws the part of the view which it is given as `shows`.
 * @template T
 */
export class Part extends HTMLElement {
  /** @type {T | undefined} */
  #part;

  /** @param {T} part */
  set shows(part) {
    this.#part = part;
    // One that `draw` only compares with an old one is never connected, and need not be drawn.
    if (this.isConnected) this.redraw();
  }

  connectedCallback() {
    this.redraw();
  }

  /** Draws the latest part again. */
  redraw() {
    if (this.#part) this.update(this.#part);
  }

  /**
   * Draws a part. An element that also starts a timer or an animation extends this.
   * @param {T} part
   */
  update(part) {
    draw(this, this.describe(part));
  }

  /**
   * Gives the children that show this part.
   * @param {T} _part
   * @returns {Child[]}
   */
  describe(_part) {
    return [];
  }
}

/**
 * Gives a child as a node. One that is left out, such as false, becomes an empty text.
 * @param {Single} child
 */
function nodeOf(child) {
  if (child instanceof Node) return child;
  return document.createTextNode(child || child === 0 ? String(child) : "");
}

/**
 * Makes an old node like a new one. Gives false if they are too different for that.
 * @param {Node} old
 * @param {Node} node
 */
function update(old, node) {
  if (old instanceof Text && node instanceof Text) {
    if (old.data !== node.data) old.data = node.data;
    return true;
  }
  const [before, props] = [propsOf.get(old), propsOf.get(node)];
  if (!before || !props || old.nodeName !== node.nodeName || before.key !== props.key) return false;
  const element = /** @type {HTMLElement} */ (old);
  if (!(element instanceof Part)) draw(element, [...node.childNodes]);
  setProps(element, props);
  return true;
}

/**
 * Sets the props that differ from those that the element had.
 * @param {HTMLElement | SVGElement} element
 * @param {Props} props
 */
function setProps(element, props) {
  const before = propsOf.get(element) ?? {};
  propsOf.set(element, props);
  for (const name of Object.keys({ ...before, ...props })) {
    // A field whose text Python has refused goes back to its value, once the user has left it.
    const mayHaveStrayed = name === "value" && element !== document.activeElement;
    if (name !== "key" && (before[name] !== props[name] || mayHaveStrayed)) {
      setProp(element, name, props[name]);
    }
  }
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setProp(element, name, value) {
  if (name.startsWith("on")) element.addEventListener(name.slice(2), callListener);
  else if (PROPERTIES.has(name)) Object.assign(element, { [name]: value ?? null });
  else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
  else if (value === false || value == null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/**
 * Passes an event to the listener that its element was given last.
 * @param {Event} event
 */
function callListener(event) {
  const listener = event.currentTarget && propsOf.get(event.currentTarget)?.[`on${event.type}`];
  if (typeof listener === "function") listener(event);
}
