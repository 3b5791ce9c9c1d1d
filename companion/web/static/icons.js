// Line drawings for the buttons that a child may want, on a square of 24.

import { button, h } from "./dom.js";

const SPEAKER = "M3 9v6h4l5 4V5L7 9Z";
const ICONS = {
  repeat: "M4 4h16v12h-9l-4 4v-4H4ZM8 10h.1M12 10h.1M16 10h.1",
  score: "M5 20v-7M12 20V4M19 20V9",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8l-13 8Z",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 4l5 5l-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  fix: "M4 20l1-5L16 4l4 4L9 19ZM13 7l4 4",
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  silent: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  more: "M4 6h16M4 12h16M4 18h16",
};

export const icon = (name) => h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));

export const iconButton = (name, label, onclick, title, kind = "plain") => button([icon(name), h("span", {}, label)], onclick, `${kind}.tool`, { title });
