// The QR code, and what to try when no phone comes.

import { button, dialog, fill, h } from "./dom.js";
import { ask, listen } from "./link.js";
import { t } from "./words.js";

const PATIENCE_MILLISECONDS = 25000;
const CAUSES = ["warning", "firewall", "guest", "hotspot"];

export function invitation() {
  const code = h(".qr");
  const news = h("p.phone-news", { role: "status" });
  const causes = CAUSES.map((cause) => h("li", {}, h("strong", {}, t(`page-sign-${cause}`)), " ", t(`page-cure-${cause}`)));
  const help = h("details", {}, h("summary", {}, t("page-connect-help")), h("ol", {}, causes), button(t("page-connect-new-code"), () => show(++shown)));
  let shown = 0;

  async function show(number) {
    const { codes, error } = await ask("phone", {});
    if (error) return fill(code, h("p", { role: "alert" }, error), button(t("page-try-again"), () => show(number)));
    const { qr, url } = codes[number % codes.length];
    fill(code, h("img", { src: qr, alt: t("page-connect-code") }), h("p.address", {}, url));
  }

  const steps = [t("page-connect-point"), t("page-connect-accept"), t("page-connect-allow")];
  const panel = h(".invitation", {}, code, h("", {}, h("ol.steps", {}, steps.map((step) => h("li", {}, step))), news, help));
  const timer = setTimeout(() => (help.open = true), PATIENCE_MILLISECONDS);
  let wasShown = false;
  const stop = listen((state) => {
    if (wasShown && !panel.isConnected) return stop();
    wasShown = panel.isConnected;
    news.textContent = state.phone.has_come ? t("page-connected") : t("page-connect-waiting");
    if (state.phone.has_come) clearTimeout(timer);
  });
  show(0);
  return panel;
}

/** With `forCamera` it goes away once the phone's pictures come. */
export function invite(forCamera = false) {
  const box = dialog(t("page-connect"), invitation(), () => stop());
  const stop = listen((state) => forCamera && state.camera.has_phone && box.close());
}
