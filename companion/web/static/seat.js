// One player's place in the meadow: the animal, the pile and the cards just flipped.

import { figure } from "./avatars.js";
import { card } from "./cards.js";
import { correctableCard } from "./corrections.js";
import { h, measured, refill } from "./dom.js";
import { hop } from "./motion.js";
import { pictureOf, sideOf } from "./sides.js";
import { sign } from "./signs.js";
import { t } from "./words.js";

const PILE_LAYERS = 26;

function pile(share) {
  const layers = Array.from({ length: Math.ceil(share * PILE_LAYERS) }, (_, layer) => {
    const back = h("span.back");
    back.style.setProperty("--layer", layer);
    return back;
  });
  return layers.length ? layers : h("span.back.none");
}

export function seatPanel(name, seat) {
  const [count, stack, played, result, extra] = [h("p.count"), h(".pile", { "aria-hidden": "true" }), h(".played"), h("p.result"), h("p.extra")];
  const animal = h(".animal", { onpointerdown: () => hop(animal) });
  const [factor, toDo] = [h("p.factor"), h(".to-do", { "aria-hidden": "true" })];
  const who = h(".who", {}, animal, h(".name", {}, measured(h("h2", {}, h("bdi", {}, name))), extra, factor));
  const panel = h(`section.seat.seat-${seat}`, { "aria-label": name }, who, h(".hoard", {}, count, stack), played, toDo, result);

  panel.update = (game, tapped) => {
    const [held, flip, side] = [game.counts?.[seat], tapped ? null : game.flip, sideOf(game, seat)];
    const share = held == null ? 0.5 : held / game.total;
    const [isDecided, isAtWar] = [flip?.winner != null, game.at_war.includes(seat)];
    const hasWon = isDecided && sideOf(game, flip.winner) === side;
    const facts = [game.teams && t("page-team", { number: side + 1 }), game.match && t("page-wins", { count: game.match.wins[side] }), game.tokens && t("page-tokens", { count: game.tokens[seat] })];
    refill(animal, pictureOf(seat), () => figure(pictureOf(seat)));
    refill(extra, facts, () => facts.filter(Boolean).join(" · "));
    const times = game.thinking ? flip?.factors?.[seat] : game.due[seat] > 0 && game.factors[seat];
    refill(factor, times, () => times && `× ${times}`);
    const asked = game.sign?.player === seat && game.sign;
    refill(toDo, asked, () => asked && sign(asked));
    refill(count, [held, game.about], () => held != null && [game.about && h("small", {}, `${t("page-about")} `), h("strong", {}, held), h("small.unseen", {}, ` ${t("page-cards", { count: held })}`)]);
    refill(stack, share, () => pile(share));
    refill(played, [flip?.step, flip?.cards[seat], tapped?.[seat], game.letters], () => {
      const cards = tapped?.[seat].map((code) => card(code)) ?? flip?.cards[seat].map((_, place) => correctableCard(flip, seat, place));
      return cards?.length ? cards : h("span.card.empty");
    });
    const verdict = flip?.winner === seat ? `★ ${t("page-takes-it")}` : isAtWar && !tapped ? t("page-at-war") : "";
    const working = flip?.working?.[seat];
    refill(result, [verdict, working], () => [working && h("span.working", {}, working), verdict && h(working ? "span.verdict.unseen" : "span.verdict", {}, verdict)]);
    const states = { won: hasWon, beaten: isDecided && !hasWon, glad: hasWon && !game.sign, amazed: isAtWar && !game.calm, crowned: game.ending?.winners.includes(seat) };
    for (const [state, applies] of Object.entries(states)) panel.classList.toggle(state, Boolean(applies));
  };
  return panel;
}
