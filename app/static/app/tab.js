// Two tabs would write over each other's games, so one holds a lock and any other waits.

import { HOME } from "./files.js";

const PATIENCE_MILLISECONDS = 1500; // a page that is being reloaded lets go within this

/** Ends once this tab has the lock. `waiting` is given a way to take it by force, and `lost` is told if another does. */
export function holdTab(waiting, lost) {
  return new Promise((held) => {
    const queued = new AbortController();
    const request = (options) => {
      let hasHeld = false;
      const hold = () => ((hasHeld = true), clearTimeout(timer), held(), new Promise(() => {}));
      // Where storage is refused, so are locks, and there is nothing to fight over.
      navigator.locks.request(HOME, options, hold).catch((error) => (hasHeld ? lost() : error.name !== "AbortError" && hold()));
    };
    const timer = setTimeout(() => waiting(() => (queued.abort(), request({ steal: true }))), PATIENCE_MILLISECONDS);
    request({ signal: queued.signal });
  });
}
