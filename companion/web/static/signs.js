// Pictures of what a player should do, for one who can't read. Each is drawn on a square of 100.

import { avatar } from "./avatars.js";
import { h } from "./dom.js";
import { pictureOf } from "./sides.js";

const back = (x, y, width = 20, height = 28) => h("rect.down", { x, y, width, height, rx: 3 });
const face = (x, y, turn = 0) => h("g", { transform: `translate(${x} ${y}) rotate(${turn} 11 15)` }, h("rect.up", { width: 22, height: 30, rx: 3 }), h("path.pip", { d: "M11 7l6 8l-6 8l-6-8Z" }));
const arrow = (d) => h("path.arrow", { d });
const number = (x, y, text) => h("text", { x, y }, text);

function faceDown({ due }) {
  const step = Math.min(24, 68 / Math.max(due - 1, 1));
  const backs = Array.from({ length: due }, (_, place) => back(40 + (place - (due - 1) / 2) * step, 60));
  return [number(50, 46, due), backs];
}

const DRAWINGS = {
  "wrong-taker": () => [face(4, 30, -10), face(15, 34, 8), h("g.moving", {}, arrow("M14 82H72M63 73l9 9l-9 9"))],
  "face-down": faceDown,
  replayed: () => [[0, 1, 2, 3].map((layer) => back(44, 58 - layer * 9, 50, 9)), face(8, 8, -10), h("g.moving", {}, arrow("M18 48Q14 80 66 79M57 70l9 9l-9 9"))],
  counting: ({ count }) => [back(6, 58), back(8, 55), arrow("M32 72H56M48 64l8 8l-8 8"), face(66, 58, -8), face(68, 55, 6), number(50, 44, count || "1 2 3")],
};

/** `what` has the kind of foul, or "counting", and what goes with that. */
export function sign(what) {
  const drawing = h("svg", { viewBox: "0 0 100 100" }, DRAWINGS[what.kind](what));
  return h(what.owner < what.player ? ".leftwards" : "", {}, drawing, what.owner != null && avatar(pictureOf(what.owner)));
}
