// The end of a game or a match: everybody on the podium, and the game's story.

import { figure } from "./avatars.js";
import { chart } from "./chart.js";
import { button, h, measured } from "./dom.js";
import { host } from "./host.js";
import { icon } from "./icons.js";
import { command } from "./link.js";
import { closing } from "./occasion.js";
import { pictureOf, sideOf } from "./sides.js";
import { t } from "./words.js";

function podium(game) {
  const { winners, of_the_match } = game.ending;
  const step = (name, seat) => {
    const score = of_the_match ? game.ending.wins[sideOf(game, seat)] : game.counts[seat];
    const kind = winners.includes(seat) ? ".glad.crowned" : winners.length ? "" : ".glad";
    return h(`li.seat-${seat}${kind}`, {}, figure(pictureOf(seat)), h(".step", {}, h("strong", {}, score), measured(h("bdi", {}, name))));
  };
  const steps = h("ul.final", { "aria-label": of_the_match && t("page-games-won") }, game.names.map(step));
  steps.style.setProperty("--players", game.names.length);
  return steps;
}

export function ending({ game, camera, offers_play_off, table }) {
  const isDemo = camera.choice === "demo";
  const large = (label, name) => button([icon("play"), label], () => command(name, { at: game.id }), "primary.again");
  const rematch = isDemo || offers_play_off ? button(t(isDemo ? "page-watch-again" : "page-rematch"), () => command("rematch", { at: game.id })) : large(t("page-rematch"), "rematch");
  const story = h("ul.story", {}, game.ending.story.map((sentence) => h("li", {}, sentence)));
  const buttons = h(".row", {}, offers_play_off && large(t("page-play-off"), "play_off"), rematch, button(t(host.isInClass ? "class-change" : "page-new-game"), () => command("lobby"), isDemo ? "primary" : "plain"));
  return [
    h(game.calm ? ".meadow.calm" : ".meadow", {}, measured(h("h2", {}, game.ending.title)), h("p.why", {}, game.ending.why), game.ending.of_the_match && h("p.extra", {}, t("page-games-won")), podium(game)),
    h(".afterword", {}, closing({ game, table }), buttons, game.ending.awaits_a_deal && h("p.rivalry", {}, t(offers_play_off ? "page-or-flip" : "page-deal-again")), [...game.ending.stakes, ...game.ending.tokens].map((sentence) => h("p.stakes", {}, sentence)), story, chart(game.names, game.chart)),
  ];
}
