// The home screen, and the steps of set-up.

import { figure } from "./avatars.js";
import { button, clockText, dialog, fill, h, holdingFocus, keepFocus, refill, toast } from "./dom.js";
import { host } from "./host.js";
import { ask, command, quit, shared } from "./link.js";
import { peopleItems } from "./people.js";
import { invite } from "./phone-invite.js";
import { canGetVoice, getVoiceButton, languagePicker } from "./preferences.js";
import { cameraStep } from "./setup-camera.js";
import { followRoster, playersStep } from "./setup-players.js";
import { rulesStep } from "./setup-rules.js";
import { seatsStep } from "./setup-seats.js";
import { namesIn, scoreText, shownName } from "./sides.js";
import { listed, t } from "./words.js";

const STEPS = { camera: cameraStep, players: playersStep, rules: rulesStep, seats: seatsStep };
const WELCOMERS = ["frog", "rabbit", "fox", "owl", "panda"];
const DOUBLE_CLICK_MILLISECONDS = 500;
let saveDraft = () => {};

export const keepDraft = () => saveDraft();

addEventListener("pagehide", keepDraft);

export function forgetDraft() {
  saveDraft = () => {};
  sessionStorage.removeItem("set-up");
}

function rivals(options) {
  const names = namesIn(options).map(shownName);
  const sides = options.teams ? [listed([names[0], names[2]]), listed([names[1], names[3]])] : names;
  return sides.reduce((first, last) => t("page-against", { first, last }));
}

export function unfinishedText({ names, counts, seconds }) {
  return t("page-score-after", { score: scoreText(names.map(shownName), counts), time: clockText(seconds) });
}

/** On the first screen, so that it is found before anything else must be. */
function describeSwitch(options) {
  const told = h("p.unseen", { role: "status" });
  const usual = options.mood === "describe" ? undefined : options.mood;

  function onchange({ target }) {
    if (target.checked || usual) options.mood = target.checked ? "describe" : usual;
    else delete options.mood;
    told.textContent = target.checked ? t("page-for-the-blind-told") : "";
    const { language, voice, device, rate, volume } = options;
    if (target.checked) command("hear", { text: told.textContent, options: { language, voice, device, rate, volume } });
  }

  return [h("label.tick", {}, h("input", { type: "checkbox", name: "describe", checked: options.mood === "describe", onchange }), t("page-for-the-blind")), told];
}

function classButton() {
  return button(t("class-open"), async () => {
    const { error } = await ask("class", {});
    if (error) toast(error);
    else dialog(t("class-title"), h("p", { role: "status" }, t("class-opening")));
  });
}

export function setupScreen(root) {
  const draft = JSON.parse(sessionStorage.getItem("set-up"));
  const options = draft?.options ?? { ...shared.state.lobby.options };
  delete options.players;
  const isRemote = shared.choices.is_remote;
  const voiceOffer = h("span.voice-offer");
  const preferences = (isFirst) => h(".preferences", {}, isFirst && !isRemote && [describeSwitch(options), voiceOffer, host.isComputer && classButton()], languagePicker());
  let [step, shown, homeFrom] = [null, null, null];
  const offers = ({ unfinished, also_unfinished, lobby }) => JSON.stringify([unfinished, also_unfinished, lobby.is_remembered, lobby.options.names, lobby.options.say]);
  followRoster(options);
  saveDraft = () => (shown ? sessionStorage.setItem("set-up", JSON.stringify({ options, shown })) : sessionStorage.removeItem("set-up"));
  const titles = () => Object.keys(STEPS).filter((title) => title !== "seats" || shown === "seats" || shared.state.camera.choice !== "none");
  const start = () => command("start", { options });

  function show(title) {
    delete options.seats; // they hold only for the names that they were found with
    [step, shown] = [STEPS[title](options), title];
    const [progress, onward] = [h("ol.progress"), h("span")];
    const heading = h("h1", { tabindex: -1 });
    const buttons = h("fieldset.onward", { disabled: true }); // or the second half of a double click would skip this step
    setTimeout(() => (buttons.disabled = false), DOUBLE_CLICK_MILLISECONDS);
    const move = async (by) => {
      const next = titles()[titles().indexOf(title) + by];
      buttons.disabled = true;
      if (by < 0 || (await (step.isReady?.() ?? true))) await (next ? show(next) : by > 0 ? start() : home());
      buttons.disabled = false;
    };
    step.showPlace = () => {
      const words = typeof step.title === "function" ? step.title() : step.title;
      refill(heading, words, () => words);
      refill(progress, titles(), () => titles().map((name) => h("li", { "aria-current": name === title && "step" }, t(`page-step-${name}`))));
      refill(onward, titles(), () => button(title === titles().at(-1) ? t("page-start") : t("page-next"), () => move(1), "primary"));
    };
    fill(root, holdingFocus(h(".setup", {}, preferences(title === "camera"), h("nav", { "aria-label": t("page-steps") }, progress), heading, step.content, fill(buttons, button(t("page-back"), () => move(-1)), onward))));
    update(shared.state);
    window.scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  }

  function home() {
    const { unfinished, also_unfinished, lobby, camera } = shared.state;
    const big = (label, detail, onclick, isFirst) => button([h("strong", {}, label), h("small", {}, detail)], onclick, isFirst ? "primary.big" : "plain.big");
    const again = () => command("start", { options: { ...lobby.options, mood: options.mood, language: options.language } });
    [step, shown, homeFrom] = [null, null, offers(shared.state)];
    if (!isRemote) command("rest");
    fill(
      root,
      preferences(true),
      h(
        ".home",
        {},
        h(".welcomers.glad", {}, WELCOMERS.map(figure)),
        h("h1", { tabindex: -1 }, "War Companion"),
        h("p", {}, t("page-motto")),
        unfinished && big(t("page-go-on"), unfinishedText(unfinished), () => command("resume", { game: unfinished.game }), true),
        !isRemote && also_unfinished.map((older) => big(t("page-go-on-older"), unfinishedText(older), () => command("resume", { game: older.game }))),
        lobby.is_remembered && big(t("page-play-again"), rivals(lobby.options), again, !unfinished),
        isRemote && h("p", {}, t("page-set-up-on-the-computer")),
        !isRemote && [
          big(t("page-set-up"), t("page-set-up-detail"), () => show("camera"), !unfinished && !lobby.is_remembered),
          h(".row", {}, [...peopleItems(), ...host.items()].map(([label, action]) => button(label, action))),
          host.isComputer && h(".row", {}, button(t("page-connect"), () => invite(camera.choice === "phone")), button(t("page-quit"), quit)),
        ],
      ),
    );
    keepFocus(root.querySelector("h1"));
  }

  function update(state) {
    if (!shown && homeFrom !== offers(state)) home();
    Object.assign(options, { language: state.language, sounds: String(state.sounds) });
    refill(voiceOffer, canGetVoice(), getVoiceButton);
    step?.showPlace();
    step?.update?.(state);
  }

  if (isRemote) home();
  else if (titles().includes(draft?.shown)) show(draft.shown);
  else if (shared.state.unfinished || shared.state.lobby.is_remembered) home();
  else show("camera");
  return update;
}
