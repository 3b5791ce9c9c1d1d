// Stores the app's own files, each version in a cache of its own, for sw.js to serve with no network.
// The cache named HOME says which is `current`, and which has come whole and is `next`.

import { wait } from "../dom.js";

export const HOME = new URL("../", import.meta.url).href;
export const files = { version: "", isOffline: false, hasUpdate: false };
const LISTING = "site.json";
const AT_ONCE = 4;
const CLAIM_MILLISECONDS = 5000;
const KINDS = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml", wasm: "application/wasm" };

/** The network did not bring a file, or brought another. */
export class Shortage extends Error {}

const cacheOf = (version) => `${HOME} ${version}`;
const pointer = async (name) => (await caches.match(HOME + name, { cacheName: HOME }))?.text();
const point = async (name, cache) => (await caches.open(HOME)).put(HOME + name, new Response(cache));

async function isWhole(content, checksum) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === checksum;
}

async function downloaded(name, checksum, arrived) {
  try {
    const counting = new TransformStream({ transform: (chunk, next) => (arrived(chunk.length), next.enqueue(chunk)) });
    const { body } = await fetch(`${HOME}${name}?fresh=${checksum}`, { cache: "no-store" });
    const content = await new Response(body.pipeThrough(counting)).arrayBuffer();
    if (await isWhole(content, checksum)) return content;
  } catch {}
  throw new Shortage(name);
}

/** Unzipped once, not at each start. A browser also keeps what it compiled only of a file that it was given as it is. */
function asStored(name, etag, content) {
  const kind = KINDS[name.replace(/\.bin$/, "").split(".").pop()] ?? "application/octet-stream";
  const body = name.endsWith(".bin") ? new Response(content).body.pipeThrough(new DecompressionStream("gzip")) : content;
  return new Response(body, { headers: { etag, "content-type": kind, "x-unzipped": "yes" } });
}

/** It goes on where it was cut off, and takes from older versions whatever has not changed. */
async function store(listing, progress) {
  const [cache, wanted] = [await caches.open(cacheOf(listing.version)), Object.entries(listing.files)];
  const others = (await caches.keys()).filter((name) => name.startsWith(cacheOf("")));
  const total = wanted.reduce((sum, [, { size }]) => sum + size, 0);
  let done = 0;
  const arrived = (bytes) => progress((done += bytes), total);

  async function storeOne(name, { size, checksum }) {
    const olds = await Promise.all(others.map((cacheName) => caches.match(HOME + name, { cacheName })));
    const old = olds.find((response) => response?.headers.get("etag") === checksum);
    if (old) arrived(size);
    await cache.put(HOME + name, old ?? asStored(name, checksum, await downloaded(name, checksum, arrived)));
  }

  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    while (wanted.length) await storeOne(...wanted.pop());
  }));
  await cache.put(HOME + LISTING, new Response(JSON.stringify(listing)));
}

async function makeCurrent(cache) {
  await point("current", cache);
  await (await caches.open(HOME)).delete(`${HOME}next`);
  for (const name of await caches.keys()) if (name.startsWith(cacheOf("")) && name !== cache) await caches.delete(name);
}

async function comeUnderServiceWorker() {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) return;
  const claimed = new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
  await serviceWorker.register("sw.js");
  serviceWorker.ready.then(({ active }) => active.postMessage("claim"));
  await Promise.race([claimed, wait(CLAIM_MILLISECONDS)]);
}

/** Where nothing can be stored, the app runs from the network. */
export async function storeFiles(progress) {
  const listing = await fetch(HOME + LISTING, { cache: "no-store" }).then((response) => response.json()).catch(() => Promise.reject(new Shortage(LISTING)));
  files.version = listing.version;
  try {
    if ((await pointer("current")) !== cacheOf(listing.version)) {
      await store(listing, progress);
      await makeCurrent(cacheOf(listing.version));
    }
    await comeUnderServiceWorker();
    files.isOffline = true;
  } catch (error) {
    if (error instanceof Shortage) throw error;
  }
}

/** Fetches a newer version, if there is one, and leaves it for a later start. */
export async function lookForUpdate() {
  try {
    const listing = await (await fetch(`${HOME}${LISTING}?fresh`, { cache: "no-store" })).json();
    if (!files.isOffline || listing.version === files.version) return;
    if ((await pointer("next")) !== cacheOf(listing.version)) await store(listing, () => {});
    await point("next", cacheOf(listing.version));
    files.hasUpdate = true;
  } catch {} // there is no network or no room, and this version still works
}

/** Gives whether there was one, so that the page must be loaded again. */
export async function takeUpdate() {
  try {
    const next = await pointer("next");
    if (next) await makeCurrent(next);
    return Boolean(next);
  } catch {
    return false;
  }
}
