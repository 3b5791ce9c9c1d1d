// Serves the copy of the app that app/files.js has stored. This file is the same for every version.

const HOME = new URL("./", location.href).href;
// A worker's policy comes from its script's headers, which no static host sends. OpenCV and Pyodide need eval.
const WORKER_POLICY = "default-src 'none'; script-src 'self' 'unsafe-eval'; connect-src 'self'";

async function stored(address) {
  const pointer = await caches.match(`${HOME}current`, { cacheName: HOME });
  const file = address.origin + address.pathname.replace(/\/$/, "/index.html");
  return pointer && caches.match(file, { cacheName: await pointer.text() });
}

async function respond(request) {
  const response = (await stored(new URL(request.url)).catch(() => null)) ?? (await fetch(request));
  if (request.destination !== "worker" || !response.ok) return response;
  return new Response(response.body, { headers: { "content-type": "text/javascript", "content-security-policy": WORKER_POLICY } });
}

addEventListener("fetch", (event) => new URL(event.request.url).searchParams.has("fresh") || event.respondWith(respond(event.request)));
addEventListener("message", () => clients.claim());
