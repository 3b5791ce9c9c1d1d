// The referee's voice on this device. As on the computer, a call drops the lines that it has overtaken.

import { command, shared, tellListeners } from "./link.js";

// Asked for while all is muted, the voice plays here alone.
export const phoneVoice = { isOn: false, despiteMute: false };
export const isSilent = () => shared.state.muted && !phoneVoice.despiteMute;
let [sound, playing, waiting, lastHeard, isBusy] = [null, null, [], 0, false];

/** Must be called from a tap, or phones stay silent. */
export function toggleVoice() {
  phoneVoice.isOn = !phoneVoice.isOn;
  phoneVoice.despiteMute = phoneVoice.isOn && shared.state.muted;
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // or iOS obeys the silent switch
  sound ??= new AudioContext();
  sound.resume();
  hush();
}

function hush() {
  waiting = [];
  playing?.stop();
}

export function toggleMute() {
  const muted = !isSilent();
  phoneVoice.despiteMute = false;
  tellListeners();
  return command("mute", { muted });
}

async function load(id) {
  try {
    return await sound.decodeAudioData(await (await fetch(`api/speech/${id}`)).arrayBuffer());
  } catch {
    return null; // the caption is still there
  }
}

async function speak() {
  isBusy = true;
  while (waiting.length) {
    const line = waiting[0];
    const buffer = await line.buffer;
    if (waiting[0] !== line) continue;
    waiting.shift();
    if (!buffer) continue;
    playing = Object.assign(sound.createBufferSource(), { buffer });
    playing.connect(sound.destination);
    await new Promise((ended) => {
      playing.onended = ended;
      playing.start();
    });
    playing = null;
  }
  isBusy = false;
}

export function hear({ captions, muted }) {
  phoneVoice.despiteMute &&= muted;
  const fresh = captions.filter((line) => line.id > lastHeard && line.spoken);
  lastHeard = captions.at(-1)?.id ?? 0;
  if (isSilent()) return hush();
  if (!phoneVoice.isOn || !fresh.length) return;
  const lines = fresh.map((line) => ({ ...line, buffer: load(line.id) }));
  if (lines.some((line) => ["shout", "call"].includes(line.urgency))) {
    waiting = [...lines, ...waiting.filter((line) => line.urgency === "reminder")];
    playing?.stop();
  } else waiting.push(...lines);
  sound.resume();
  if (!isBusy) speak();
}
