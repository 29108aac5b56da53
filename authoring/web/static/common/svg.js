/**
 * A drawing of Python's, as an element. The page's policy allows it no `style`, only attributes.
 * @param {string} text
 */
export function svg(text) {
  const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (!(root instanceof SVGSVGElement) || root.querySelector("parsererror")) {
    throw new Error("not an SVG drawing");
  }
  return document.adoptNode(root);
}
