// Keeps Python's data folder in IndexedDB. Emscripten's IDBFS would write the whole journal again with every flip,
// so this writes only the blocks that changed. A key is a path and a block's number, or MODIFIED for the file's date.

const FORMAT_VERSION = 1;
const BLOCK_BYTES = 32768;
const MODIFIED = -1;
const STORE = "blocks";

const outcome = (request, success) =>
  new Promise((done, fail) => {
    request[success] = () => done(request.result);
    request.onerror = request.onabort = ({ target }) => fail(target.error ?? new Error("aborted"));
  });

function connect(name) {
  const request = indexedDB.open(name, FORMAT_VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return outcome(request, "onsuccess");
}

function isSame(block, bytes) {
  if (block?.length !== bytes.length) return false;
  for (let at = 0; at < bytes.length; at++) if (block[at] !== bytes[at]) return false;
  return true;
}

function* filesIn(files, node, path = "") {
  for (const [name, child] of Object.entries(node.contents)) {
    if (files.isDir(child.mode)) yield* filesIn(files, child, `${path}/${name}`);
    else if (!name.endsWith("-shm")) yield [`${path}/${name}`, child]; // SQLite makes that again
  }
}

async function load(database, files, folder) {
  const store = database.transaction(STORE).objectStore(STORE);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map((request) => outcome(request, "onsuccess")));
  const stored = new Map();
  keys.forEach(([path, number], place) => (number === MODIFIED ? stored.set(path, { modified: values[place], blocks: [] }) : stored.get(path).blocks.push(values[place])));
  for (const [path, { modified, blocks }] of stored) {
    files.mkdirTree(`${folder}${path}`.replace(/\/[^/]*$/, ""));
    const stream = files.open(`${folder}${path}`, "w");
    for (const block of blocks) files.write(stream, block, 0, block.length);
    files.close(stream);
    files.utime(`${folder}${path}`, modified, modified);
  }
  return stored;
}

/** Gives `save`, which stores all that has changed or nothing, and gives the trouble: "full", "refused" or none. */
export async function storage(name, files, folder) {
  files.mkdirTree(folder);
  let database, stored;
  try {
    stored = await load((database = await connect(name)), files, folder);
  } catch {
    return async () => "refused"; // what could not be read must not be written over
  }
  let savedAt = Date.now();

  function changes() {
    const [now, puts, cuts] = [new Map(), [], []];
    for (const [path, { mtime: modified, contents, usedBytes }] of filesIn(files, files.lookupPath(folder).node)) {
      const old = stored.get(path);
      now.set(path, old);
      if (old?.modified === modified && modified !== savedAt) continue; // within one millisecond it may have changed again
      const blocks = Array.from({ length: Math.ceil(usedBytes / BLOCK_BYTES) }, (_, number) => {
        const start = number * BLOCK_BYTES;
        const bytes = new Uint8Array(contents.buffer, contents.byteOffset + start, Math.min(BLOCK_BYTES, usedBytes - start));
        if (isSame(old?.blocks[number], bytes)) return old.blocks[number];
        puts.push([bytes.slice(), [path, number]]);
        return puts.at(-1)[0];
      });
      now.set(path, { modified, blocks });
      puts.push([modified, [path, MODIFIED]]);
      cuts.push([path, blocks.length]);
    }
    for (const path of stored.keys()) if (!now.has(path)) cuts.push([path, MODIFIED]);
    return { now, puts, cuts };
  }

  return async function save() {
    const [{ now, puts, cuts }, began] = [changes(), Date.now()];
    if (!cuts.length) return "";
    try {
      database ??= await connect(name);
      const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
      const store = transaction.objectStore(STORE);
      for (const [path, first] of cuts) store.delete(IDBKeyRange.bound([path, first], [path, Infinity]));
      for (const [value, key] of puts) store.put(value, key);
      await outcome(transaction, "oncomplete");
    } catch (error) {
      database?.close(); // Safari loses connections while a page is in the background
      database = null;
      stored = new Map([...stored.keys()].map((path) => [path, null])); // or the site's data may have been cleared
      return error.name === "QuotaExceededError" ? "full" : "refused";
    }
    [stored, savedAt] = [now, began];
    return "";
  };
}
