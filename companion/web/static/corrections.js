// Putting the referee right: a card, a missed battle, the counts.

import { card, cardName, mark, pickRank } from "./cards.js";
import { button, dialog, fill, h, toast } from "./dom.js";
import { ask, command, shared } from "./link.js";

const NEWEST = 2 ** 30;

function crop(flip, seat, place) {
  const number = flip.cards.slice(0, seat).flat().length + place;
  const picture = h("img.crop", { src: `api/crop/${shared.state.game.number}/${flip.step}/${number}`, alt: "What the camera saw", onerror: () => picture.remove() });
  return flip.seen && picture;
}

export async function correct(flip, seat, place) {
  const { names, ranks, number } = shared.state.game;
  const rank = await pickRank(`${names[seat]}'s card was really…`, ranks, crop(flip, seat, place));
  const cards = flip.cards.map((play, at) => play.map((code, index) => (at === seat && index === place ? rank : code)));
  return Boolean(rank) && command("amend", { game: number, step: flip.step, cards });
}

export function correctableCard(flip, seat, place, after = () => {}) {
  const code = flip.cards[seat][place];
  return card(code, () => correct(flip, seat, place).then(after), `${shared.state.game.names[seat]}'s ${cardName(code)}: change it`);
}

export function showBattles() {
  const { names } = shared.state.game;
  const list = h("ol.battles");
  const older = button("Show earlier battles", () => load(pages + 1));
  let pages = 1;

  function row(flip) {
    const result = !flip.fits ? "No longer fits" : flip.war ? "War" : flip.winner == null ? "" : `${names[flip.winner]} won`;
    const play = (cards, seat) => h(".play", {}, mark(seat), cards.map((_, place) => [crop(flip, seat, place), correctableCard(flip, seat, place, () => load(pages))]));
    return h("li", {}, h(".plays", {}, flip.cards.map((cards, seat) => cards.length > 0 && play(cards, seat))), h("strong", {}, result));
  }

  async function load(wanted) {
    const flips = [];
    for (pages = 0; pages < wanted; pages++) {
      const answer = await ask(`flips/${flips.at(-1)?.step ?? NEWEST}`);
      flips.push(...(answer.flips ?? []));
    }
    fill(list, flips.length ? flips.map(row) : h("li", {}, "No battles yet."));
    older.hidden = flips.length < 30 * pages;
  }

  dialog("Fix a card", [h("p", {}, "Tap the card that I got wrong. The newest battle is first."), list, older]);
  load(1);
}

export async function enterBattle() {
  const { names, ranks, due } = shared.state.game;
  const cards = names.map(() => []);
  if (!due.some(Boolean)) return toast("No flip is due just now.");
  for (const [seat, count] of due.entries()) {
    while (cards[seat].length < count) {
      const rank = await pickRank(`${names[seat]}'s ${count > 1 ? ["first ", "second "][cards[seat].length] : ""}card`, ranks);
      if (!rank) return;
      cards[seat].push(rank);
    }
  }
  command("flip", { cards });
}

export async function nameUnreadCard() {
  const { names, ranks, unread } = shared.state.game;
  const rank = await pickRank(`${names[unread]}'s card is…`, ranks);
  if (rank) command("name_card", { card: rank });
}

export function setCounts() {
  const { names, counts, pot } = shared.state.game;
  const inputs = names.map((_, seat) => h("input", { type: "number", inputmode: "numeric", min: 0, max: 106, required: true, value: counts?.[seat] }));
  const onsubmit = async (event) => {
    event.preventDefault();
    if (await command("counts", { counts: inputs.map((input) => input.value) })) box.close();
  };
  const fields = names.map((name, seat) => h("label.field", {}, h("span", {}, mark(seat), name), inputs[seat]));
  const hint = h("p", {}, `Count the cards that each player holds${pot ? ", without those on the table" : ""}.`);
  const box = dialog("Set the counts", h("form", { onsubmit }, hint, h(".fields", {}, fields), h("button.primary", {}, "Save the counts")));
  inputs[0].select();
}
