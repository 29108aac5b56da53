/** The set's theme, as CSS variables: --main, --on-main and so on. */

/** @type {import("./types.js").Theme} */
let worn;

/** @param {import("./types.js").Look} look */
export function wear({ title, language, theme }) {
  const root = document.documentElement;
  worn = theme;
  document.title = title;
  root.lang = language || "und";
  for (const [role, colour] of Object.entries(theme.colours)) {
    if (typeof colour !== "string") continue;
    root.style.setProperty(`--${role}`, colour);
    root.style.setProperty(`--on-${role}`, theme.on[role]);
  }
  root.dataset.lettering = theme.lettering;
  root.dataset.ornament = theme.ornament;
  root.dataset.ground = theme.on.main === theme.colours.text ? "light" : "dark";
  root.dataset.print = theme.text_scale > 1 ? "large" : "usual";
}

/**
 * The props that give an element a team's colour.
 * @param {number} seat
 */
export function teamColour(seat) {
  const index = seat % worn.colours.palette.length;
  return { "--team": worn.colours.palette[index], "--on-team": worn.on.palette[index] };
}
