// The foot of the meadow: the tug of war, and the pot that stands there during a war.

import { puller } from "./avatars.js";
import { fill, h, refill } from "./dom.js";
import { pictureOf, sidesOf } from "./sides.js";
import { listed, t } from "./words.js";

const MOST_IN_THE_HEAP = 14;

/** Of three or four sides, the two with most cards pull. */
function pullingSides(game) {
  const sides = sidesOf(game).map((seats) => ({ seats, cards: seats.reduce((sum, seat) => sum + game.counts[seat], 0) }));
  const strongest = [...sides].sort((one, other) => other.cards - one.cards).slice(0, 2);
  return sides.filter((side) => strongest.includes(side));
}

export function tugOfWar() {
  const teams = [h(".pullers"), h(".pullers")];
  const flag = h("svg.flag", { viewBox: "0 0 20 26", "aria-hidden": "true" }, h("path", { d: "M2 2H18L10 24Z" }));
  const tug = h(".tug", { role: "img" }, h(".puddle"), h(".rig", {}, teams[0], h(".rope", {}, flag), teams[1]));

  tug.update = (game) => {
    tug.hidden = !game.counts || game.pot > 0;
    if (!game.counts) return;
    const sides = pullingSides(game);
    const lead = sides[1].cards - sides[0].cards;
    const ahead = sides[Number(lead > 0)];
    // The root, so that a lead of two cards shows from across the table.
    tug.style.setProperty("--pull", Math.sign(lead) * Math.sqrt(Math.abs(lead) / Math.max(game.total, 1)));
    const name = listed(ahead.seats.map((seat) => game.names[seat]));
    tug.setAttribute("aria-label", lead ? t("page-tug-lead", { name, count: Math.abs(lead) }) : t("page-tug-level"));
    for (const [end, side] of sides.entries()) {
      refill(teams[end], side.seats.map(pictureOf), () => side.seats.map((seat) => puller(pictureOf(seat))));
      teams[end].classList.toggle("glad", lead !== 0 && side === ahead && !game.sign);
    }
  };
  return tug;
}

function backs(count, kind) {
  return Array.from({ length: count }, (_, place) => {
    const back = h(`span.back.${kind(place)}`);
    back.style.setProperty("--place", place);
    back.style.setProperty("--spread", count > 1 ? (2 * place) / (count - 1) - 1 : 0);
    return back;
  });
}

function cauldron(count) {
  const [belly, rim] = [h("path.belly", { d: "M14 12Q-4 56 26 66l-3 7h12l3-5h24l3 5h12l-3-7Q104 56 86 12Z" }), h("rect.rim", { x: 6, y: 3, width: 88, height: 12, rx: 6 })];
  return h("svg", { viewBox: "0 0 100 76" }, belly, rim, h("text", { x: 50, y: 55 }, count));
}

/** Beside the pot lie the cards that each player is to lay face down, in that player's colour. */
export function warPot() {
  const [heap, told, ends] = [h(".heap", { "aria-hidden": "true" }), h("p.pot.unseen"), [0, 1].map(() => h(".face-down", { "aria-hidden": "true" }))];
  const pot = h(".war-pot", {}, ends[0], heap, ends[1], told);

  pot.update = (game) => {
    const middle = Math.ceil(game.at_war.length / 2);
    const halves = [game.at_war.slice(0, middle).reverse(), game.at_war.slice(middle)];
    pot.hidden = !game.pot;
    refill(told, game.pot, () => game.pot > 0 && t("page-pot", { count: game.pot }));
    refill(heap, [game.pot, game.face_down], () => {
      for (const [end, half] of halves.entries()) fill(ends[end], half.map((seat) => backs(game.face_down[seat], () => `seat-${seat}`)));
      return [backs(Math.min(game.pot, MOST_IN_THE_HEAP), (place) => `seat-${place % game.names.length}`), cauldron(game.pot)];
    });
  };
  return pot;
}
