// Cards on the screen, and the keypad that names one.

import { button, dialog, h } from "./dom.js";

const SUITS = { S: ["♠", "spades"], H: ["♥", "hearts"], D: ["♦", "diamonds"], C: ["♣", "clubs"] };
const RANK_NAMES = { J: "jack", Q: "queen", K: "king", A: "ace", JOKER: "joker" };
const KEYS = { 0: "10", t: "10", 1: "A", "*": "JOKER" };
const AS_TEXT = "\ufe0e"; // or phones draw the suits as emoji
export const MARKS = ["●", "▲", "■", "◆"];

export function parts(code) {
  const suit = SUITS[code.slice(-1)] ? code.slice(-1) : "";
  return [suit ? code.slice(0, -1) : code, suit];
}

export function cardName(code) {
  const [rank, suit] = parts(code);
  return (RANK_NAMES[rank] ?? rank) + (suit ? ` of ${SUITS[suit][1]}` : "");
}

export function shortName(code) {
  const [rank, suit] = parts(code);
  return rank + (suit ? SUITS[suit][0] + AS_TEXT : "");
}

export function card(code, onclick, label = cardName(code)) {
  const [rank, suit] = parts(code);
  const symbol = suit ? SUITS[suit][0] + AS_TEXT : "";
  const corner = (kind) => h(`span.corner.${kind}`, { "aria-hidden": "true" }, symbol);
  const face = [corner("upper"), h("span.rank", {}, rank === "JOKER" ? "★" : rank), corner("lower")];
  const kind = `card.${"HD".includes(suit || "S") ? "red" : "black"}`;
  return onclick ? button(face, onclick, kind, { "aria-label": label }) : h(`span.${kind}`, { role: "img", "aria-label": label }, face);
}

export function mark(seat) {
  return h(`span.mark.seat-${seat}`, { "aria-hidden": "true" }, MARKS[seat]);
}

export function keypad(ranks, chosen) {
  const key = (rank) => button(rank === "JOKER" ? "★" : rank, () => chosen(rank), "key", { "aria-label": cardName(rank) });
  return h(".keypad", { role: "group", "aria-label": "Card values" }, ranks.map(key));
}

export function rankTyped(event, ranks) {
  const rank = KEYS[event.key.toLowerCase()] ?? event.key.toUpperCase();
  return !(event.ctrlKey || event.metaKey || event.altKey) && ranks.includes(rank) ? rank : null;
}

/** Gives a rank, or null if the dialog is closed. Suits decide nothing, so none is asked for. */
export function pickRank(title, ranks, picture = null) {
  return new Promise((done) => {
    let picked = null;
    const choose = (rank) => {
      picked = rank;
      box.close();
    };
    const box = dialog(title, h(".picker", {}, picture, keypad(ranks, choose)), () => done(picked));
    box.addEventListener("keydown", (event) => rankTyped(event, ranks) && choose(rankTyped(event, ranks)));
  });
}
