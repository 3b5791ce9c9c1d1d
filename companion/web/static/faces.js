// The roster as faces to tap.

import { avatar } from "./avatars.js";
import { button, fill, h } from "./dom.js";
import { textField } from "./sheets.js";
import { shownName } from "./sides.js";
import { t } from "./words.js";

const MOST_FACES = 36; // of those who have played, and as many again of those who have not

export const isSameName = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();
export const person = ({ name, picture }) => h("span.person", {}, picture && avatar(picture), h("bdi", {}, shownName(name)));

/** `place` gives a chosen player's number, from 1, and `detail` a line under the name. Call `show` after a change. */
export function faces(players, tapped, { place = null, detail = () => null } = {}) {
  const list = h(".faces", { role: "group", "aria-label": t("players-title") });
  const search = textField(t("players-find"), { type: "search", oninput: () => show() });
  const count = h("small", { role: "status" });
  const more = h(".row", {}, count, button(t("players-show-all"), showAll));
  let most = MOST_FACES;

  function showAll() {
    const before = list.children.length;
    most = Infinity;
    show();
    list.children[before]?.focus();
  }

  function face(player) {
    const number = place?.(player);
    const content = [avatar(player.picture), h("bdi", {}, shownName(player.name)), detail(player), number > 0 && h("span.number", { "aria-hidden": "true" }, number)];
    return button(content, () => tapped(player), number ? "face.glad" : "face", { "aria-pressed": place && String(Boolean(number)) });
  }

  function show() {
    const focused = [...list.children].indexOf(document.activeElement);
    const found = players.filter(({ name }) => name.toLowerCase().includes(search.input.value.trim().toLowerCase()));
    const first = new Set([true, false].flatMap((kind) => found.filter(({ has_played }) => Boolean(has_played) === kind).slice(0, most)));
    const shown = found.filter((player) => first.has(player) || place?.(player));
    fill(list, shown.map(face));
    count.textContent = t("players-some-hidden", { shown: shown.length, count: found.length });
    more.hidden = shown.length === found.length;
    list.children[focused]?.focus();
    search.hidden = players.length <= MOST_FACES;
  }

  show();
  return Object.assign(h(".roster", {}, search, list, more), { show });
}
