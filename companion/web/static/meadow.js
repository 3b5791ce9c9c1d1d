// The scene that a child watches. It follows the game, and plays out each flip that is new.

import { h } from "./dom.js";
import { tugOfWar, warPot } from "./ground.js";
import { flyTo, placesOf } from "./motion.js";
import { seatPanel } from "./seat.js";
import { t } from "./words.js";

const WAR_MILLISECONDS = 1400;

export function meadow(first) {
  const [seats, tug, pot] = [first.names.map(seatPanel), tugOfWar(), warPot()];
  const scene = h(`.meadow.of-${seats.length}`, {}, h(".frame", {}, h(".scene", {}, h(".seats", {}, seats), h(".ground", {}, tug, pot))));
  // Apart for wars and wins, since --think shows a flip before its result.
  let [lastWar, lastWin] = [first.flip?.step ?? 0, first.thinking ? 0 : first.flip?.step ?? 0];

  function shoutWar(calm) {
    const shout = h(calm ? ".war.calm" : ".war", { "aria-hidden": "true" }, h("span", {}, t(calm ? "page-war-calm" : "war")));
    scene.querySelector(".war")?.remove();
    scene.firstChild.append(shout);
    setTimeout(() => (shout.hidden = true), WAR_MILLISECONDS);
  }

  scene.update = (game, tapped) => {
    const { flip } = game;
    const isNewWin = flip?.winner != null && flip.step > lastWin;
    const inThePot = isNewWin ? placesOf(pot.querySelectorAll(".back")) : [];
    for (const part of [...seats, tug, pot]) part.update(game, tapped);
    scene.classList.toggle("calm", game.calm);
    scene.classList.toggle("at-war", game.at_war.length > 0 && !game.calm);
    if (flip?.war && flip.step > lastWar) {
      lastWar = flip.step;
      shoutWar(game.calm);
    }
    if (isNewWin) {
      lastWin = flip.step;
      if (!game.sign) flyTo(seats[flip.winner], flip.winner, [...placesOf(scene.querySelectorAll(".played .card:not(.empty)")), ...inThePot]);
    }
  };
  return scene;
}
