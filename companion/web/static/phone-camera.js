// This phone as the camera. A frame is taken only when the last has arrived, so none is ever queued.

import { h, wait } from "./dom.js";
import { host } from "./host.js";
import { ask, shared, tellListeners } from "./link.js";
import { t } from "./words.js";

const LONG_SIDE = 1280;
const sender = sessionStorage.getItem("camera") ?? String(Math.random()).slice(2);
sessionStorage.setItem("camera", sender); // so that a reload takes over from itself at once

export const phoneCamera = { isOn: false, problem: "" };

// iOS stops a video that is not on the page.
const video = h("video.own-camera", { playsinline: true, autoplay: true, "aria-hidden": "true" });
video.muted = true;
const canvas = h("canvas");

async function open() {
  const wanted = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };
  video.srcObject?.getTracks().forEach((track) => track.stop());
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: wanted, audio: false });
  document.body.append(video);
  await video.play();
}

function takeFrame() {
  const scale = Math.min(1, LONG_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d", { willReadFrequently: true }).drawImage(video, 0, 0, width, height);
  // toBlob waits for an idle moment, which on a busy phone can be a second away.
  const encoded = atob(canvas.toDataURL("image/jpeg", 0.75).split(",")[1]);
  const bytes = new Uint8Array(encoded.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = encoded.charCodeAt(place);
  return new Blob([bytes], { type: "image/jpeg" });
}

async function sendFrames() {
  while (phoneCamera.isOn) {
    const pace = wait(host.frameMilliseconds);
    if (!document.hidden && (video.paused || video.srcObject.getVideoTracks()[0].readyState === "ended")) {
      await open().catch(() => wait(1000)); // a call or the lock screen took the camera away
    } else if (!document.hidden && video.videoWidth) {
      const answer = await ask("frame", takeFrame(), { "x-camera": sender });
      if (answer.wanted === false) return;
      if (answer.error) await wait(500);
    }
    await pace;
  }
}

export async function beTheCamera() {
  if (phoneCamera.isOn) return;
  Object.assign(phoneCamera, { isOn: true, problem: "" });
  try {
    await open();
    tellListeners();
    await sendFrames();
  } catch {
    phoneCamera.problem = t("page-camera-refused");
  }
  video.srcObject?.getTracks().forEach((track) => track.stop());
  video.remove();
  phoneCamera.isOn = false;
  tellListeners();
}

let hasOffered = false;

/** The first phone to come is the camera without being asked. Later ones are scoreboards. */
export function offerCamera(state) {
  if (state.camera.choice !== "phone") hasOffered = false;
  else if (shared.choices.is_remote && !hasOffered) {
    hasOffered = true;
    if (!state.camera.has_phone || sessionStorage.getItem("was-camera")) {
      sessionStorage.setItem("was-camera", "yes");
      beTheCamera();
    }
  }
}
