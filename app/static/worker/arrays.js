// NumPy's arrays, read where they lie in Python's memory. The offsets are those of NumPy's stable binary interface.

const [DATA, DIMENSIONS, SHAPE, STRIDES, DESCRIPTION, KIND_LETTER] = [2, 3, 4, 5, 7, 13];
const KINDS = { B: "uint8", i: "int32", l: "int32", f: "float32", d: "float64" };
export const TYPED = { uint8: Uint8Array, int32: Int32Array, float32: Float32Array, float64: Float64Array };
let python;

export function useMemoryOf(module) {
  python = module;
}

export const memory = () => python.HEAPU8;

export function arrayAt(id) {
  const { HEAP32: words, HEAPU8: bytes } = python;
  const [at, shape, strides] = [id >>> 2, [], []];
  for (let axis = 0; axis < words[at + DIMENSIONS]; axis++) {
    shape.push(words[(words[at + SHAPE] >>> 2) + axis]);
    strides.push(words[(words[at + STRIDES] >>> 2) + axis]);
  }
  const kind = KINDS[String.fromCharCode(bytes[(words[at + DESCRIPTION] >>> 0) + KIND_LETTER])];
  if (!kind) throw new Error("That kind of array can't cross to JavaScript.");
  const [rows = 1, columns = 1, channels = 1] = shape;
  return { data: words[at + DATA] >>> 0, kind, size: TYPED[kind].BYTES_PER_ELEMENT, shape, strides, rows, columns, channels };
}

const countOf = ({ shape }) => shape.reduce((count, length) => count * length, 1);

export function isPacked({ shape, strides, size }, fromAxis = 0) {
  for (let axis = shape.length - 1, step = size; axis >= fromAxis; step *= shape[axis--]) {
    if (shape[axis] > 1 && strides[axis] !== step) return false;
  }
  return true;
}

/** Of an array that is packed. */
export const bytesOf = (array) => python.HEAPU8.subarray(array.data, array.data + countOf(array) * array.size);

/** The numbers of an array of up to three axes: in place if it is packed, and otherwise a copy. */
export function numbersOf(array) {
  const { data, kind, size, rows, columns, channels } = array;
  if (isPacked(array)) return new TYPED[kind](python.HEAPU8.buffer, data, countOf(array));
  const [all, copy] = [new TYPED[kind](python.HEAPU8.buffer), new TYPED[kind](countOf(array))];
  const [down, across = 0, deep = 0] = array.strides.map((stride) => stride / size);
  for (let row = 0, to = 0; row < rows; row++) {
    for (let column = 0, from = data / size + row * down; column < columns; column++, from += across) {
      for (let channel = 0; channel < channels; channel++) copy[to++] = all[from + channel * deep];
    }
  }
  return copy;
}

export const numbersAt = (id) => numbersOf(arrayAt(id));
