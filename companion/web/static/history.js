// Past games, each with its chart and its battles, and the records.

import { cardName, parts, shortName } from "./cards.js";
import { chart } from "./chart.js";
import { button, clockText, h } from "./dom.js";
import { person } from "./faces.js";
import { command, shared } from "./link.js";
import { amount, openSheet } from "./sheets.js";
import { scoreText, shownName } from "./sides.js";
import { listed, t } from "./words.js";

const MOST_WINNERS = 5;

export const dateText = (started) => new Date(started).toLocaleString(shared.state.language, { dateStyle: "medium", timeStyle: "short" });

function resultOf({ finished, winners }) {
  if (!finished) return t("history-unfinished");
  return winners.length ? t("history-won", { name: listed(winners.map(shownName)), people: winners.length }) : t("history-draw");
}

function past(game, isOpen) {
  const names = game.names.map(shownName);
  const counts = scoreText(names, game.counts);
  const facts = t("history-facts", { battles: game.battles, wars: game.wars, time: clockText(game.seconds) });
  const when = [dateText(game.started), game.command === "demo" && t("history-demo")].filter(Boolean).join(" · ");
  const buttons = h(".row", {}, game.resumable && button(t("history-go-on"), () => command("resume", { game: game.id }), "primary"), !isOpen && button(t("history-battles"), () => showGame(game.id)));
  return h("li", {}, h("", {}, h("h3", {}, resultOf(game)), h("p", {}, counts), h("small", {}, facts), h("small", {}, when), buttons), game.chart.length > 0 && chart(names, game.chart));
}

export const pastGames = (games, isOpen = false) => h("ul.past-games", {}, games.map((game) => past(game, isOpen)));

/** A game has hundreds, and whole cards with their pips would be slow to draw. */
const smallCard = (code) => h(["H", "D"].includes(parts(code)[1]) ? "span.small-card.red" : "span.small-card", { role: "img", "aria-label": cardName(code) }, shortName(code));

function callRow(call, number, game) {
  const who = (seat) => h(`span.seat-${seat}`, {}, person({ name: game.names[seat] }));
  const plays = game.names.map((_, seat) => h("td", {}, h("span.play", {}, call.cards?.[seat].map(smallCard))));
  const told = {
    battle: () => [who(call.winner), h("strong", {}, ` +${call.won}`)],
    unread_battle: () => [who(call.winner), h("small", {}, ` ${t("history-unread")}`)],
    war: () => h("strong", {}, t("war")),
    reflip: () => t("history-reflip"),
    correction: () => t("history-recount"),
    game_over: () => t("history-end"),
  }[call.event]();
  return h(`tr.call-${call.event}`, {}, h("td", {}, number), plays, h("td", {}, told), h("td", {}, call.counts.join("–")));
}

export function showGame(id) {
  return openSheet(`history/${id}`, (found) => {
    let battles = 0;
    const rows = found.calls.map((call) => callRow(call, call.event.endsWith("battle") && ++battles, found.game));
    const headings = ["#", ...found.game.names.map((name) => h("bdi", {}, shownName(name))), t("history-taken-by"), t("history-cards")];
    const table = h("table.calls", {}, h("thead", {}, h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading)))), h("tbody", {}, rows));
    return [t("history-battles"), [pastGames([found.game], true), h(".scrolls", { tabindex: 0, role: "group", "aria-label": t("history-battles") }, table)]];
  });
}

export function showHistory() {
  return openSheet("history", ({ games, records }) => {
    const title = (record) => (record === "wins" ? t("players-wins") : t(`record-${record.replaceAll("_", "-")}`));
    const best = ({ record, number, unit, names }) => h("li", {}, h("small", {}, title(record)), h("strong", {}, amount(number, unit)), h("small", {}, names.map(shownName).join(", ")));
    const shown = [...records.filter(({ record }) => record !== "wins"), ...records.filter(({ record }) => record === "wins").slice(0, MOST_WINNERS)];
    return [t("page-past-games"), games.length ? [h("ul.records", {}, shown.map(best)), pastGames(games)] : h("p", {}, t("history-none"))];
  });
}
