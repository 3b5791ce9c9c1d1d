// Choosing who is in a tournament, from the roster or by typing their names.

import { fill, h } from "./dom.js";
import { faces, isSameName } from "./faces.js";
import { ask } from "./link.js";
import { nameList } from "./name-list.js";
import { section } from "./sheets.js";
import { t } from "./words.js";

export function playersField(known, chosen) {
  const count = h("p", { role: "status" });
  const newcomers = nameList(t("tournament-newcomers"));
  const picker = faces(known, toggle, { place: (player) => chosen.indexOf(player) + 1 });
  const show = () => (picker.show(), fill(count, t("tournament-chosen", { count: chosen.length })));

  function toggle(player) {
    if (chosen.includes(player)) chosen.splice(chosen.indexOf(player), 1);
    else chosen.push(player);
    show();
  }

  /** Gives whether every name that was typed is now chosen. */
  async function add() {
    const typed = await newcomers.save();
    if (!typed) return false;
    const { players = [] } = typed.length ? await ask("players") : {};
    for (const name of typed) {
      const isThem = (player) => isSameName(player.name, name);
      if (!known.some(isThem)) known.push(...players.filter(isThem));
      chosen.push(...known.filter((player) => isThem(player) && !chosen.includes(player)));
    }
    show();
    return true;
  }

  show();
  return Object.assign(section(t("players-who"), count, picker, h("form.row.newcomers", { onsubmit: (event) => (event.preventDefault(), add()) }, newcomers, h("button.plain", {}, t("tournament-add")))), { add });
}
