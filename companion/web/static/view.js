// What the camera sees, with what was read of it. A play area can be drawn on it.

import { cardName, shortName } from "./cards.js";
import { fill, h, wait } from "./dom.js";
import { hyphenated } from "./labels.js";
import { ask, shared } from "./link.js";
import { listed, t } from "./words.js";

const LEAST_SHARE = 0.15;
const WIDTH = 640;

function outline(seen, height) {
  const points = seen.corners.map(([x, y]) => [x * WIDTH, y * height]);
  const x = points.reduce((sum, point) => sum + point[0], 0) / 4;
  const [top, foot] = [Math.min, Math.max].map((pick) => pick(...points.map((point) => point[1])));
  const label = seen.card ? shortName(seen.card) : "?";
  const trouble = !["good", "unclear"].includes(seen.trouble) && (!shared.state.game || !seen.card);
  return h(
    `g.${seen.card && !trouble ? "read" : "unread"}`,
    {},
    h("polygon", { points: points.join(" ") }),
    h("text", { x, y: Math.max(top - 10, 32) }, label),
    trouble && h("text.trouble", { x, y: Math.min(foot + 26, height - 8) }, t(`page-view-${hyphenated(seen.trouble)}`)),
  );
}

function shade([left, top, right, bottom], height) {
  const hole = `M${left * WIDTH} ${top * height}H${right * WIDTH}V${bottom * height}H${left * WIDTH}Z`;
  return h("path.outside", { d: `M0 0H${WIDTH}V${height}H0Z ${hole}`, "fill-rule": "evenodd" });
}

function letAreaBeDrawn(frame, show, drawn) {
  let start = null;
  const place = (event) => {
    const box = frame.getBoundingClientRect();
    const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    return shares.map((share) => Math.round(Math.min(Math.max(share, 0), 1) * 100) / 100);
  };
  const area = (end) => [Math.min, Math.max].flatMap((pick) => [pick(start[0], end[0]), pick(start[1], end[1])]);
  frame.classList.add("drawable");
  frame.addEventListener("pointerdown", (event) => {
    start = place(event);
    frame.setPointerCapture(event.pointerId);
  });
  frame.addEventListener("pointermove", (event) => start && show(area(place(event))));
  frame.addEventListener("pointerup", (event) => {
    const [left, top, right, bottom] = start ? area(place(event)) : [0, 0, 0, 0];
    if (Math.min(right - left, bottom - top) >= LEAST_SHARE) drawn([left, top, right, bottom]);
    start = null;
    show(null);
  });
}

/** Asks for pictures only while it is on the screen. */
export function cameraView({ milliseconds = 200, drawn = null } = {}) {
  const picture = h("img", { alt: "", draggable: "false", hidden: true });
  const overlay = h("svg", { "aria-hidden": "true" });
  const waiting = h("p.waiting", {}, t("page-view-waiting"));
  const frame = h(".camera-view", { role: "img", "aria-label": t("page-view") }, picture, overlay, waiting);
  let [view, dragged] = [{ cards: [] }, null];

  function draw() {
    const height = view.size ? (WIDTH * view.size[1]) / view.size[0] : 360;
    const area = dragged ?? shared.state.camera.area;
    overlay.setAttribute("viewBox", `0 0 ${WIDTH} ${height}`);
    fill(overlay, area.length === 4 && view.picture && shade(area, height), view.cards.map((seen) => outline(seen, height)));
  }

  async function watch() {
    await wait(0);
    for (; frame.isConnected; await wait(milliseconds)) {
      if (document.hidden || !frame.offsetParent || shared.trouble) continue;
      const answer = await ask("view");
      if (answer.error) continue;
      view = answer;
      if (view.picture) picture.src = view.picture;
      [picture.hidden, waiting.hidden] = [!view.picture, Boolean(view.picture)];
      const read = view.cards.filter((seen) => seen.card).map((seen) => cardName(seen.card));
      frame.setAttribute("aria-label", read.length ? t("page-view-sees", { cards: listed(read) }) : t("page-view-sees-nothing"));
      draw();
    }
  }

  const showDragged = (area) => {
    dragged = area;
    draw();
  };
  if (drawn) letAreaBeDrawn(frame, showDragged, drawn);
  watch();
  return frame;
}
