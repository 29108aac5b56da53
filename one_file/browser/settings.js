/**
 * What the build knew.
 * `game` is the id of a copy with one set inside.
 * @type {{build: string, game?: string, pyodide: object, words: Record<string, Record<string, string>>}}
 */
export const settings = JSON.parse(document.getElementById("settings")?.textContent ?? "");
