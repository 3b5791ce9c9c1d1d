// Paints the camera's frames over the page's views. As pictures, a browser would keep each one decoded for a long time.

import { h } from "../dom.js";

const MOST_PIXELS = 640;
const MILLISECONDS = 150;
let [size, shownAt] = [null, 0];

export const views = () => [...document.querySelectorAll(".camera-view")].filter((view) => view.offsetParent);

/** An empty picture, which gives a view the frames' shape. */
export const placeholder = () => size && `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${size}/>`)}`;

export function forgetFrame() {
  size = null;
  for (const canvas of document.querySelectorAll(".camera-view canvas")) canvas.remove();
}

function shrunk({ width, height, data }, step) {
  const small = new ImageData(Math.floor(width / step), Math.floor(height / step));
  const [from, to] = [data, small.data].map(({ buffer }) => new Uint32Array(buffer));
  for (let row = 0, at = 0; row < small.height; row++) for (let column = 0; column < small.width; column++) to[at++] = from[step * (row * width + column)];
  return small;
}

export function showFrame(frame) {
  if (performance.now() - shownAt < MILLISECONDS) return;
  const scale = MOST_PIXELS / Math.max(frame.width, frame.height);
  [shownAt, size] = [performance.now(), `width="${frame.width * scale}" height="${frame.height * scale}" viewBox="0 0 ${frame.width} ${frame.height}"`];
  for (const view of views()) {
    const picture = view.querySelector("img");
    if (picture.hidden) continue;
    const small = shrunk(frame, Math.ceil(frame.width / Math.min(Math.max(view.clientWidth * devicePixelRatio, 160), MOST_PIXELS)));
    const canvas = view.querySelector("canvas") ?? picture.insertAdjacentElement("afterend", h("canvas"));
    if (canvas.width !== small.width || canvas.height !== small.height) Object.assign(canvas, { width: small.width, height: small.height });
    canvas.getContext("2d").putImageData(small, 0, 0);
  }
}
