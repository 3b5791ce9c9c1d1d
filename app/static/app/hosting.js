// Puts the worker in the place of the page's server.

import { dialog, h } from "../dom.js";
import { host } from "../host.js";
import { shared } from "../link.js";
import { t } from "../words.js";
import { cameraChoices, watch } from "./camera.js";
import { checkDevice } from "./check.js";
import { lock } from "./lock.js";
import { notices, showDemo } from "./notices.js";
import { placeholder } from "./preview.js";
import { call, now, referee } from "./referee.js";
import { showSavedGames } from "./saved-games.js";
import { localVoices, speak } from "./speech.js";

const latest = () => ({ ...referee.state, phone: {}, age: now() - referee.heardAt });

async function fromReferee(path, body) {
  const bytes = body === undefined ? undefined : new Uint8Array(await new Blob([body]).arrayBuffer());
  const { status, kind, content } = (await call("answer", path, bytes)).result;
  return new Response(content.length ? content : null, { status, headers: { "content-type": kind } });
}

const found = async (path) => (await fromReferee(path)).json();

// What the page knows better than Python does.
const ANSWERS = new Map(Object.entries({
  state: latest,
  sounds: () => ({ voices: localVoices(referee.state.language).map(({ name }) => name), devices: [] }),
  view: async () => ({ picture: placeholder(), ...(await found("view")) }),
  async choices() {
    const choices = await found("choices");
    return { ...choices, cameras: [...(await cameraChoices()), ...choices.cameras] };
  },
}));

async function request(path, { body } = {}) {
  if (path.startsWith("words/")) return fetch(`${path}.json`);
  return ANSWERS.has(path) ? new Response(JSON.stringify(await ANSWERS.get(path)())) : fromReferee(path, body);
}

/** A new tab would have no referee, and on an iPhone's home screen no way back. */
function openInPlace(event) {
  const link = event.target.closest("a[target=_blank]");
  if (!link) return;
  event.preventDefault();
  if (link.pathname.endsWith(".html")) dialog(link.textContent, h("iframe", { src: link.href, title: link.textContent })).classList.add("wide");
  else fetch(link.href).then(async (response) => h("a", { href: URL.createObjectURL(await response.blob()), download: link.pathname.split("/").pop() }).click());
}

Object.assign(host, {
  isComputer: false,
  request,
  notices,
  addressOf: async (path) => URL.createObjectURL(await (await request(path)).blob()),
  listen(heard) {
    referee.listeners.push(() => (referee.hasStopped ? (shared.state = null) : heard(latest())));
    heard(latest());
    return new Promise(() => {});
  },
  items: () => [
    referee.state.game ? [t("app-lock"), lock] : [t("app-demo"), showDemo],
    [t("app-saved-games"), showSavedGames],
    [t("app-check"), checkDevice],
  ],
});

window.askReferee = request;
document.addEventListener("click", openInPlace);
referee.listeners.push(function keepGames({ state }) {
  if (state?.playing && !keepGames.hasAsked) (keepGames.hasAsked = true), navigator.storage?.persist?.().catch(() => {});
});
speak();
watch();
