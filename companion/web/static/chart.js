// The lead over a game. Lines differ by dash as well as by colour.

import { mark } from "./cards.js";
import { h } from "./dom.js";
import { t } from "./words.js";

const WIDTH = 400;
const HEIGHT = 120;

export function chart(names, points) {
  const most = Math.max(...points.flat(), 1);
  const least = Math.min(...points.flat());
  const margin = Math.max((most - least) * 0.08, 1);
  const x = (step) => ((WIDTH * step) / Math.max(points.length - 1, 1)).toFixed(1);
  const y = (count) => (HEIGHT * (1 - (count - least + margin) / (most - least + 2 * margin))).toFixed(1);
  const steps = points.length > 1 ? points : [points[0], points[0]];
  const line = (seat) => h(`polyline.seat-${seat}`, { points: steps.map((counts, step) => `${x(step)},${y(counts[seat])}`).join(" ") });
  const told = names.map((name, seat) => t("page-chart-line", { name, first: points[0][seat], last: points.at(-1)[seat] })).join(", ");
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", role: "img", "aria-label": t("page-chart", { told }) };
  const sample = (seat) => h("svg", { viewBox: "0 0 30 6", "aria-hidden": "true" }, h(`polyline.seat-${seat}`, { points: "0,3 30,3" }));
  return h(
    "figure.chart",
    {},
    h("svg", frame, names.map((_, seat) => line(seat))),
    h("figcaption", {}, names.map((name, seat) => h("span", {}, sample(seat), mark(seat), h("bdi", {}, name)))),
  );
}
