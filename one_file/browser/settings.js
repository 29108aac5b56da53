/**
 * What the build knew.
 * @type {{build: string, pyodide: object, words: Record<string, Record<string, string>>}}
 */
export const settings = JSON.parse(document.getElementById("settings")?.textContent ?? "");
