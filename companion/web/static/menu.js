// The things that a game seldom needs.

import { chart } from "./chart.js";
import { enterBattle, setCounts } from "./corrections.js";
import { button, dialog, h, toast } from "./dom.js";
import { Form } from "./fields.js";
import { host } from "./host.js";
import { cameraChoices, deckChoices } from "./labels.js";
import { ask, command, move, quit, refreshChoices, shared, tellListeners } from "./link.js";
import { peopleItems } from "./people.js";
import { invite } from "./phone-invite.js";
import { phoneVoice, toggleVoice } from "./phone-voice.js";
import { canGetVoice, languagePicker, soundsSwitch } from "./preferences.js";
import { t } from "./words.js";

async function report() {
  const { file, has_video, error } = await ask("report", {});
  if (error) return toast(error);
  const holds = has_video ? t("page-report-video") : t("page-report-log");
  dialog(t("page-report-saved"), [h("p", {}, holds), h("p", {}, t("page-report-stays")), h("p.address", {}, file)]);
}

function confirmEnd(name, question, meaning) {
  const { id, number } = shared.state.game;
  const isStillThatGame = () => shared.state.game.id === id && shared.state.game.number === number;
  const end = () => (box.close(), isStillThatGame() && move(name));
  const box = dialog(question, [h("p", {}, meaning), button(t("page-end-it"), end, "primary")]);
}

function showRules() {
  dialog(t("page-rules"), h("ul.story", {}, shared.state.game.rules.map((sentence) => h("li", {}, sentence))));
}

export function switchVoice() {
  toggleVoice();
  tellListeners();
}

export async function showMenu() {
  await refreshChoices();
  const { camera, game } = shared.state;
  const isRemote = shared.choices.is_remote;
  const item = (label, action) => button(label, () => (box.close(), action()));
  const chosen = new Form({ camera: camera.choice }, () => (box.close(), command("camera", { choice: chosen.options.camera })));
  const items = [
    host.items().map(([label, action]) => item(label, action)),
    item(t("page-rules"), showRules),
    game.chart.length > 0 && item(t("page-lead"), () => dialog(t("page-lead"), chart(game.names, game.chart))),
    item(t("page-missed"), enterBattle),
    item(t("page-reflip"), () => move("reflip")),
    item(t("page-counts"), setCounts),
    host.isComputer && !host.isInClass && item(phoneVoice.isOn ? t("page-voice-off") : t("page-voice-on"), switchVoice),
    !isRemote && [
      canGetVoice() && item(t("page-get-voice"), () => command("install_voice")),
      host.isComputer && item(t("page-connect"), () => invite()),
      peopleItems().map(([label, action]) => item(label, action)),
      host.isComputer && item(t("page-report"), report),
    ],
    !game.ending && item(t("page-end-game"), () => confirmEnd("end", t("page-end-game-ask"), t(game.match ? "page-end-game-of-match-told" : "page-end-game-told"))),
    game.match && !game.ending?.is_final && item(t("page-end-match"), () => confirmEnd("end_match", t("page-end-match-ask"), t("page-end-match-told"))),
    !(host.isInClass && game.undo) && item(t(host.isInClass ? "class-change" : "page-leave"), () => command("lobby")),
    !isRemote && host.isComputer && item(t("page-quit"), quit),
  ];
  const allowed = shared.choices.cameras.filter(({ id }) => !isRemote || ["phone", "none", camera.choice].includes(id));
  const cameras = camera.choice !== "demo" && chosen.select(t("page-step-camera"), "camera", cameraChoices(allowed), "");
  const deck = new Form({ deck: camera.deck }, () => command("deck", { name: deck.options.deck }));
  const decks = !isRemote && camera.choice !== "demo" && deck.select(t("page-label-deck"), "deck", deckChoices(shared.choices.decks), "");
  const box = dialog(t("page-more"), [h(".menu", {}, items), !host.isInClass && [h(".fields", {}, languagePicker(), cameras, decks), soundsSwitch()]]);
}
