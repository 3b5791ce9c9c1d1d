// What a game means: the rivalry, and its place in a tournament.

import { button, h } from "./dom.js";
import { shared } from "./link.js";
import { playButton, showTournament } from "./tournaments.js";
import { listed, t } from "./words.js";

function rivalryText([name, other], [wins, losses]) {
  const [high, low] = [Math.max(wins, losses), Math.min(wins, losses)];
  return wins === losses ? t("rivalry-level", { name, other, high }) : t("rivalry-leads", { name: wins > losses ? name : other, high, low });
}

/** Until the first flip. */
export function opening({ game, camera, table: { tie, rivalry } }) {
  const parts = [tie && `${tie.title} · ${t("tournament-round", tie.stage)}`, rivalry && rivalryText(game.names, rivalry)].filter(Boolean);
  const seats = ["none", "demo"].includes(camera.choice) ? [] : game.seats.map((place, seat) => `${game.names[seat]} ${t("page-seat-found", { place })}`);
  return !game.undo && [parts.length > 0 && h("p.rivalry", {}, parts.join(" · ")), seats.length > 0 && h("p.seating", {}, seats.join(" · "))];
}

export function closing({ game, table: { tie, rivalry } }) {
  const crowned = tie?.champions.length > 0 && h("p.stakes", {}, t("tournament-champion", { title: tie.title, name: listed(tie.champions), people: tie.champions.length }));
  return [
    tie && h(".row.tie-next", {}, crowned || playButton(tie.title, tie.next_pair), !shared.choices.is_remote && button(t("tournament-draw"), () => showTournament(tie.tournament), crowned ? "primary" : "plain")),
    rivalry && h("p.rivalry", {}, rivalryText(game.names, rivalry)),
  ];
}
