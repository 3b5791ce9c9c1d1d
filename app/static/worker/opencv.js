// The functions of OpenCV.js that app/stand_ins/opencv.py calls. Each copies its arrays in, and its result back out.

import createOpenCv from "../engines/opencv.js";
import { arrayAt, bytesOf, isPacked, memory, numbersAt, numbersOf } from "./arrays.js";

const DEPTHS = { uint8: 0, int32: 4, float32: 5, float64: 6 };

export async function opencv(instantiateWasm) {
  // Its module has a `then` that gives itself, so a promise of it would never settle.
  const [cv] = await new Promise((ready) => createOpenCv({ instantiateWasm }).then((module) => ready([module])));
  const [first, second, third, result, other, more] = Array.from({ length: 6 }, () => new cv.Mat());
  let outlines = new cv.MatVector();

  function put(mat, id) {
    const array = arrayAt(id);
    const { data, rows, columns, channels, size, strides } = array;
    mat.create(rows, columns, DEPTHS[array.kind] + 8 * (channels - 1));
    const [target, length] = [mat.data, columns * channels * size];
    if (isPacked(array)) target.set(bytesOf(array));
    else if (!isPacked(array, 1)) target.set(new Uint8Array(numbersOf(array).buffer));
    else for (let row = 0, from = data; row < rows; row++, from += strides[0]) target.set(memory().subarray(from, from + length), row * length);
    return mat;
  }

  function take(id, mat = result) {
    const [target, source] = [bytesOf(arrayAt(id)), mat.data];
    if (target.length !== source.length) throw new Error("OpenCV gave an array of another size.");
    target.set(source);
  }

  const sized = (width, height) => ({ width, height });
  const sizeOf = (id) => sized(arrayAt(id).columns, arrayAt(id).rows);
  const filter = (name, arguments_) => (source, target, ...rest) => (cv[name](put(first, source), result, ...arguments_(...rest)), take(target));
  const warp = (name) => (source, matrix, target, flags, border, ...colour) => {
    if (border === cv.BORDER_TRANSPARENT) put(result, target);
    cv[name](put(first, source), result, put(second, matrix), sizeOf(target), flags, border, colour);
    take(target);
  };
  const drawing = (draw) => (id, ...rest) => (draw(put(result, id), ...rest), take(id));
  const middle = { x: -1, y: -1 };

  return {
    resize: filter("resize", (width, height, across, down, way) => [sized(width, height), across, down, way]),
    boxFilter: filter("boxFilter", (width, height, normalize) => [-1, sized(width, height), middle, normalize]),
    GaussianBlur: filter("GaussianBlur", (across, down) => [sized(0, 0), across, down]),
    morphologyEx: filter("morphologyEx", (way, kernel) => [way, put(second, kernel)]),
    cvtColor: filter("cvtColor", (code) => [code]),
    warpAffine: warp("warpAffine"),
    warpPerspective: warp("warpPerspective"),
    fillConvexPoly: drawing((mat, points, level) => cv.fillConvexPoly(mat, put(first, points), [level, 0, 0, 0])),
    circle: drawing((mat, x, y, radius, level, thickness) => cv.circle(mat, { x, y }, radius, [level, 0, 0, 0], thickness)),
    matchTemplate: (image, part, target, way) => (cv.matchTemplate(put(first, image), put(second, part), result, way), take(target)),
    connectedComponents(source, target) {
      const count = cv.connectedComponents(put(first, source), result);
      take(target);
      return count;
    },
    findContours(source, mode, way) {
      outlines.delete();
      cv.findContours(put(first, source), (outlines = new cv.MatVector()), other, mode, way);
      return JSON.stringify(Array.from({ length: outlines.size() }, (_, place) => withOutline(place, (mat) => mat.rows)));
    },
    takeOutline: (place, target) => withOutline(place, (mat) => take(target, mat)),
    approxPolyDP: (source, error, isClosed) => (cv.approxPolyDP(put(first, source), result, error, isClosed), result.rows),
    convexHull: (source) => (cv.convexHull(put(first, source), result, false, true), result.rows),
    goodFeaturesToTrack: (source, ...rest) => (cv.goodFeaturesToTrack(put(first, source), result, ...rest), result.rows),
    take: (target) => take(target),
    isContourConvex: (source) => cv.isContourConvex(put(first, source)),
    pointPolygonTest: (source, x, y, measures) => cv.pointPolygonTest(put(first, source), { x, y }, measures),
    contourArea: (source, isOriented) => cv.contourArea(put(first, source), isOriented),
    boundingRect(source, target) {
      const { x, y, width, height } = cv.boundingRect(put(first, source));
      numbersAt(target).set([x, y, width, height]);
    },
    minAreaRect(source, target) {
      const { center, size, angle } = cv.minAreaRect(put(first, source));
      numbersAt(target).set([center.x, center.y, size.width, size.height, angle]);
    },
    getPerspectiveTransform(source, places, target) {
      const matrix = cv.getPerspectiveTransform(put(first, source), put(second, places));
      take(target, matrix);
      matrix.delete();
    },
    calcOpticalFlowPyrLK(before, after, starts, ends, found, errors, width, height, levels, flags) {
      const until = new cv.TermCriteria(cv.TermCriteria_COUNT + cv.TermCriteria_EPS, 30, 0.01);
      cv.calcOpticalFlowPyrLK(put(first, before), put(second, after), put(third, starts), put(result, ends), other, more, sized(width, height), levels, until, flags);
      take(ends);
      take(found, other);
      take(errors, more);
    },
  };

  function withOutline(place, use) {
    const mat = outlines.get(place);
    try {
      return use(mat);
    } finally {
      mat.delete();
    }
  }
}
