/**
 * Makes an element from the text of an SVG drawing. Throws if the text is not one.
 * The page's security policy allows the drawing no `style`, only attributes.
 * @param {string} text
 */
export function svg(text) {
  const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (!(root instanceof SVGSVGElement) || root.querySelector("parsererror")) {
    throw new Error("not an SVG drawing");
  }
  return document.adoptNode(root);
}
