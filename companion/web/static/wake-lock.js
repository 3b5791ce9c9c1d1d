// Keeps the screen on. Safari allows that only just after a tap, and takes it back whenever the page is hidden.

import { tellListeners } from "./link.js";

export const wakeLock = { needsTap: false, isMissing: !navigator.wakeLock }; // it came in Safari 16.4
let [isWanted, lock, isAsking] = [false, null, false];

async function request() {
  if (!isWanted || document.hidden || !navigator.wakeLock || isAsking || (lock && !lock.released)) return;
  isAsking = true;
  lock = await navigator.wakeLock.request("screen").catch(() => null);
  isAsking = false;
  if (wakeLock.needsTap !== !lock) {
    wakeLock.needsTap = !lock;
    tellListeners();
  }
}

export function stayAwake(wanted = true) {
  isWanted = wanted;
  request();
}

for (const event of ["click", "visibilitychange"]) document.addEventListener(event, request);
