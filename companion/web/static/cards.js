// Cards on the screen, and the keypad that names one.

import { button, dialog, h } from "./dom.js";
import { shared } from "./link.js";
import { t } from "./words.js";

const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const COURT = "JQKA";
const KEYS = { 0: "10", t: "10", 1: "A", "*": "JOKER" };
const AS_TEXT = "\ufe0e"; // or phones draw the suits as emoji
export const MARKS = ["●", "▲", "■", "◆"];

// Each fills a square of 20 about the origin. A card that was tapped in has no suit, and gets dots.
const PIPS = {
  S: "M0 -10C4 -4 9 -2 9 3C9 8 3 8 1 5L3 10H-3L-1 5C-3 8 -9 8 -9 3C-9 -2 -4 -4 0 -10Z",
  H: "M0 9C-4 4 -9.5 1 -9.5 -4C-9.5 -10 -2 -11 0 -5C2 -11 9.5 -10 9.5 -4C9.5 1 4 4 0 9Z",
  D: "M0 -10L8 0L0 10L-8 0Z",
  C: "M-3 -2A4.6 4.6 0 1 1 3 -2A4.6 4.6 0 1 1 1 4L3 10H-3L-1 4A4.6 4.6 0 1 1 -3 -2Z",
  "": "M-7 0A7 7 0 1 0 7 0A7 7 0 1 0 -7 0Z",
};
const EMBLEMS = {
  J: "M30 4Q50 10 70 4V24Q68 40 50 48Q32 40 30 24Z",
  Q: "M24 44Q26 30 20 20Q36 26 38 24Q46 14 50 4Q54 14 62 24Q64 26 80 20Q74 30 76 44Q50 38 24 44Z",
  K: "M18 46L10 10L26 22L32 4L42 18L50 0L58 18L68 4L74 22L90 10L82 46Z",
  JOKER: "M26 46Q24 26 10 28Q22 10 38 24Q40 8 50 2Q60 8 62 24Q78 10 90 28Q76 26 74 46Z",
};

export function parts(code) {
  const suit = SUITS[code.slice(-1)] ? code.slice(-1) : "";
  return [suit ? code.slice(0, -1) : code, suit];
}

export function cardName(code) {
  const [rank, suit] = parts(code);
  const name = Number(rank) ? rank : t(`card-${rank}`);
  return suit ? t("card-in-full", { card: name, suit, rank }) : name;
}

/** As the deck on the table prints it. */
const printed = (rank) => (rank === "JOKER" ? "★" : shared.state.game?.letters[COURT.indexOf(rank)] ?? rank);

export function shortName(code) {
  const [rank, suit] = parts(code);
  return printed(rank) + (suit ? SUITS[suit] + AS_TEXT : "");
}

/** Pips in rows of five, for a child to count, or a court card's emblem. */
function picture(rank, suit) {
  const pip = (x, y, size) => h("path", { d: PIPS[suit], transform: `translate(${x} ${y}) scale(${size})` });
  const count = Number(rank) || 0;
  const counted = Array.from({ length: count }, (_, n) => pip(50 + 20 * ((n % 5) - (Math.min(count, 5) - 1) / 2), count > 5 ? 13 + 23 * Math.floor(n / 5) : 24, 0.92));
  const emblem = EMBLEMS[rank] && [h("path.emblem", { d: EMBLEMS[rank] }), pip(50, rank === "J" ? 24 : 31, 0.85)];
  return h("svg.pips", { viewBox: "0 0 100 50", "aria-hidden": "true" }, counted, emblem, rank === "A" && pip(50, 24, 2.3));
}

export function card(code, onclick, label = cardName(code)) {
  const [rank, suit] = parts(code);
  const face = [h("span.rank", {}, printed(rank)), picture(rank, suit)];
  const kind = `card.${"HD".includes(suit || "S") ? "red" : "black"}`;
  return onclick ? button(face, onclick, kind, { "aria-label": label }) : h(`span.${kind}`, { role: "img", "aria-label": label }, face);
}

export function mark(seat) {
  return h(`span.mark.seat-${seat}`, { "aria-hidden": "true" }, MARKS[seat]);
}

export function keypad(ranks, chosen) {
  const key = (rank) => button(printed(rank), () => chosen(rank), "key", { "aria-label": cardName(rank) });
  return h(".keypad", { role: "group", "aria-label": t("page-keypad") }, ranks.map(key));
}

export function rankTyped(event, ranks) {
  const rank = KEYS[event.key.toLowerCase()] ?? ranks.find((one) => printed(one) === event.key.toUpperCase()) ?? event.key.toUpperCase();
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
    box.addEventListener("keydown", (event) => {
      event.stopPropagation(); // or the key that closes it would be a tap too
      if (rankTyped(event, ranks)) choose(rankTyped(event, ranks));
    });
  });
}
