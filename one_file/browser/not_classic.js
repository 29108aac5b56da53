// Pyodide refuses a classic worker, which it knows by this function, since it could not import
// its other half there. But both halves are bundled, and a page at file:// can start no other kind.
Object.assign(globalThis, { importScripts: undefined });
