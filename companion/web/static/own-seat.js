// The seat that this device keeps to, where each child has one.

import { tellListeners } from "./link.js";

let kept = JSON.parse(sessionStorage.getItem("own-seat"));

/** Null if the device is everybody's. It lapses when the players change. */
export const ownSeat = ({ names }) => (kept?.names === names.join() ? kept.seat : null);

export function toggleOwnSeat(game, seat) {
  kept = ownSeat(game) === seat ? null : { seat, names: game.names.join() };
  sessionStorage.setItem("own-seat", JSON.stringify(kept));
  tellListeners();
}
