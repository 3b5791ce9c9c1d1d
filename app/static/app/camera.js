// Opens the camera or the demo film, whichever the referee has chosen, and hands it a frame whenever it is ready for one.

import { h, wait } from "../dom.js";
import { tellListeners } from "../link.js";
import { t } from "../words.js";
import { forgetFrame, showFrame, views } from "./preview.js";
import { call, now, referee } from "./referee.js";

const LONG_SIDE = 1280;
const LOOK_SECONDS = 1 / 15;
const [EARLY_GAP_SECONDS, GAP_SECONDS, MOST_WAITING] = [0.17, 0.45, 16];
const TICK_SECONDS = 0.25;
const UNUSED_SECONDS = 60; // then the camera is turned off
const RETRY_SECONDS = 3;
const PACE_SECONDS = 10;
const FEWEST_LOOKS = 5; // a second
const RGBA = { format: "RGBA" };
const FACING = { "camera:back": "environment", "camera:front": "user" };
const PROBLEMS = { NotAllowedError: "refused", SecurityError: "refused", NotReadableError: "busy", AbortError: "busy" };

/** `problem` is "refused", "missing", "busy", "film" or empty. `looks` are the times and costs of the latest. */
export const camera = { problem: "", isTooSlow: false, looks: [] };
// iOS stops a video that is not on the page.
const video = Object.assign(h("video.own-camera", { playsinline: true, "aria-hidden": "true" }), { muted: true });
const canvas = h("canvas");
let [opened, failed, warming, spent, isAway] = [null, null, null, null, false];
let [usedAt, lookedAt, steadySince, waiting] = [0, 0, 0, 0];

const track = () => video.srcObject?.getVideoTracks()[0];
const devices = async () => ((await navigator.mediaDevices?.enumerateDevices().catch(() => [])) ?? []).filter(({ kind, label }) => kind === "videoinput" && label);

/** A phone's own names for its cameras are many, and mean little. */
export async function cameraChoices() {
  if (matchMedia("(pointer: coarse)").matches) return [{ id: "camera:back", name: t("app-camera-back") }, { id: "camera:front", name: t("app-camera-front") }];
  const named = (await devices()).map(({ label }) => ({ id: `camera:${label}`, name: label }));
  return [{ id: "camera:back", name: t("app-camera-usual") }, ...(named.length > 1 ? named : [])];
}

function close() {
  track()?.stop();
  URL.revokeObjectURL(video.src);
  video.removeAttribute("src");
  [video.srcObject, opened] = [null, null];
  forgetFrame();
}

async function open(choice) {
  close();
  if (choice === "demo") video.src = URL.createObjectURL(new Blob([await (await fetch("demo.mp4")).arrayBuffer()], { type: "video/mp4" }));
  else {
    const device = (await devices()).find(({ label }) => `camera:${label}` === choice);
    const which = device ? { deviceId: { exact: device.deviceId } } : { facingMode: FACING[choice] ?? "environment" };
    video.srcObject = await navigator.mediaDevices.getUserMedia({ video: { ...which, width: 1280, height: 720, frameRate: 30 } });
    for (const event of ["mute", "ended"]) track().addEventListener(event, noticeAbsence);
  }
  await video.play();
}

function show(changes) {
  if (Object.entries(changes).every(([name, value]) => camera[name] === value)) return;
  Object.assign(camera, changes);
  tellListeners();
}

/** A refusal stands until the players ask again, or they would be asked without end. */
async function tryToOpen(opening, choice) {
  if (failed?.opening === opening && (camera.problem === "refused" || now() - failed.at < RETRY_SECONDS)) return;
  await (warming ??= call("warm_up"));
  try {
    await open(choice);
    [opened, failed, steadySince] = [opening, null, now()];
    show({ problem: "" });
  } catch (error) {
    close();
    failed = { opening, at: now() };
    show({ problem: choice === "demo" ? "film" : (PROBLEMS[error.name] ?? "missing") });
  }
}

export const askAgain = () => (failed = null);

const hasPicture = () => opened === referee.state.opening && video.readyState >= video.HAVE_CURRENT_DATA && video.videoWidth > 0;

