// A tournament's draw: a knockout's bracket, or a round robin's table and ties.

import { figure } from "./avatars.js";
import { button, h } from "./dom.js";
import { person } from "./faces.js";
import { section } from "./sheets.js";
import { t } from "./words.js";

function seatRow(place, tie, { players }) {
  if (place == null) return h("span.entrant", {}, h("small", {}, t("tournament-to-come")));
  const hasWon = place === tie.winner;
  const kind = hasWon ? ".winner.glad" : tie.winner != null ? ".beaten" : "";
  return h(`span.entrant${kind}`, {}, person(players[place]), hasWon && h("span.star", { role: "img", "aria-label": t("tournament-winner") }, "★"));
}

function tieBox(tie, tournament, tapped) {
  const notes = [tie.drawn && t("history-draw"), tie.walkover && t("tournament-walkover"), tie.next && t("tournament-next")].filter(Boolean);
  const content = [tie.seats.map((place) => seatRow(place, tie, tournament)), notes.length > 0 && h("span.note", {}, notes.join(" · "))];
  return tie.seats.includes(null) ? h(".tie", {}, content) : button(content, () => tapped(tie), tie.next ? "tie.is-next" : "tie");
}

const byRound = (ties) => [...new Set(ties.map(({ round }) => round))].map((round) => ties.filter((tie) => tie.round === round));

/** Every round has twice the boxes of the next, once those who had a bye are given one. */
export function bracket(tournament, tapped) {
  const rounds = byRound(tournament.ties);
  const hadByes = rounds[1].flatMap(({ seats, sources }) => seats.filter((_, seat) => sources[seat] == null));
  const bye = (place) => h(".tie.bye", {}, h("span.entrant", {}, person(tournament.players[place])), h("span.note", {}, t("tournament-bye")));
  const column = (ties, number) => {
    const boxes = [...(number ? [] : hadByes.map(bye)), ...ties.map((tie) => tieBox(tie, tournament, tapped))];
    return section(t("tournament-round", ties[0].stage), h("ol", {}, boxes.map((box) => h("li", {}, box))));
  };
  return h(".bracket.scrolls", { tabindex: 0, role: "group", "aria-label": t("tournament-draw") }, rounds.map(column));
}

export function roundRobin(tournament, tapped) {
  const columns = ["won", "drawn", "lost", "cards"];
  const headings = ["#", t("players-name"), t("players-wins"), t("players-draws"), t("players-losses"), t("history-cards")];
  const who = (row) => [person(tournament.players.find(({ name }) => name === row.name)), row.left && h("small", {}, ` ${t("tournament-has-left")}`)];
  const line = (row) => h("tr", {}, h("td", {}, row.place), h("th", { scope: "row" }, who(row)), columns.map((key) => h("td", {}, row[key], key === "cards" && row.level_cards != null && ` (${row.level_cards})`)));
  const table = h("table.standings", {}, h("thead", {}, h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading)))), h("tbody", {}, tournament.standings.map(line)));
  const round = (ties) => h("details", { open: tournament.players.length < 7 || ties.some(({ next }) => next) }, h("summary", {}, t("tournament-round", ties[0].stage)), h(".ties", {}, ties.map((tie) => tieBox(tie, tournament, tapped))));
  return [h(".scrolls", { tabindex: 0, role: "group", "aria-label": t("tournament-standings") }, table), tournament.standings.some(({ level_cards }) => level_cards != null) && h("small", {}, t("tournament-level-cards")), h("", {}, byRound(tournament.ties).map(round))];
}

export function champions(title, players, names) {
  const line = t("tournament-champion", { title, name: names, people: players.length });
  return h(".champions.glad.crowned", {}, players.map(({ picture }) => picture && figure(picture)), h("p", { role: "status" }, line));
}
