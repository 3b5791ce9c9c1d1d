// Starts Python, with the networks and OpenCV behind it.

import createPyodideModule from "../engines/pyodide.asm.js";
import { loadPyodide } from "../engines/pyodide.js";
import { useMemoryOf } from "./arrays.js";
import { networks } from "./networks.js";
import { opencv } from "./opencv.js";
import * as pixels from "./pixels.js";

const EMPTY_ZIP = Uint8Array.of(80, 75, 5, 6, ...Array(18).fill(0));
const download = fetch.bind(globalThis);

async function unzipped(name) {
  const response = await download(new URL(`../engines/${name}.bin`, import.meta.url));
  if (!response.ok) throw new Error(`${name} is missing.`);
  if (response.headers.has("x-unzipped")) return response; // as app/files.js stored it
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip")), { headers: { "content-type": "application/wasm" } });
}

function unpack(files, bundle) {
  let place = 4 + new DataView(bundle).getUint32(0, true);
  const folders = new Set();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(new Uint8Array(bundle, 4, place - 4)))) {
    const folder = `/python/${name}`.replace(/\/[^/]*$/, "");
    if (!folders.has(folder)) files.mkdirTree(folder);
    folders.add(folder);
    files.writeFile(`/python/${name}`, new Uint8Array(bundle, place, size), { canOwn: true });
    place += size;
  }
}

export async function startPython() {
  let fail;
  const failure = new Promise((_, reject) => (fail = reject));
  const instantiating = (name) => (imports, done) => {
    WebAssembly.instantiateStreaming(unzipped(name), imports).then(({ instance, module }) => done(instance, module)).catch(fail);
    return {};
  };
  // Pyodide can only be given its parts by address. From here on, nothing in the worker can fetch anything else.
  const parts = { "pyodide.asm.wasm": () => unzipped("pyodide.asm.wasm"), "python_stdlib.zip": async () => new Response(EMPTY_ZIP) };
  globalThis.fetch = (address) => parts[String(address).split("/").pop()]();
  console.warn = (warning) => warning instanceof Error && fail(warning); // its only word of a binary that won't start

  const bundles = Promise.all(["libraries", "companion"].map(async (name) => (await unzipped(name)).arrayBuffer()));
  const loading = bundles.then((contents) =>
    loadPyodide({
      createPyodideModule,
      indexURL: new URL("../engines/", import.meta.url).href,
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
      env: { PYTHONPATH: "/python", WAR_COMPANION_HOME: "/saved" },
      fsInit: (files) => contents.forEach((bundle) => unpack(files, bundle)),
    }),
  );
  const engines = Promise.all([loading, networks(instantiating("onnxruntime.wasm")), opencv(instantiating("opencv.wasm"))]);
  const [python, forNetworks, forOpenCv] = await Promise.race([engines, failure]);
  useMemoryOf(python._module);
  python.registerJsModule("networks", forNetworks);
  python.registerJsModule("pictures", { ...forOpenCv, ...pixels });
  return python;
}
