// Putting the referee right: a card, a missed battle, the counts.

import { avatar } from "./avatars.js";
import { card, cardName, pickRank } from "./cards.js";
import { button, dialog, h, keepFocus, refill, toast } from "./dom.js";
import { host } from "./host.js";
import { ask, command, listen, move, shared } from "./link.js";
import { pictureOf } from "./sides.js";
import { t } from "./words.js";

const NEWEST = 2 ** 30;

function crop(flip, seat, place) {
  const number = flip.cards.slice(0, seat).flat().length + place;
  const picture = h("img.crop", { alt: t("page-crop"), onerror: () => picture.remove() });
  host.addressOf(`crop/${shared.state.game.number}/${flip.step}/${number}`).then((address) => (picture.src = address));
  return flip.seen && picture;
}

export async function correct(flip, seat, place) {
  const { names, ranks, number, id } = shared.state.game;
  const rank = await pickRank(t("page-card-was", { name: names[seat] }), ranks, crop(flip, seat, place));
  const cards = flip.cards.map((play, at) => play.map((code, index) => (at === seat && index === place ? rank : code)));
  return Boolean(rank) && command("amend", { game: number, step: flip.step, cards, was: flip.cards, at: id });
}

export function correctableCard(flip, seat, place) {
  const code = flip.cards[seat][place];
  return card(code, () => correct(flip, seat, place), t("page-card-change", { name: shared.state.game.names[seat], card: cardName(code) }));
}

export function showBattles() {
  const { names } = shared.state.game;
  const list = h("ol.battles");
  const older = button(t("page-earlier"), () => load(pages + 1));
  let [pages, asked, shownAt] = [1, 0, null];

  function row(flip) {
    const result = !flip.fits ? t("page-no-longer-fits") : flip.war ? t("page-flip-war") : flip.winner == null ? "" : t("page-flip-won", { name: names[flip.winner] });
    const play = (cards, seat) => h(".play", {}, avatar(pictureOf(seat)), cards.map((_, place) => [crop(flip, seat, place), correctableCard(flip, seat, place)]));
    const plays = flip.cards.length ? flip.cards.map((cards, seat) => cards.length > 0 && play(cards, seat)) : t("page-flip-unseen");
    return h("li", {}, h(".plays", {}, plays), h("strong", {}, result));
  }

  async function load(wanted) {
    const [flips, number] = [[], ++asked];
    pages = wanted;
    for (let page = 0; page < wanted; page++) {
      const answer = await ask(`flips/${flips.at(-1)?.step ?? NEWEST}`);
      flips.push(...(answer.flips ?? []));
    }
    if (number !== asked) return;
    refill(list, flips, () => (flips.length ? flips.map(row) : h("li", {}, t("page-no-battles"))));
    older.hidden = flips.length < 30 * pages;
  }

  dialog(t("page-fix"), [h("p", {}, t("page-fix-told")), list, older], () => stop());
  const stop = listen(({ game }) => {
    const now = game && [game.at, game.thinking].join();
    if (now && now !== shownAt) load(pages);
    shownAt = now;
  });
}

export async function enterBattle() {
  const { names, ranks, due, at } = shared.state.game;
  const cards = names.map(() => []);
  if (!due.some(Boolean)) return toast(t("page-no-flip-due"));
  for (const [seat, count] of due.entries()) {
    while (cards[seat].length < count) {
      const rank = await pickRank(t(count > 1 ? ["page-card-first", "page-card-second"][cards[seat].length] : "page-card-is", { name: names[seat] }), ranks);
      if (!rank) return;
      cards[seat].push(rank);
    }
  }
  move("flip", { cards }, at);
}

export async function nameUnreadCard() {
  const { names, ranks, unread, at } = shared.state.game;
  const rank = await pickRank(t("page-card-is", { name: names[unread] }), ranks);
  if (rank) command("name_card", { card: rank, at });
}

export function setCounts() {
  const { names } = shared.state.game;
  const inputs = names.map(() => h("input", { type: "number", inputmode: "numeric", min: 0, max: 106, required: true, oninput: () => query(null) }));
  const [hint, news, save] = [h("p"), h("p.advice", { role: "alert" }), h("button.primary", {}, t("page-counts-save"))];
  const insist = button(t("page-counts-insist"), (event) => event.detail < 2 && saveCounts(), "primary"); // neither Enter nor a double click answers the query
  let [at, isSaving] = [null, false];

  function query(text) {
    news.textContent = text ?? "";
    [save.hidden, insist.hidden] = [Boolean(text), !text];
    keepFocus(inputs.at(-1));
  }

  /** Counts from before a battle would take it back, so the form follows the game. */
  function follow({ game }) {
    if (!game || game.at === at || isSaving) return;
    for (const [seat, input] of inputs.entries()) input.value = game.counts?.[seat] ?? "";
    hint.textContent = game.pot ? t("page-counts-told-pot") : t("page-counts-told");
    query(null);
    if (at) news.textContent = t("page-counts-moved-on");
    at = game.at;
  }

  async function saveCounts() {
    if (isSaving) return;
    isSaving = true;
    if (await command("counts", { counts: inputs.map((input) => input.value), at })) return box.close();
    isSaving = false;
    follow(shared.state);
  }

  function onsubmit(event) {
    event.preventDefault();
    const { total, pot } = shared.state.game;
    const sum = inputs.reduce((all, input) => all + Number(input.value), 0);
    if (sum !== total - pot) query(t("page-counts-query", { sum, total: total - pot }));
    else saveCounts();
  }

  const fields = names.map((name, seat) => h("label.field", {}, h("span", {}, avatar(pictureOf(seat)), name), inputs[seat]));
  const box = dialog(t("page-counts"), h("form", { onsubmit }, hint, h(".fields", {}, fields), news, save, insist), () => stop());
  const stop = listen(follow);
  inputs[0].select();
}
