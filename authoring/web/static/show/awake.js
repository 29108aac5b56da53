/** Keeps the screen on while a game is shown or hosted. */

/** @type {WakeLockSentinel | undefined} */
let lock;

/** Asks the browser to keep the screen on. It may refuse, as on a low battery. */
async function stayAwake() {
  if (document.hidden || (lock && !lock.released)) return;
  lock = await navigator.wakeLock?.request().catch(() => undefined);
}

// Safari agrees only during a click or a key press.
for (const kind of ["visibilitychange", "click", "keydown"]) {
  document.addEventListener(kind, stayAwake);
}
stayAwake();
