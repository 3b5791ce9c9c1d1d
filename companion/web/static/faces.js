// The roster as faces to tap.

import { avatar } from "./avatars.js";
import { button, fill, h } from "./dom.js";
import { textField } from "./sheets.js";
import { shownName } from "./sides.js";
import { t } from "./words.js";

const MOST_FACES = 36;

export const isSameName = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();
export const person = ({ name, picture }) => h("span.person", {}, picture && avatar(picture), h("bdi", {}, shownName(name)));

/** `place` gives a chosen player's number, from 1, and `detail` a line under the name. Call `show` after a change. */
export function faces(players, tapped, { place = null, detail = () => null } = {}) {
  const list = h(".faces", { role: "group", "aria-label": t("players-title") });
  const search = textField(t("players-find"), { type: "search", oninput: () => show() });

  function face(player) {
    const number = place?.(player);
    const content = [avatar(player.picture), h("bdi", {}, shownName(player.name)), detail(player), number > 0 && h("span.number", { "aria-hidden": "true" }, number)];
    return button(content, () => tapped(player), number ? "face.glad" : "face", { "aria-pressed": place && String(Boolean(number)) });
  }

  function show() {
    const focused = [...list.children].indexOf(document.activeElement);
    const found = players.filter(({ name }) => name.toLowerCase().includes(search.input.value.trim().toLowerCase()));
    fill(list, found.filter((player, number) => number < MOST_FACES || place?.(player)).map(face));
    list.children[focused]?.focus();
    search.hidden = players.length <= MOST_FACES;
  }

  show();
  return Object.assign(h(".roster", {}, search, list), { show });
}
