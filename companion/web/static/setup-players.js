// Set-up, step two: who is playing, by their faces or their names.

import { mark } from "./cards.js";
import { button, fill, h, toast } from "./dom.js";
import { faces, isSameName } from "./faces.js";
import { headStart } from "./head-start.js";
import { labelOf } from "./labels.js";
import { ask, command } from "./link.js";
import { addPlayers, whenListIsPasted } from "./name-list.js";
import { editPlayer, hearName } from "./people.js";
import { namesIn, shownName, usualName } from "./sides.js";
import { t } from "./words.js";

const MOST_PLAYERS = 4;
const nobody = () => ({ name: "", say: "" });

let inSetUp = {};

/** From now on, a player who is changed or deleted is changed in these options too. */
export const followRoster = (options) => (inSetUp = options);

addEventListener("rosterchange", ({ detail: { name, newName } }) => {
  const names = namesIn(inSetUp);
  const seat = names.findIndex((seated) => isSameName(seated, name));
  if (seat < 0) return;
  names[seat] = newName && !names.some((other, place) => place !== seat && isSameName(other, newName)) ? newName : usualName(seat);
  inSetUp.names = names.join(",");
  delete inSetUp.say; // the roster has it
  sessionStorage.removeItem("set-up");
});

export function playersStep(options) {
  const respelt = (options.say ?? "").split(",");
  const players = namesIn(options).map((name, seat) => ({ name: name === usualName(seat) ? "" : name, say: respelt[seat] ?? "" }));
  const respellings = new Map(players.filter(({ name, say }) => name && say).map(({ name, say }) => [name, say]));
  const [list, roster] = [h(".players"), h(".players")];
  const advantage = headStart(options, namesIn(options));
  let [picker, hasChosen] = [null, false];

  function store() {
    const names = players.map(({ name }, seat) => name.trim() || usualName(seat));
    if (names.length !== namesIn(options).length) for (const name of ["seats", "piles", "teams", "players"]) delete options[name];
    options.names = names.join(",");
    options.say = players.map(({ say }) => say.trim()).join(",");
    if (!options.say.replaceAll(",", "")) delete options.say;
    advantage.show(names);
    return names;
  }

  function input(player, key, label, placeholder) {
    const oninput = (event) => {
      const wasRespelt = respellings.has(player.name.trim());
      player[key] = event.target.value = event.target.value.replace(/[,;]/g, ""); // they separate names
      if (key === "say" && player.name.trim()) respellings.set(player.name.trim(), player.say);
      if (key === "name" && (wasRespelt || respellings.has(player.name.trim()))) {
        // A respelling belongs to a name, not to a seat.
        player.say = event.target.closest(".player").querySelector("[name=say]").value = respellings.get(player.name.trim()) ?? "";
      }
      hasChosen = true; // a name that was typed is kept
      store();
      picker?.show();
    };
    const field = h("input", { name: key, value: player[key], maxlength: 40, placeholder, autocomplete: "off", oninput });
    return h("label.field", {}, h("span", {}, label), key === "name" ? whenListIsPasted(field, showRoster) : field);
  }

  function row(player, seat) {
    const [number, unnamed] = [seat + 1, shownName(usualName(seat))];
    const hear = button(t("players-hear"), () => hearName(player.say || shownName(store()[seat])), "plain", { "aria-label": t("players-hear-seat", { number }) });
    const remove = button(t("players-remove"), () => change(() => players.splice(seat, 1)), "plain", { "aria-label": t("players-remove-seat", { number }) });
    return h(".player", {}, mark(seat), input(player, "name", t("players-seat-name", { number }), unnamed), input(player, "say", labelOf("say"), t("players-say-example")), h(".row", {}, hear, players.length > 2 && remove));
  }

  function change(edit) {
    edit();
    store();
    fill(list, players.map(row), players.length < MOST_PLAYERS && button(t("players-add-seat"), addSeat));
    picker?.show();
  }

  function addSeat() {
    change(() => players.push(nobody()));
    list.querySelector(":scope > button")?.focus();
  }

  const seatOf = ({ name }) => players.findIndex((player) => isSameName(player.name, name));

  /** The first tap clears the last game's names, so that any two taps seat any two players. */
  function tap({ name, say }) {
    if (!hasChosen) players.splice(0, MOST_PLAYERS, nobody(), nobody());
    hasChosen = true;
    const [seat, free] = [seatOf({ name }), players.findIndex((player) => !player.name.trim())];
    if (seat >= 0) players.splice(seat, 1, ...(players.length > 2 ? [] : [nobody()]));
    else if (free >= 0 || players.length < MOST_PLAYERS) players[free < 0 ? players.length : free] = { name, say };
    else toast(t("players-table-full"));
  }

  /** Newcomers take seats, unless they are a whole class. */
  async function showRoster(newcomers = []) {
    const known = ((await ask("players")).players ?? []).filter(({ is_unnamed }) => !is_unnamed);
    for (const { name, say } of known) if (say && !respellings.has(name)) respellings.set(name, say);
    picker = faces(known, (player) => change(() => tap(player)), { place: (player) => hasChosen && seatOf(player) + 1 });
    fill(roster, known.length > 0 && [h("p", {}, t("players-tap-faces")), picker], h(".row", {}, button(t("players-add"), () => editPlayer(null, showRoster)), button(t("list-add"), () => addPlayers(showRoster))));
    const seated = [newcomers].flat().flatMap((name) => known.filter((player) => isSameName(player.name, name)));
    for (const player of seated.length > MOST_PLAYERS ? [] : seated) if (!hasChosen || seatOf(player) < 0) change(() => tap(player));
  }

  async function isReady() {
    const different = new Set(store().map((name) => name.toLowerCase())).size === players.length;
    if (!different) toast(t("players-same-twice"));
    const { error } = different ? await ask("estimate", { options: { names: options.names } }) : {};
    if (error) toast(t("players-unseen-name"));
    return different && !error;
  }

  change(() => command("rest"));
  showRoster();
  return { title: t("players-who"), content: [roster, list, advantage], isReady };
}
