// The choices that need no set-up: the language, the sounds and the natural voice.

import { button, h, refill } from "./dom.js";
import { Form } from "./fields.js";
import { labelOf } from "./labels.js";
import { command, shared } from "./link.js";
import { t } from "./words.js";

let hasOffered = false;

/** Only where none has been chosen, and never once cards have been played. */
export function offerBrowsersLanguage({ lobby, game, language }) {
  if (hasOffered || lobby.has_language || language !== "en" || game?.undo) return;
  hasOffered = true;
  const liked = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()).find((code) => Object.hasOwn(shared.languages, code));
  if (liked && liked !== language) command("restyle", { language: liked });
}

export function languagePicker() {
  const chosen = new Form({ language: shared.state.language }, () => command("restyle", chosen.options));
  const picker = chosen.select(t("page-language"), "language", Object.entries(shared.languages), "");
  for (const option of picker.querySelectorAll("option")) option.lang = option.value;
  return picker;
}

export function soundsSwitch() {
  const onchange = ({ target }) => command("restyle", { sounds: target.checked });
  return h("label.tick", {}, h("input", { type: "checkbox", name: "sounds", checked: shared.state.sounds, onchange }), labelOf("sounds"));
}

export function canGetVoice() {
  const { is_installed, can_be_fetched, percent } = shared.state.natural_voice;
  return !is_installed && can_be_fetched && percent == null;
}

export const getVoiceButton = () => canGetVoice() && button(t("page-get-voice"), () => command("install_voice"));

export function showVoiceProgress(bar, { natural_voice: { percent }, language }) {
  refill(bar, [percent == null, language], () => percent != null && h("label.notice", {}, h("span", {}, t("page-getting-voice")), h("progress", { max: 100 })));
  bar.querySelector("progress")?.setAttribute("value", percent);
}
