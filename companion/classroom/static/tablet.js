// A tablet in a class: it joins as a table, and then shows the usual page, with faces to tap in place of set-up.

import { button, fill, h, refill, toast, wait } from "../dom.js";
import { host } from "../host.js";
import { ask, command, listen, shared } from "../link.js";
import { phoneCamera } from "../phone-camera.js";
import { phoneVoice, toggleVoice } from "../phone-voice.js";
import { stayAwake } from "../wake-lock.js";
import { t } from "../words.js";
import { chimeFor, wakeSound } from "./chime.js";
import { cameraItem, seatingScreen } from "./seating.js";

const REPORT_MILLISECONDS = 2000;
const overTheNetwork = host.request;
let [view, closeSocket, run] = [{ picture: null, cards: [] }, () => {}, null];

/** The camera's view is made of the last picture that was sent, so that none has to come back. */
async function request(path, options) {
  if (path === "view") return new Response(JSON.stringify(view));
  const reply = await overTheNetwork(path, options);
  const seen = path === "frame" && (await reply.clone().json());
  if (seen.cards) {
    setTimeout(URL.revokeObjectURL, REPORT_MILLISECONDS, view.picture);
    view = { ...seen, picture: URL.createObjectURL(options.body) };
  }
  return reply;
}

const listenUntilLost = (heard) =>
  new Promise((ended) => {
    const socket = new WebSocket(new URL("api/states", location.href).href.replace("http", "ws"));
    socket.onmessage = (message) => heard(JSON.parse(message.data));
    socket.onclose = closeSocket = () => (socket.close(), ended());
  });

/** A socket that only listens is not told when the Wi-Fi or the computer goes. */
async function keepReporting() {
  for (; ; await wait(REPORT_MILLISECONDS)) {
    const answer = await Promise.race([ask("here"), wait(2 * REPORT_MILLISECONDS)]);
    if (!answer?.run || (run && answer.run !== run)) closeSocket();
    run = answer?.run ?? run;
  }
}

function follow(state) {
  const { number, phase, speaks, wants_help } = state.class;
  document.body.dataset.phase = phase;
  const hand = () => button(["✋ ", wants_help ? t("class-help-asked") : t("class-help")], () => command("help", { wanted: !wants_help }), wants_help ? "primary" : "plain", { "aria-pressed": String(wants_help) });
  refill(document.getElementById("desk"), [number, phase, wants_help, state.language], () => [
    h("strong", {}, t("class-table", { number })),
    h("span", { role: "status" }, ["paused", "over"].includes(phase) && t(`class-tablet-${phase}`)),
    hand(),
  ]);
  if (speaks !== phoneVoice.isOn) toggleVoice();
  if (phoneCamera.problem) {
    phoneCamera.problem = "";
    toast(t("class-no-camera"));
    command("camera", { choice: "none" });
  }
  chimeFor(state);
  queueMicrotask(stayAwake);
}

Object.assign(host, { isInClass: true, frameMilliseconds: 1000 / 7.5, lobby: seatingScreen, request, listen: listenUntilLost, items: () => [cameraItem()] });

// Sound may only begin with a tap.
addEventListener("click", () => (wakeSound(), shared.state && (toggleVoice(), toggleVoice())), { once: true });

overTheNetwork("join", { method: "POST" })
  .then((reply) => reply.json())
  .then(({ error }) => {
    if (error) return fill(document.getElementById("screen"), h(".home", {}, h("h1", {}, "War Companion"), h("p", { role: "alert" }, error)));
    listen(follow);
    keepReporting();
    return import("../main.js");
  }, () => setTimeout(() => location.reload(), REPORT_MILLISECONDS));
