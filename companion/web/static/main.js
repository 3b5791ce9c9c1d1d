// Shows set-up or the game, whichever the referee is at, with any notices above it.

import { button, fill, h, refill } from "./dom.js";
import { gameScreen } from "./game.js";
import { host } from "./host.js";
import { command, connect, listen, shared, tellListeners } from "./link.js";
import { switchVoice } from "./menu.js";
import { beTheCamera, offerCamera, phoneCamera } from "./phone-camera.js";
import { invite } from "./phone-invite.js";
import { hear, phoneVoice } from "./phone-voice.js";
import { offerBrowsersLanguage, showVoiceProgress } from "./preferences.js";
import { teachDeck } from "./setup-camera.js";
import { forgetDraft, keepDraft, setupScreen, unfinishedText } from "./setup.js";
import { stayAwake, wakeLock } from "./wake-lock.js";
import { t } from "./words.js";

const dismissed = new Set(JSON.parse(sessionStorage.getItem("dismissed")) ?? []);
let [screen, update, hasInvited] = [null, null, false];

const offerText = ({ unfinished }) => unfinished && t("page-unfinished", { score: unfinishedText(unfinished) });
const blindText = ({ game }) => game?.blind && t(`page-blind-${game.blind}`);

function learnInMidGame() {
  teachDeck({ deck: shared.state.camera.deck }, async (hasBegun) => hasBegun && (await command("rest")) && command("pause", { paused: false }));
}

function sayGoodbye() {
  for (const box of document.querySelectorAll("dialog")) box.close();
  fill(document.getElementById("notices"));
  fill(document.getElementById("screen"), h(".home", {}, h("h1", {}, t("page-goodbye")), h("p", {}, t("page-closed"))));
}

function notices(state) {
  const { game, camera, unfinished } = state;
  const isRemote = shared.choices.is_remote;
  const wantsPhone = camera.choice === "phone" && !camera.has_phone && !phoneCamera.isOn;
  const isTheCamera = phoneCamera.isOn || (!host.isComputer && game);
  const becomeCamera = async () => (await command("camera", { choice: "phone" })) && beTheCamera();
  return [
    shared.trouble && [shared.trouble],
    ...host.notices(state),
    game?.blind && [blindText(state)],
    phoneCamera.problem && [phoneCamera.problem],
    isTheCamera && wakeLock.needsTap && [t("page-will-sleep"), t("page-keep-awake"), () => stayAwake()],
    isTheCamera && wakeLock.isMissing && [t("page-cannot-keep-awake")],
    isRemote && wantsPhone && [t("page-no-phone"), t("page-use-this-phone"), becomeCamera],
    !isRemote && wantsPhone && game && [t("page-awaits-phone"), t("page-show-code"), () => invite(true)],
    isRemote && !host.isInClass && !phoneVoice.isOn && [phoneCamera.isOn ? t("page-phone-is-camera") : t("page-phone-is-scoreboard"), t("page-voice-here"), switchVoice],
    camera.choice === "demo" && [t(host.isComputer ? "page-demo" : "page-demo-asked-for"), t("page-real-game"), () => command("lobby")],
    game && unfinished && [offerText(state), t("page-go-on-with-it"), () => command("resume", { game: unfinished.game })],
    !isRemote && game?.offers_learning && [t("page-hard-cards"), t("page-teach"), learnInMidGame],
    ...state.warnings.map((warning) => [warning]),
  ].filter((notice) => notice && !dismissed.has(notice[0]));
}

function notice([text, label, action]) {
  const dismiss = () => {
    dismissed.add(text);
    if (text === offerText(shared.state)) sessionStorage.setItem("dismissed", JSON.stringify([text]));
    tellListeners();
  };
  const lasts = text === shared.trouble || text === blindText(shared.state);
  return h(".notice", {}, h("span", {}, text), label && button(label, action, "primary"), !lasts && button("×", dismiss, "dismiss", { "aria-label": t("page-dismiss") }));
}

listen((state) => {
  if (shared.hasQuit) return sayGoodbye();
  if (state.class && !host.isInClass) return location.reload(); // the board has taken this page's place
  const wanted = JSON.stringify([state.language, state.game?.id, state.game?.names]);
  if (wanted !== screen) {
    screen = wanted;
    if (state.game) forgetDraft();
    else keepDraft();
    const wasPicking = document.activeElement?.name === "language";
    document.getElementById("notices").setAttribute("aria-label", t("page-notices"));
    for (const box of document.querySelectorAll("dialog")) box.close();
    update = (state.game ? gameScreen : (host.lobby ?? setupScreen))(document.getElementById("screen"));
    window.scrollTo(0, 0);
    if (wasPicking) document.querySelector("[name=language]")?.focus();
  }
  update(state);
  if (state.game && state.camera.choice === "phone" && !state.camera.has_phone && !shared.choices.is_remote && !hasInvited) invite(true);
  hasInvited ||= Boolean(state.game) && state.camera.choice === "phone";
  offerBrowsersLanguage(state);
  showVoiceProgress(document.getElementById("voice-progress"), state);
  offerCamera(state);
  hear(state);
  refill(document.getElementById("notices"), notices(state), () => notices(state).map(notice));
  stayAwake(Boolean(state.game) || phoneCamera.isOn || Boolean(!host.isComputer && state.lobby.prompt));
});

connect();
