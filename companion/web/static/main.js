// Shows set-up or the game, whichever the referee is at, with any notices above it.

import { button, fill, h, refill } from "./dom.js";
import { gameScreen } from "./game.js";
import { command, connect, listen, shared, tellListeners } from "./link.js";
import { switchVoice } from "./menu.js";
import { beTheCamera, offerCamera, phoneCamera } from "./phone-camera.js";
import { invite } from "./phone-invite.js";
import { hear, phoneVoice } from "./phone-voice.js";
import { teachDeck } from "./setup-camera.js";
import { forgetDraft, setupScreen, unfinishedText } from "./setup.js";
import { stayAwake, wakeLock } from "./wake-lock.js";

const BLIND = { gone: "The camera has gone. The clock is stopped until it is back.", black: "The picture is black.", frozen: "The picture has frozen." };
const dismissed = new Set(JSON.parse(sessionStorage.getItem("dismissed")) ?? []);
let [screen, update, hasInvited] = [null, null, false];

const offerText = ({ unfinished }) => unfinished && `The last game is unfinished: ${unfinishedText(unfinished)}.`;

function learnInMidGame() {
  teachDeck({ deck: shared.state.camera.deck }, async (hasBegun) => hasBegun && (await command("rest")) && command("pause", { paused: false }));
}

function sayGoodbye() {
  for (const box of document.querySelectorAll("dialog")) box.close();
  fill(document.getElementById("notices"));
  fill(document.getElementById("screen"), h(".home", {}, h("h1", {}, "Goodbye"), h("p", {}, "War Companion has closed, and every battle is saved. You can close this page.")));
}

function notices(state) {
  const { game, camera, unfinished } = state;
  const isRemote = shared.choices.is_remote;
  const wantsPhone = camera.choice === "phone" && !camera.has_phone && !phoneCamera.isOn;
  const becomeCamera = async () => (await command("camera", { choice: "phone" })) && beTheCamera();
  return [
    shared.trouble && [shared.trouble],
    game?.blind && [BLIND[game.blind]],
    phoneCamera.problem && [phoneCamera.problem],
    phoneCamera.isOn && wakeLock.needsTap && ["This phone will fall asleep, and stop being the camera.", "Keep it awake", () => stayAwake()],
    isRemote && wantsPhone && ["No phone is the camera.", "Use this one", becomeCamera],
    !isRemote && wantsPhone && game && ["Waiting for the phone's camera.", "Show the code", () => invite(true)],
    isRemote && !phoneVoice.isOn && [phoneCamera.isOn ? "This phone is the camera." : "This phone is a scoreboard.", "Play the voice here", switchVoice],
    camera.choice === "demo" && ["No camera was found, so this is a demo film.", "Set up a real game", () => command("lobby")],
    game && unfinished && [offerText(state), "Go on with it", () => command("resume", { game: unfinished.game })],
    game?.offers_learning && ["These cards are hard for me to read. Show me a few, and I'll do better.", "Teach me your deck", learnInMidGame],
    ...state.warnings.map((warning) => [warning]),
  ].filter((notice) => notice && !dismissed.has(notice[0]));
}

function notice([text, label, action]) {
  const dismiss = () => {
    dismissed.add(text);
    if (text === offerText(shared.state)) sessionStorage.setItem("dismissed", JSON.stringify([text]));
    tellListeners();
  };
  const lasts = text === shared.trouble || Object.values(BLIND).includes(text);
  return h(".notice", {}, h("span", {}, text), label && button(label, action, "primary"), !lasts && button("×", dismiss, "dismiss", { "aria-label": "Dismiss" }));
}

listen((state) => {
  if (shared.hasQuit) return sayGoodbye();
  const wanted = state.game ? JSON.stringify([state.game.id, state.game.names]) : "setup";
  if (wanted !== screen) {
    screen = wanted;
    if (state.game) forgetDraft();
    for (const box of document.querySelectorAll("dialog")) box.close();
    update = (state.game ? gameScreen : setupScreen)(document.getElementById("screen"));
    window.scrollTo(0, 0);
  }
  update(state);
  if (state.game && state.camera.choice === "phone" && !state.camera.has_phone && !shared.choices.is_remote && !hasInvited) invite(true);
  hasInvited ||= Boolean(state.game) && state.camera.choice === "phone";
  offerCamera(state);
  hear(state);
  refill(document.getElementById("notices"), notices(state), () => notices(state).map(notice));
  stayAwake(Boolean(state.game) || phoneCamera.isOn);
});

connect();
