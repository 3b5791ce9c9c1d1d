// Runs the networks. ONNX Runtime Web's own `run` is asynchronous, which Python can't wait for in every browser,
// so this calls the exports underneath it. They are internal, and the package is pinned.

import createRuntime from "../engines/onnxruntime.js";
import { arrayAt, bytesOf } from "./arrays.js";

const [ALL_OPTIMISATIONS, ONLY_FATAL_LOGS, ON_THE_CPU] = [99, 4, 1];
const TENSOR_KINDS = { uint8: 2, float32: 1 };

export async function networks(instantiateWasm) {
  const ort = await createRuntime({ numThreads: 1, instantiateWasm, locateFile: (name) => name });
  const checked = (isFine) => {
    if (!isFine) throw new Error("ONNX Runtime failed.");
  };
  const word = (address, place = 0) => ort.HEAPU32[address / 4 + place];
  const copied = (numbers) => {
    const address = ort._malloc(numbers.byteLength);
    ort.HEAPU8.set(new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength), address);
    return address;
  };
  checked(ort._OrtInit(1, ONLY_FATAL_LOGS) === 0);
  const [answer, runOptions] = [ort._malloc(16), ort._OrtCreateRunOptions(ONLY_FATAL_LOGS, 0, false, 0)];
  const sessions = [];
  let results = [];

  function open(id) {
    const model = bytesOf(arrayAt(id));
    const [address, options] = [copied(model), ort._OrtCreateSessionOptions(ALL_OPTIMISATIONS, false, false, 0, false, 0, 0, ONLY_FATAL_LOGS, 0, 0)];
    const handle = ort._OrtCreateSession(address, model.length, options);
    ort._free(address);
    checked(handle && ort._OrtGetInputOutputCount(handle, answer, answer + 4) === 0);
    const count = word(answer, 1);
    const names = Uint32Array.from({ length: 1 + count }, (_, place) => (ort._OrtGetInputOutputMetadata(handle, place, answer, answer + 4), word(answer)));
    return sessions.push({ handle, count, names: copied(names) }) - 1;
  }

  /** Gives the outputs' shapes. `take` then copies them into arrays of those shapes. */
  function run(session, id) {
    const { handle, count, names } = sessions[session];
    const images = arrayAt(id);
    const [pixels, shape] = [copied(bytesOf(images)), copied(Uint32Array.from(images.shape))];
    const input = ort._OrtCreateTensor(TENSOR_KINDS[images.kind], pixels, bytesOf(images).length, shape, images.shape.length, ON_THE_CPU);
    const values = copied(Uint32Array.of(input, ...Array(count).fill(0)));
    try {
      checked(ort._OrtRun(handle, names, values, 1, names + 4, count, values + 4, runOptions) === 0);
      results = Array.from({ length: count }, (_, place) => described(word(values, 1 + place)));
      return JSON.stringify(results.map((result) => result.shape));
    } finally {
      ort._OrtReleaseTensor(input);
      for (const address of [pixels, shape, values]) ort._free(address);
    }
  }

  function described(tensor) {
    checked(ort._OrtGetTensorData(tensor, answer, answer + 4, answer + 8, answer + 12) === 0 && word(answer) === TENSOR_KINDS.float32);
    const shape = Array.from({ length: word(answer, 3) }, (_, place) => word(word(answer, 2), place));
    ort._OrtFree(word(answer, 2));
    return { tensor, shape, data: word(answer, 1) };
  }

  function take(...ids) {
    results.forEach(({ tensor, data }, place) => {
      const output = bytesOf(arrayAt(ids[place]));
      output.set(ort.HEAPU8.subarray(data, data + output.length));
      ort._OrtReleaseTensor(tensor);
    });
  }

  return { open, run, take };
}
