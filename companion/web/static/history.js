// Past games, each with its chart, and the records.

import { chart } from "./chart.js";
import { button, clockText, dialog, h, toast } from "./dom.js";
import { ask, command } from "./link.js";

function past(game) {
  const result = !game.finished ? "Unfinished" : game.winners.length ? `${game.winners.join(" and ")} won` : "A draw";
  const when = new Date(game.started).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const counts = game.names.map((name, seat) => `${name} ${game.counts[seat]}`).join(", ");
  const facts = `Battles ${game.battles} · wars ${game.wars} · time ${clockText(game.seconds)}`;
  const resume = game.resumable && button("Go on with this game", () => command("resume", { game: game.id }), "primary");
  return h("li", {}, h("", {}, h("h3", {}, result), h("p", {}, counts), h("small", {}, facts), h("small", {}, when + (game.command === "demo" ? " · the demo" : "")), resume), chart(game.names, game.chart));
}

export async function showHistory() {
  const { games, records, error } = await ask("history");
  if (error) return toast(error);
  const best = ({ title, value, names }) => h("li", {}, h("small", {}, title), h("strong", {}, value), h("small", {}, names.join(", ")));
  const content = games.length ? [h("ul.records", {}, records.map(best)), h("ul.past-games", {}, games.map(past))] : h("p", {}, "No games yet.");
  dialog("Past games", content).classList.add("wide");
}
