// Set-up, step two: the players' names.

import { mark } from "./cards.js";
import { button, fill, h, toast } from "./dom.js";
import { ask, command } from "./link.js";

const MOST_PLAYERS = 4;
const usualName = (seat) => `Player ${seat + 1}`;
export const namesIn = (options) => (options.names ?? "Player 1,Player 2").split(",");

export function playersStep(options) {
  const respelt = (options.say ?? "").split(",");
  const players = namesIn(options).map((name, seat) => ({ name: name === usualName(seat) ? "" : name, say: respelt[seat] ?? "" }));
  const respellings = new Map(players.filter(({ name, say }) => name && say).map(({ name, say }) => [name, say]));
  const list = h(".players");

  function store() {
    const names = players.map(({ name }, seat) => name.trim() || usualName(seat));
    if (names.length !== namesIn(options).length) for (const name of ["seats", "piles", "teams", "players"]) delete options[name];
    options.names = names.join(",");
    options.say = players.map(({ say }) => say.trim()).join(",");
    if (!options.say.replaceAll(",", "")) delete options.say;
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
      store();
    };
    return h("label.field", {}, h("span", {}, label), h("input", { name: key, value: player[key], maxlength: 40, placeholder, autocomplete: "off", oninput }));
  }

  function row(player, seat) {
    const voice = Object.fromEntries(Object.entries(options).filter(([name]) => ["voice", "rate", "volume", "device"].includes(name)));
    const hear = () => command("hear", { text: `King, ${player.say || store()[seat]}.`, options: voice });
    return h(
      ".player",
      {},
      mark(seat),
      input(player, "name", `${usualName(seat)}'s name`, usualName(seat)),
      input(player, "say", "Say it like (if I get it wrong)", "Zo-ee"),
      h(".row", {}, button("Hear it", hear, "plain", { "aria-label": `Hear it: player ${seat + 1}` }), players.length > 2 && button("Remove", () => change(() => players.splice(seat, 1)), "plain", { "aria-label": `Remove player ${seat + 1}` })),
    );
  }

  function change(edit) {
    edit();
    store();
    fill(list, players.map(row), players.length < MOST_PLAYERS && button("Add a player", () => change(() => players.push({ name: "", say: "" }))));
  }

  async function isReady() {
    const different = new Set(store().map((name) => name.toLowerCase())).size === players.length;
    if (!different) toast("Two players have the same name. Tell them apart, like Big Sam and Little Sam.");
    const { error } = different ? await ask("estimate", { options: { names: options.names } }) : {};
    if (error) toast("Give each player a name of their own, with letters that can be seen.");
    return different && !error;
  }

  change(() => command("rest"));
  return { title: "Who is playing?", content: list, isReady };
}
