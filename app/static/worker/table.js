// The app's table, in Python, behind plain JavaScript functions.

import { arrayAt, bytesOf } from "./arrays.js";

/** From a canvas's RGBA to OpenCV's BGR, four pixels at a time. */
function copyPixels(rgba, bgr) {
  const count = bgr.length / 3;
  const [from, to] = [new Uint32Array(rgba.buffer, rgba.byteOffset, count), new Uint32Array(bgr.buffer, bgr.byteOffset, 3 * (count >> 2))];
  const swapped = (pixel) => ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
  for (let at = 0, place = 0; place < to.length; at += 4, place += 3) {
    const a = swapped(from[at]), b = swapped(from[at + 1]), c = swapped(from[at + 2]), d = swapped(from[at + 3]);
    to[place] = a | (b << 24);
    to[place + 1] = (b >> 8) | (c << 16);
    to[place + 2] = (c >> 16) | (d << 8);
  }
  for (let pixel = count & ~3; pixel < count; pixel++) bgr.set(rgba.slice(4 * pixel, 4 * pixel + 3).reverse(), 3 * pixel);
}

export function openTable(python, ...given) {
  const gc = python.pyimport("gc");
  gc.disable(); // what is imported lasts, and need never be searched for garbage
  python.pyimport("app.host.catalogues").use_parsed();
  const table = python.pyimport("app.host.table").AppTable(...given);
  gc.freeze();
  gc.enable();
  const methods = ["tick", "warm_up", "said", "away", "back", "film_ended", "news", "blank_frame", "see", "carry"];
  const { blank_frame, see, carry, ...plain } = Object.fromEntries(methods.map((name) => [name, table[name]]));
  return {
    ...plain,

    see(now, opening, filmTime, { width, height, data }) {
      copyPixels(data, bytesOf(arrayAt(blank_frame(width, height))));
      see(now, opening, filmTime);
      return data.buffer; // to be used again
    },

    answer(now, path, body) {
      const reply = carry(now, path, body);
      const [status, kind, content] = reply.toJs({ create_pyproxies: false });
      reply.destroy();
      return { status, kind, content };
    },
  };
}
