// Runs under Node.js, beside Pyodide. Importing the host leaves its modules compiled.

import { loadPyodide } from "./pyodide.mjs";

const [folder, made] = process.argv.slice(2);
try {
  const python = await loadPyodide({
    env: { PYTHONPATH: "/python" },
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    fsInit(files) {
      files.mkdir("/python");
      files.mount(files.filesystems.NODEFS, { root: folder }, "/python");
      files.mkdir("/made");
      files.mount(files.filesystems.NODEFS, { root: made }, "/made");
    },
  });
  python.pyimport("sys").dont_write_bytecode = false;
  python.pyimport("app.host.preparing").prepare("/made");
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
