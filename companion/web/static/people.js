// The roster, and each player's page.

import { avatar, figure, PICTURES } from "./avatars.js";
import { button, dialog, h, toast } from "./dom.js";
import { faces, person } from "./faces.js";
import { pastGames, showGame, showHistory } from "./history.js";
import { labelOf } from "./labels.js";
import { ask, command, shared } from "./link.js";
import { addPlayers, whenListIsPasted } from "./name-list.js";
import { amount, askFirst, openSheet, section, textField } from "./sheets.js";
import { shownName } from "./sides.js";
import { showTournaments } from "./tournaments.js";
import { t } from "./words.js";

/** The label and the action of each, for the home screen and the menu. */
export const peopleItems = () => [
  [t("players-title"), () => showRoster()],
  [t("tournament-title"), () => showTournaments()],
  [t("page-past-games"), () => showHistory()],
];

const reportLink = (label, query = "") => h("a.plain", { href: `report.html${query}`, target: "_blank" }, label);

export function hearName(name) {
  const { voice, rate, volume, device } = shared.state.lobby.options;
  return command("hear", { text: t("win", { name }), options: { voice, rate, volume, device, language: shared.state.language } });
}

/** Set-up holds its own copy of the names, and so does the browser, until they are told. */
function changed(name, newName) {
  sessionStorage.removeItem("dismissed");
  dispatchEvent(new CustomEvent("rosterchange", { detail: { name, newName } }));
}

/** With no `player`, it adds one. `saved` is given the name, or the names of a list that was pasted. */
export function editPlayer(player, saved) {
  const name = textField(t("players-name"), { value: player?.name, name: "name" });
  const say = textField(labelOf("say"), { value: player?.say, name: "say" });
  name.input.addEventListener("input", () => say.input.value === player?.say && (say.input.value = ""));
  const choice = (picture) => h("label.face", {}, h("input.unseen", { type: "radio", name: "picture", value: picture, checked: picture === player?.picture }), avatar(picture), t(`page-animal-${picture}`));
  const pictures = h("fieldset", {}, h("legend", {}, t("players-picture")), h(".faces.small", {}, PICTURES.map(choice)));

  async function onsubmit(event) {
    event.preventDefault();
    const [newName, details] = [name.input.value.trim(), { say: say.input.value, picture: pictures.querySelector(":checked")?.value }];
    if (!(await (player ? command("edit_player", { name: player.name, new_name: newName, ...details }) : command("add_player", { name: newName, ...details })))) return;
    box.close();
    if (player) changed(player.name, newName);
    saved(newName);
  }

  const hear = button(t("players-hear"), () => hearName(say.input.value || name.input.value));
  const form = h("form.sheet", { onsubmit }, h(".fields", {}, name, say), pictures, h(".row", {}, h("button.primary", {}, t("players-save")), hear));
  const box = dialog(player ? t("players-edit") : t("players-add"), form);
  if (!player) whenListIsPasted(name.input, (names) => (box.close(), saved(names))).focus();
}

async function mergePlayer(player, merged) {
  const { players = [] } = await ask("players");

  async function into(other) {
    const blanks = { name: shownName(player.name), other: shownName(other.name) };
    if (!(await askFirst(t("players-merge-ask", blanks), t("players-merge-told", blanks), t("players-merge-them")))) return;
    if (!(await command("merge_player", { name: player.name, into: other.name }))) return;
    box.close();
    changed(player.name, other.name);
    merged();
  }

  const others = faces(players.filter(({ id }) => id !== player.id), into);
  const box = dialog(t("players-merge"), h(".sheet", {}, h("p", {}, t("players-merge-with", { name: shownName(player.name) })), others));
}

async function deletePlayer({ id, name }, deleted) {
  const [blanks, { texts, error }] = [{ name: shownName(name) }, await ask(`players/${id}/texts`)];
  if (error) return toast(error);
  const ticks = texts.map(({ is_likely_them }) => h("input", { type: "checkbox", checked: is_likely_them }));
  const row = ({ text, blanked }, number) => h("label.tick", {}, ticks[number], h("span", {}, h("bdi", {}, text), h("small", {}, " → ", h("bdi", {}, blanked))));
  const choices = texts.length > 0 && h("fieldset.mentions", {}, h("legend", {}, t("players-delete-texts", blanks)), texts.map(row));
  if (!(await askFirst(t("players-delete-ask", blanks), t("players-delete-told", blanks), t("players-delete-them"), choices))) return;
  if (!(await command("delete_player", { name, blank: texts.filter((_, number) => ticks[number].checked).map(({ text }) => text) }))) return;
  changed(name, null);
  deleted();
}

function rivalRow(rival) {
  const [wins, losses, draws] = rival.tally;
  const bar = h("span.shares", { "aria-hidden": "true" }, [wins, draws, losses].map((count) => {
    const share = h("span");
    share.style.flexGrow = count;
    return share;
  }));
  return h("li", {}, person(rival), bar, h("span", {}, t("players-tally", { wins, losses, draws })));
}

function olderGames(player, list) {
  let before = player.more_before;
  const more = button(t("players-older-games"), async () => {
    const older = await ask(`players/${player.id}/before/${before}`);
    if (older.error) return;
    list.append(...pastGames(older.past).children);
    more.hidden = !(before = older.more_before);
  });
  return before && more;
}

function playerPage(player, sheet) {
  const figures = ["wins", "losses", "draws"].map((key) => h("li", {}, h("strong", {}, player[key]), h("small", {}, t(`players-${key}`))));
  const best = ({ feat, value, unit, game }) => h("li", {}, button([h("small", {}, t(`best-${feat.replaceAll("_", "-")}`)), h("strong", {}, amount(value, unit))], () => showGame(game), "best"));
  const games = pastGames(player.past);
  const actions = [
    player.has_answers && reportLink(t("report-title"), `?players=${player.id}`),
    button(t("players-edit"), () => editPlayer(player, sheet.reload)),
    button(t("players-merge"), () => mergePlayer(player, sheet.close)),
    button(t("players-delete"), () => deletePlayer(player, sheet.close)),
  ];
  return [
    shownName(player.name),
    [
      h(".portrait.glad", {}, figure(player.picture), h("ul.figures", {}, figures)),
      h(".row", {}, actions),
      player.against.length > 0 && section(t("players-head-to-head"), h("ul.rivals", {}, player.against.map(rivalRow))),
      player.bests.length > 0 && section(t("players-bests"), h("ul.records", {}, player.bests.map(best))),
      section(t("page-past-games"), player.past.length ? [games, olderGames(player, games)] : h("p", {}, t("history-none"))),
    ],
  ];
}

export const showPlayer = (id, closed) => openSheet(`players/${id}`, playerPage, closed);

export function showRoster() {
  return openSheet("players", ({ players }, sheet) => {
    const detail = ({ wins, losses, draws }) => h("small", {}, t("players-won-of", { wins, games: wins + losses + draws }));
    const everyone = faces(players, ({ id }) => showPlayer(id, sheet.reload), { detail });
    const actions = h(".row", {}, button(t("players-add"), () => editPlayer(null, sheet.reload), "primary"), button(t("list-add"), () => addPlayers(sheet.reload)), reportLink(t("report-for-teachers")));
    return [t("players-title"), [players.length ? everyone : h("p", {}, t("players-none")), actions]];
  });
}
