// What the players must know of this device, each with its cure.

import { ask, command, tellListeners } from "../link.js";
import { t } from "../words.js";
import { askAgain, camera } from "./camera.js";
import { files } from "./files.js";
import { referee } from "./referee.js";
import { showSavedGames } from "./saved-games.js";
import { localVoices, speech } from "./speech.js";

let installation = null;
addEventListener("beforeinstallprompt", (event) => (event.preventDefault(), (installation = event), tellListeners()));

export const showDemo = () => ask("demo", {});
const tapCardsIn = () => command("camera", { choice: "none" });

function cameraNotice({ game }) {
  const cures = { missing: game ? [t("page-camera-none"), tapCardsIn] : [t("app-demo"), showDemo], film: [] };
  return camera.problem && [t(`app-camera-${camera.problem}`), ...(cures[camera.problem] ?? [t("page-try-again"), askAgain])];
}

function voiceNotice({ muted, language, game, lobby }) {
  if (muted || !(game || lobby.prompt)) return null;
  if (!localVoices(language).length) return [t("app-no-voice")];
  return speech.needsTap ? [t("app-needs-tap"), t("app-turn-voice-on"), () => game && command("repeat")] : speech.hasFailed && [t("app-voice-failed")];
}

function installNotice() {
  if (matchMedia("(display-mode: standalone)").matches || navigator.standalone) return null;
  if (installation) return [t("app-install-told"), t("app-install"), () => (installation.prompt(), (installation = null), tellListeners())];
  return navigator.standalone === false && [t("app-install-on-ios")];
}

export const notices = (state) => [
  referee.storageTrouble && [t(`app-storage-${referee.storageTrouble}`), t("app-saved-games"), showSavedGames],
  cameraNotice(state),
  camera.isTooSlow && [t("app-too-slow")],
  voiceNotice(state),
  !state.game && (files.isOffline ? installNotice() : [t("app-not-offline")]),
  !state.game && files.hasUpdate && [t("app-update-told"), t("app-update"), () => location.replace("./")],
];
