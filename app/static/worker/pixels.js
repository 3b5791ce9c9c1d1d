// What OpenCV.js lacks, and what is quicker done in place than copied there and back.

import JpegEncoder from "../engines/jpeg.js";
import { arrayAt, bytesOf, numbersAt, numbersOf } from "./arrays.js";

let encoder, encoded;

export function jpegLength(source, quality) {
  const image = arrayAt(source);
  const [pixels, data] = [numbersOf(image), new Uint8Array(4 * image.rows * image.columns)];
  for (let from = 0, to = 0; to < data.length; from += 3, to += 4) {
    data[to] = pixels[from + 2];
    data[to + 1] = pixels[from + 1];
    data[to + 2] = pixels[from];
  }
  encoded = (encoder ??= new JpegEncoder(quality)).encode({ data, width: image.columns, height: image.rows }, quality);
  return encoded.length;
}

export const takeJpeg = (target) => bytesOf(arrayAt(target)).set(encoded);

/** Three channels of floats, by a matrix of three rows and four columns. */
export function transform(source, matrix, target) {
  const [from, to] = [numbersAt(source), numbersAt(target)];
  const [a, b, c, d, e, f, g, h, i, j, k, l] = numbersAt(matrix);
  for (let at = 0; at < to.length; at += 3) {
    const x = from[at], y = from[at + 1], z = from[at + 2];
    to[at] = a * x + b * y + c * z + d;
    to[at + 1] = e * x + f * y + g * z + h;
    to[at + 2] = i * x + j * y + k * z + l;
  }
}

export function inRange(source, target, ...bounds) {
  const [from, to] = [numbersAt(source), numbersAt(target)];
  const [a, b, c, d, e, f] = bounds.map(Math.fround);
  for (let pixel = 0, at = 0; pixel < to.length; pixel++, at += 3) {
    const x = from[at], y = from[at + 1], z = from[at + 2];
    to[pixel] = -((x >= a) & (x <= d) & (y >= b) & (y <= e) & (z >= c) & (z <= f));
  }
}

/** Floats, where the mask is set. A weight of 1 copies them. */
export function blend(source, mask, target, weight) {
  const [from, chosen, to] = [numbersAt(source), numbersAt(mask), numbersAt(target)];
  const channels = to.length / chosen.length;
  for (let pixel = 0; pixel < chosen.length; pixel++) {
    if (!chosen[pixel]) continue;
    const first = pixel;
    while (pixel < chosen.length && chosen[pixel]) pixel++;
    if (weight === 1 && pixel - first > 8) to.set(from.subarray(first * channels, pixel * channels), first * channels);
    else for (let at = first * channels, end = pixel * channels; at < end; at++) to[at] = to[at] * (1 - weight) + from[at] * weight;
  }
}

export function greatestDifference(first, second) {
  const [one, other] = [numbersAt(first), numbersAt(second)];
  let greatest = 0;
  for (let at = 0; at < one.length; at++) greatest = Math.max(greatest, Math.abs(one[at] - other[at]));
  return greatest;
}

function cornersAt(id) {
  const numbers = numbersAt(id);
  return Array.from({ length: numbers.length / 2 }, (_, place) => [numbers[2 * place], numbers[2 * place + 1]]);
}

const edgesOf = (corners) => corners.map((corner, place) => [corner, corners[(place + 1) % corners.length]]);
const signedArea = (corners) => edgesOf(corners).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0) / 2;

/** Of two convex outlines. The first is cut along each edge of the second. */
export function sharedArea(first, second) {
  let left = cornersAt(first);
  const cutter = cornersAt(second);
  const turn = Math.sign(signedArea(cutter));
  for (const [[x, y], [u, v]] of edgesOf(cutter)) {
    const depth = (point) => turn * ((u - x) * (point[1] - y) - (v - y) * (point[0] - x));
    const kept = [];
    for (const [a, b] of edgesOf(left)) {
      const [from, to] = [depth(a), depth(b)];
      if (from > 0) kept.push(a);
      if (from > 0 !== to > 0) kept.push([a[0] + ((b[0] - a[0]) * from) / (from - to), a[1] + ((b[1] - a[1]) * from) / (from - to)]);
    }
    left = kept;
  }
  return Math.abs(signedArea(left));
}
