// "Check this device": how well the app runs here, in words that an owner can pass on.

import { button, dialog, h, refill, toast, wait } from "../dom.js";
import { command } from "../link.js";
import { cameraView } from "../view.js";
import { t } from "../words.js";
import { camera, pace } from "./camera.js";
import { files } from "./files.js";
import { referee } from "./referee.js";
import { download } from "./saved-games.js";
import { localVoices } from "./speech.js";

const tenths = (number) => Math.round(10 * number) / 10;

function looks() {
  const { perSecond, milliseconds } = pace() ?? {};
  if (camera.problem) return t(`app-camera-${camera.problem}`);
  if (!perSecond) return t(referee.state.camera.choice === "none" ? "page-camera-none" : "page-view-waiting");
  return `${t("app-check-pace", { looks: tenths(perSecond), milliseconds: Math.round(milliseconds) })} ${camera.isTooSlow ? t("app-too-slow") : ""}`;
}

async function storage() {
  if (referee.storageTrouble) return t(`app-storage-${referee.storageTrouble}`);
  const [{ usage = 0 } = {}, isKept] = await Promise.all([navigator.storage?.estimate?.(), navigator.storage?.persisted()]).catch(() => []);
  return t(isKept ? "app-check-kept" : "app-check-not-kept", { megabytes: Math.round(usage / 1e6) });
}

const findings = async () => [
  [t("app-check-looks"), looks()],
  [t("app-check-start"), t("count-seconds", { count: tenths(referee.startSeconds) })],
  [t("app-check-voice"), localVoices(referee.state.language)[0]?.name ?? t("app-no-voice")],
  [t("app-check-storage"), await storage()],
  [t("app-check-offline"), t(files.isOffline ? "app-check-works" : "app-not-offline")],
  [t("app-check-version"), `${files.version}, ${navigator.userAgent}`],
];

export async function checkDevice() {
  const list = h("dl.findings");
  let rows = [];
  const copy = () => navigator.clipboard.writeText(rows.map((row) => row.join(": ")).join("\n")).then(() => toast(t("app-check-copied")));
  const hear = () => command("hear", { text: t("welcome"), options: { language: referee.state.language } });
  const buttons = h(".row", {}, button(t("page-hear-voice"), hear), button(t("app-check-copy"), copy), referee.state.game && button(t("app-save-log"), () => download("log", "log.json")));
  const box = dialog(t("app-check"), [referee.state.camera.choice !== "none" && cameraView(), list, buttons]);
  for (; box.isConnected; await wait(1000)) refill(list, (rows = await findings()), () => rows.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]));
}
