// The players' animals, drawn on a square of 100. The style sheet picks the face: calm, `.glad` or `.amazed`.

import { h } from "./dom.js";

const [INK, CREAM, PINK, WHITE] = ["#33241f", "#fff3dd", "#ff9fb0", "#ffffff"];

const oval = (x, y, across, down = across) => `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
const patch = (fill, d) => h("path", { d, fill });
const outlined = (fill, d) => h("path", { d, fill, stroke: INK });
const line = (d, stroke = INK, width = 2.2) => h("path", { d, fill: "none", stroke, "stroke-width": width });
const pair = (...shapes) => [...shapes, h("g", { transform: "matrix(-1 0 0 1 100 0)" }, shapes.map((shape) => shape.cloneNode(true)))];

const HEAD = oval(50, 58, 37, 33);
const nose = (fill = INK, y = 63) => patch(fill, `M44.5 ${y}q5.5 -3 11 0q-1 6 -5.5 6t-5.5 -6Z`);
const cheeks = (x = 25, y = 68) => pair(patch("#ff7d8c80", oval(x, y, 5.5, 4)));
const whiskers = () => pair(line("M22 64L5 60M22 70L6 73", INK, 1.6));
const mane = () => Array.from({ length: 12 }, (_, n) => `${n ? "A12.5 12.5 0 0 1" : "M"}${(50 + 39 * Math.sin(n / 1.91)).toFixed(1)} ${(52 - 39 * Math.cos(n / 1.91)).toFixed(1)}`).join("") + "A12.5 12.5 0 0 1 50 13Z";

// `eyes` places the left one, and `mouth` is a height.
const ANIMALS = {
  fox: {
    fur: "#f58634",
    draw: (fur) => [
      pair(outlined(fur, "M15 48Q8 22 15 6Q35 12 45 30Z"), patch("#6b3423", "M20 36Q16 24 19 14Q29 19 34 28Z")),
      outlined(fur, "M50 25Q82 25 87 52L96 64Q80 91 50 91T4 64L13 52Q18 25 50 25Z"),
      patch(CREAM, "M6 64Q30 53 50 68Q70 53 94 64Q79 90 50 90T6 64Z"), nose(INK, 65), cheeks(25, 71),
    ],
    eyes: [34, 52], mouth: 75,
  },
  owl: {
    fur: "#a678c8",
    draw: (fur) => [
      outlined(fur, "M14 12Q26 23 36 22Q50 18 64 22Q74 23 86 12Q92 36 89 58Q86 91 50 91T11 58Q8 36 14 12Z"),
      pair(patch(CREAM, oval(33, 52, 18.5)), patch("#ffd45e", oval(34, 52, 11))),
      outlined("#ff9d2e", "M43 62Q50 56 57 62L50 75Z"), line("M33 78q4 5 8 0M46 82q4 5 8 0M59 78q4 5 8 0", "#6d4590"),
    ],
    eyes: [34, 52],
  },
  bear: {
    fur: "#b57a48",
    draw: (fur) => [pair(outlined(fur, oval(22, 27, 14)), patch("#ecc596", oval(22, 27, 7.5))), outlined(fur, HEAD), patch("#f3d6ae", oval(50, 72, 17, 14)), nose(), cheeks(23)],
  },
  cat: {
    fur: "#a9b4c6",
    draw: (fur) => [
      pair(outlined(fur, "M14 50Q10 26 17 11Q34 16 44 29Z"), patch(PINK, "M20 36Q18 26 21 19Q29 23 33 29Z")), outlined(fur, oval(50, 58, 39, 32)),
      line("M50 28v11M41 29l2 8M59 29l-2 8", "#6f7c93", 3.5), patch(WHITE, oval(50, 73, 15, 12)), nose("#f0708a"), cheeks(), whiskers(),
    ],
  },
  dog: {
    fur: "#f4dcae",
    draw: (fur) => [
      outlined(fur, oval(50, 56, 34, 35)), patch("#d79a55", oval(65, 51, 12, 14)), patch(WHITE, oval(50, 73, 17, 14)),
      pair(outlined("#8d5530", "M32 24Q12 18 5 44Q1 68 13 69Q26 66 25 46Q26 33 32 24Z")), patch(INK, oval(50, 65, 7.5, 5)), cheeks(28, 70),
    ],
  },
  rabbit: {
    fur: "#fdf8f4",
    draw: (fur) => [
      pair(outlined(fur, "M29 44Q15 8 29 2Q45 1 46 40Z"), patch(PINK, "M34 36Q25 13 31 9Q38 11 40 35Z")), outlined(fur, oval(50, 63, 34, 29)),
      nose("#f0708a", 66), cheeks(27, 72),
    ],
    eyes: [36, 58], mouth: 75,
  },
  frog: {
    fur: "#76c84f",
    draw: (fur) => [
      outlined(fur, "M14 44A17 17 0 1 1 45 31H55A17 17 0 1 1 86 44Q95 53 94 65Q91 90 50 90T6 65Q5 53 14 44Z"),
      patch("#dcf3a8", "M10 72Q50 62 90 72Q82 89 50 89T10 72Z"), pair(patch(WHITE, oval(28, 33, 11)), patch(INK, oval(45, 53, 1.5))), cheeks(20, 60),
    ],
    eyes: [29, 33], mouth: 64, grin: 20,
  },
  lion: {
    fur: "#ffcb52",
    draw: (fur) => [
      outlined("#d2691f", mane()), pair(outlined(fur, oval(28, 30, 8.5)), patch("#e8963a", oval(28, 30, 4))), outlined(fur, oval(50, 56, 31, 29)),
      patch(CREAM, oval(50, 70, 15, 12)), nose("#7a3d1c", 61), cheeks(28, 65),
    ],
    eyes: [37, 51], mouth: 71,
  },
  panda: {
    fur: "#45414d",
    draw: (fur) => [
      pair(outlined(fur, oval(22, 28, 14))), outlined(WHITE, HEAD),
      pair(patch(fur, "M38 41Q48 45 44 57Q38 68 27 65Q19 60 25 49Q30 41 38 41Z"), patch(WHITE, oval(35, 53, 7))), nose(INK, 65), cheeks(24, 72),
    ],
    mouth: 75,
  },
  penguin: {
    fur: "#3d5378",
    draw: (fur) => [
      line("M50 20q-2 -9 -9 -10M51 20q2 -9 8 -11", INK, 3), outlined(fur, oval(50, 55, 38, 36)),
      patch(WHITE, "M50 46Q44 32 32 35Q18 41 19 62Q23 89 50 89T81 62Q82 41 68 35Q56 32 50 46Z"), outlined("#ffa531", "M39 65Q50 57 61 65Q55 76 50 76T39 65Z"), cheeks(28),
    ],
  },
  pig: {
    fur: "#ffb8c4",
    draw: (fur) => [
      pair(outlined("#f78fa5", "M17 44Q7 30 10 16Q28 14 40 28Z")), outlined(fur, oval(50, 58, 39, 33)), outlined("#f78fa5", oval(50, 64, 13, 9)),
      pair(patch("#94394f", oval(45, 64, 2.2, 3.2))), cheeks(23),
    ],
    eyes: [33, 50], mouth: 78,
  },
  mouse: {
    fur: "#cbbfb6",
    draw: (fur) => [
      pair(outlined(fur, oval(21, 29, 19)), patch(PINK, oval(21, 29, 12))), outlined(fur, "M50 32Q80 32 82 60Q80 88 50 92Q20 88 18 60Q20 32 50 32Z"),
      patch("#f0708a", oval(50, 69, 5, 4)), cheeks(29, 71), whiskers(),
    ],
    eyes: [37, 57], mouth: 77,
  },
};

export const PICTURES = Object.keys(ANIMALS);

function faces({ eyes: [x, y] = [35, 53], mouth, grin = 7 }, hasBeak) {
  const lips = mouth ?? 73;
  const open = (size) => [x, 100 - x].map((at) => [patch(INK, oval(at, y, size, size * 1.15)), patch(WHITE, oval(at + 1.5, y - 2, size * 0.38))]);
  const laugh = [outlined("#a12a3c", `M${48 - grin} ${lips - 1}h${2 * grin + 4}q-1 11 ${-grin - 2} 11t${-grin - 2} -11Z`), patch(PINK, oval(50, lips + 6.5, 4.5, 2.5))];
  return [
    h("g.face-calm", {}, open(4.6), !hasBeak && line(`M${50 - grin} ${lips}q${grin} ${4 + grin / 2.5} ${2 * grin} 0`)),
    h("g.face-glad", {}, pair(line(`M${x - 5} ${y + 2}q5 -8 10 0`, INK, 3)), !hasBeak && laugh),
    h("g.face-amazed", {}, open(5.8), !hasBeak && outlined("#a12a3c", oval(50, lips + 4, 4, 5))),
  ];
}

const animal = (name) => ANIMALS[name] ?? ANIMALS.fox;
const drawing = (selector, viewBox, ...shapes) => h(selector, { viewBox, "aria-hidden": "true", "stroke-width": 2.2, "stroke-linecap": "round", "stroke-linejoin": "round" }, shapes);
const head = (name) => h("g", {}, animal(name).draw(animal(name).fur), faces(animal(name), ["owl", "penguin"].includes(name)));
const limb = (fur, d) => [line(d, INK, 15), line(d, fur, 10.6)];
const trunk = (fur) => [outlined(fur, oval(50, 110, 25, 28)), patch(CREAM, oval(50, 114, 15, 18))];
const crown = () => h("g.crown", {}, outlined("#ffd23e", "M33 27L28 3L41 13L50 -3L59 13L72 3L67 27Q50 22 33 27Z"), patch("#e23b4a", oval(50, 16, 3.5)));

export const avatar = (name) => drawing("svg.avatar", "0 0 100 100", head(name));

/** The whole animal. It throws up its arms when it is glad, and its crown shows under `.crowned`. */
export function figure(name) {
  const { fur } = animal(name);
  const arms = [h("g.arms-down", {}, pair(...limb(fur, "M30 98L18 116"))), h("g.arms-up", {}, pair(...limb(fur, "M30 102Q12 100 4 84")))];
  return drawing("svg.figure", "-6 -4 112 148", arms, trunk(fur), pair(outlined(fur, oval(35, 135, 13, 7))), head(name), crown());
}

/** Leaning back on a rope that runs to its right, 108 down. */
export function puller(name) {
  const { fur } = animal(name);
  const body = h("g", { transform: "rotate(-16 50 135)" }, trunk(fur), head(name));
  return drawing("svg.puller", "-16 0 116 146", limb(fur, "M42 124L46 138h7"), limb(fur, "M56 122L74 138l6 -3"), body, line("M50 108H104", "#9a6a35", 6), limb(fur, "M58 98L86 108"), limb(fur, "M36 102L66 110"));
}
