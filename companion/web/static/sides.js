// Who is who: a seat's animal, a name as it is shown, and the sides of a game.

import { PICTURES } from "./avatars.js";
import { shared } from "./link.js";
import { t } from "./words.js";

/** A seat with no picture of its own gets one that nobody has. */
export function pictureOf(seat) {
  const chosen = shared.state.table?.pictures ?? [];
  return chosen[seat] || PICTURES.filter((name) => !chosen.includes(name))[seat];
}

/** The referee keeps those who gave no name as Player 1 and so on, and the demo's as Left and Right, whatever the language. */
export const shownName = (name) => name.replace(/^(?:Player ([1-4])|Left|Right)$/, (_, number) => (number ? t("unnamed-player", { number }) : t(`page-demo-${name.toLowerCase()}`)));

export const sideOf = (game, seat) => (game.teams ? seat % 2 : seat);

/** The seats of each side. */
export const sidesOf = (game) => (game.teams ? [[0, 2], [1, 3]] : game.names.map((_, seat) => [seat]));

/** "Ana 27, Ben 25". A colon keeps a count apart from a name that ends in a number. */
export const scoreText = (names, counts) => names.map((name, seat) => `${name}${/\d$/.test(name) ? ":" : ""} ${counts[seat]}`).join(", ");

export const usualName = (seat) => `Player ${seat + 1}`; // the referee's own, whatever the language
export const namesIn = (options) => (options.names ?? `${usualName(0)},${usualName(1)}`).split(",");