/** Over the last few seconds. */
export function pace() {
  const { looks } = camera;
  if (looks.length < 2) return null;
  return { perSecond: (looks.length - 1) / (looks.at(-1).at - looks[0].at), milliseconds: (1000 * looks.reduce((sum, { seconds }) => sum + seconds, 0)) / looks.length };
}

/** Into the same memory each time. Chromium keeps hundreds of megabytes of the frames that are drawn on a canvas. */
async function copiedFrame() {
  const [frame, width, height] = [new VideoFrame(video), video.videoWidth, video.videoHeight];
  try {
    const isPlain = !frame.rotation && !frame.flip && frame.visibleRect.width === width && Math.max(width, height) <= LONG_SIDE;
    if (!isPlain || frame.allocationSize(RGBA) !== 4 * width * height) return null; // Safari ignores the format
    const data = new Uint8Array(spent?.byteLength === 4 * width * height ? spent : 4 * width * height);
    await frame.copyTo(data, RGBA);
    return { width, height, data };
  } finally {
    frame.close();
  }
}

function drawnFrame() {
  const scale = Math.min(1, LONG_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.drawImage(video, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

/** The first looks are slow, while the browser compiles, so frames wait their turn rather than go unseen. */
function isLookDue() {
  const longestGap = now() - steadySince < PACE_SECONDS ? EARLY_GAP_SECONDS : GAP_SECONDS;
  return !waiting || (!camera.isTooSlow && waiting < MOST_WAITING && now() - lookedAt >= longestGap);
}

async function look() {
  const [opening, filmTime, at] = [opened, video.currentTime, (lookedAt = now())];
  const frame = (await copiedFrame().catch(() => null)) ?? drawnFrame();
  showFrame(frame);
  waiting++;
  return call("see", opening, filmTime, frame).then(({ result }) => {
    [spent, waiting] = [result, waiting - 1];
    camera.looks = [...camera.looks.filter((old) => at - old.at < PACE_SECONDS), { at, seconds: now() - at }];
    if (at - steadySince > PACE_SECONDS) show({ isTooSlow: camera.looks.length < (FEWEST_LOOKS + camera.isTooSlow) * PACE_SECONDS });
  });
}

/** A call takes the camera away without hiding the page. */
function noticeAbsence() {
  const isTaken = referee.state.camera.choice.startsWith("camera:") && (track() ? track().muted || track().readyState === "ended" : isAway && Boolean(referee.state.game));
  if (isAway === (isAway = document.hidden || isTaken)) return;
  if (isAway && !track()) video.pause();
  call(isAway ? "away" : "back");
}

/** Gives whether it is watching. */
async function step() {
  const { opening, game, camera: { choice } } = referee.state;
  const isWanted = choice !== "none" && !document.hidden && Boolean(game || views().length);
  if (isWanted) usedAt = now();
  if (opened !== null && (opened !== opening || (track() && now() - usedAt > UNUSED_SECONDS))) close();
  if (choice === "none") show({ problem: "", isTooSlow: false });
  if (isWanted && (opened === null || track()?.readyState === "ended")) await tryToOpen(opening, choice);
  noticeAbsence();
  if (!isWanted || isAway || !hasPicture() || video.ended) return false;
  if (video.paused) await video.play().catch(() => {});
  if (isLookDue()) await Promise.race([look(), wait(1000 * EARLY_GAP_SECONDS)]);
  return true;
}

async function keepLooking() {
  while (!referee.hasStopped) {
    const began = now();
    if (!(await step())) [camera.looks, steadySince] = [[], now()];
    await wait(1000 * (LOOK_SECONDS - (now() - began)));
  }
}

async function keepTicking() {
  for (; !referee.hasStopped; await wait(1000 * TICK_SECONDS)) if (!document.hidden && !camera.looks.length && now() - lookedAt >= TICK_SECONDS) await call("tick");
}

export function watch() {
  document.body.append(video);
  video.addEventListener("ended", () => track() || call("film_ended", opened));
  document.addEventListener("visibilitychange", noticeAbsence);
  referee.listeners.push(() => referee.hasStopped && close());
  keepLooking();
  keepTicking();
}
