/**
 * Gives an element, and all within it, a set's theme: as the CSS variables --main, --on-main and
 * so on, and as data attributes for the choices that are not colours.
 * @param {HTMLElement} element
 * @param {import("./protocol.js").ThemeView} theme
 */
export function applyTheme(element, theme) {
  for (const [role, { colour, on }] of Object.entries(theme.roles)) {
    element.style.setProperty(`--${role}`, colour);
    element.style.setProperty(`--on-${role}`, on);
  }
  element.dataset.lettering = theme.lettering;
  element.dataset.ornament = theme.ornament;
  element.dataset.ground = theme.light_ground ? "light" : "dark";
  element.dataset.print = theme.large_print ? "large" : "usual";
}
