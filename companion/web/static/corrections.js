// Putting the referee right: a card, a missed battle, the counts.

import { card, cardName, mark, pickRank } from "./cards.js";
import { button, dialog, h, refill, toast } from "./dom.js";
import { ask, command, listen, move, shared } from "./link.js";

const NEWEST = 2 ** 30;

function crop(flip, seat, place) {
  const number = flip.cards.slice(0, seat).flat().length + place;
  const picture = h("img.crop", { src: `api/crop/${shared.state.game.number}/${flip.step}/${number}`, alt: "What the camera saw", onerror: () => picture.remove() });
  return flip.seen && picture;
}

export async function correct(flip, seat, place) {
  const { names, ranks, number, id } = shared.state.game;
  const rank = await pickRank(`${names[seat]}'s card was really…`, ranks, crop(flip, seat, place));
  const cards = flip.cards.map((play, at) => play.map((code, index) => (at === seat && index === place ? rank : code)));
  return Boolean(rank) && command("amend", { game: number, step: flip.step, cards, was: flip.cards, at: id });
}

export function correctableCard(flip, seat, place) {
  const code = flip.cards[seat][place];
  return card(code, () => correct(flip, seat, place), `${shared.state.game.names[seat]}'s ${cardName(code)}: change it`);
}

export function showBattles() {
  const { names } = shared.state.game;
  const list = h("ol.battles");
  const older = button("Show earlier battles", () => load(pages + 1));
  let [pages, asked, shownAt] = [1, 0, null];

  function row(flip) {
    const result = !flip.fits ? "No longer fits" : flip.war ? "War" : flip.winner == null ? "" : `${names[flip.winner]} won`;
    const play = (cards, seat) => h(".play", {}, mark(seat), cards.map((_, place) => [crop(flip, seat, place), correctableCard(flip, seat, place)]));
    return h("li", {}, h(".plays", {}, flip.cards.map((cards, seat) => cards.length > 0 && play(cards, seat))), h("strong", {}, result));
  }

  async function load(wanted) {
    const [flips, number] = [[], ++asked];
    pages = wanted;
    for (let page = 0; page < wanted; page++) {
      const answer = await ask(`flips/${flips.at(-1)?.step ?? NEWEST}`);
      flips.push(...(answer.flips ?? []));
    }
    if (number !== asked) return;
    refill(list, flips, () => (flips.length ? flips.map(row) : h("li", {}, "No battles yet.")));
    older.hidden = flips.length < 30 * pages;
  }

  dialog("Fix a card", [h("p", {}, "Tap the card that I got wrong. The newest battle is first."), list, older], () => stop());
  const stop = listen(({ game }) => {
    const now = game && [game.at, game.thinking].join();
    if (now && now !== shownAt) load(pages);
    shownAt = now;
  });
}

export async function enterBattle() {
  const { names, ranks, due, at } = shared.state.game;
  const cards = names.map(() => []);
  if (!due.some(Boolean)) return toast("No flip is due just now.");
  for (const [seat, count] of due.entries()) {
    while (cards[seat].length < count) {
      const rank = await pickRank(`${names[seat]}'s ${count > 1 ? ["first ", "second "][cards[seat].length] : ""}card`, ranks);
      if (!rank) return;
      cards[seat].push(rank);
    }
  }
  move("flip", { cards }, at);
}

export async function nameUnreadCard() {
  const { names, ranks, unread, at } = shared.state.game;
  const rank = await pickRank(`${names[unread]}'s card is…`, ranks);
  if (rank) command("name_card", { card: rank, at });
}

export function setCounts() {
  const { names } = shared.state.game;
  const inputs = names.map(() => h("input", { type: "number", inputmode: "numeric", min: 0, max: 106, required: true, oninput: () => query(null) }));
  const [hint, news, save] = [h("p"), h("p.advice", { role: "alert" }), h("button.primary")];
  let [at, queried] = [null, null];

  function query(text) {
    queried = text;
    news.textContent = text ?? "";
    save.textContent = text ? "Yes, save these counts" : "Save the counts";
  }

  /** Counts from before a battle would take it back, so the form follows the game. */
  function follow({ game }) {
    if (!game || game.at === at) return;
    for (const [seat, input] of inputs.entries()) input.value = game.counts?.[seat] ?? "";
    hint.textContent = game.pot ? "Count the cards that each player holds, without those on the table." : "Count the cards that each player holds.";
    query(null);
    if (at) news.textContent = "The game has moved on, so I have filled in my counts again. Check them.";
    at = game.at;
  }

  async function onsubmit(event) {
    event.preventDefault();
    const { total, pot } = shared.state.game;
    const counts = inputs.map((input) => input.value);
    const sum = counts.reduce((all, count) => all + Number(count), 0);
    if (sum !== total - pot && !queried) query(`That makes ${sum} cards, but I count ${total - pot}. Are you sure?`);
    else if (await command("counts", { counts, at })) box.close();
  }

  const fields = names.map((name, seat) => h("label.field", {}, h("span", {}, mark(seat), name), inputs[seat]));
  const box = dialog("Set the counts", h("form", { onsubmit }, hint, h(".fields", {}, fields), news, save), () => stop());
  const stop = listen(follow);
  inputs[0].select();
}
