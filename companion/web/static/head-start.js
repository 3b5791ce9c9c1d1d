// A head start, as one tap on a face. It starts as it was when these players last met.

import { avatar } from "./avatars.js";
import { button, fill, h } from "./dom.js";
import { isSameName } from "./faces.js";
import { labelOf } from "./labels.js";
import { ask } from "./link.js";
import { shownName } from "./sides.js";

/** Call `show` with the names in their seats, whenever they change. */
export function headStart(options, firstNames) {
  const choices = h(".faces.head-start");
  let [names, pictures] = [firstNames, []];

  function choose(seat) {
    if (seat) options.head_start = String(seat);
    else delete options.head_start;
    if (seat) delete options.piles;
    const focused = [...choices.children].indexOf(document.activeElement);
    fill(choices, names.map(face));
    choices.children[focused]?.focus();
  }

  function face(name, place) {
    const isChosen = Number(options.head_start) === place + 1;
    const content = [pictures[place] && avatar(pictures[place]), h("bdi", {}, shownName(name))];
    return button(content, () => choose(isChosen ? 0 : place + 1), isChosen ? "face.glad" : "face", { "aria-pressed": String(isChosen) });
  }

  async function show(seated) {
    const areOthers = seated.length !== names.length || seated.some((name, place) => !isSameName(name, names[place]));
    names = seated;
    choose(areOthers ? 0 : Number(options.head_start));
    const found = await ask("head_start", { names: seated.join(",") });
    if (found.error || names !== seated) return;
    pictures = found.pictures;
    choose(Number(options.head_start) || (areOthers && !options.piles ? found.seat : 0));
  }

  return Object.assign(h("fieldset", {}, h("legend", {}, labelOf("head_start")), choices), { show });
}
