// The QR code, and what to try when no phone comes.

import { button, dialog, fill, h } from "./dom.js";
import { ask, listen } from "./link.js";

const PATIENCE_MILLISECONDS = 25000;
const CAUSES = [
  ["The phone warns that the connection is not private.", "That is expected, since this computer made its own certificate. On an iPhone tap Show Details, then visit this website. On Android tap Advanced, then Proceed."],
  ["The page never loads.", "This computer's firewall may be in the way. Allow Python to accept connections on private networks."],
  ["You are on guest, hotel or school Wi-Fi.", "Those keep devices apart. Put both on the same home Wi-Fi."],
  ["Nothing else works.", "Turn on the phone's hotspot, join it from this computer, and make a new code. It uses no mobile data."],
];

export function invitation() {
  const code = h(".qr");
  const news = h("p.phone-news", { role: "status" });
  const causes = CAUSES.map(([sign, cure]) => h("li", {}, h("strong", {}, sign), " ", cure));
  const help = h("details", {}, h("summary", {}, "The phone won't connect"), h("ol", {}, causes), button("Make a new code", () => show(++shown)));
  let shown = 0;

  async function show(number) {
    const { codes, error } = await ask("phone", {});
    if (error) return fill(code, h("p", { role: "alert" }, error), button("Try again", () => show(number)));
    const { qr, url } = codes[number % codes.length];
    fill(code, h("img", { src: qr, alt: "QR code for the address below" }), h("p.address", {}, url));
  }

  const steps = ["Point the phone's camera app at this code.", "Accept the browser's warning, once.", "Allow the camera."];
  const panel = h(".invitation", {}, code, h("", {}, h("ol.steps", {}, steps.map((step) => h("li", {}, step))), news, help));
  const timer = setTimeout(() => (help.open = true), PATIENCE_MILLISECONDS);
  let wasShown = false;
  const stop = listen((state) => {
    if (wasShown && !panel.isConnected) return stop();
    wasShown = panel.isConnected;
    news.textContent = state.phone.has_come ? "✓ A phone has connected." : "Waiting for a phone…";
    if (state.phone.has_come) clearTimeout(timer);
  });
  show(0);
  return panel;
}

/** With `forCamera` it goes away once the phone's pictures come. */
export function invite(forCamera = false) {
  const box = dialog("Connect a phone", invitation(), () => stop());
  const stop = listen((state) => forCamera && state.camera.has_phone && box.close());
}
