// Carries out the orders of app/host/voice.py, with the device's own voices and the referee's sounds.

import { tellListeners } from "../link.js";
import { call, referee } from "./referee.js";

const DUCKED = 0.16; // a sound's strength under speech
const RISE_SECONDS = 0.08;
const START_SECONDS = 3;
const SOUNDS = ["drums", "sting", "ticking", "fanfare", "chime"];
// Apple lists dozens of joke voices before its usual ones.
const LIKED = [/premium|enhanced|natural/i, /Samantha|Daniel|Anna|M[oó]nica|Paulina|Thomas|Am[eé]lie/];

export const speech = { needsTap: true, hasFailed: false };
const synthesis = window.speechSynthesis;
const playing = new Map();
let [context, under, buffers, current] = [null, null, {}, null];

/** Any other would send the children's names to a server. */
export function localVoices(language) {
  const tag = (voice) => voice.lang.toLowerCase().replace("_", "-");
  const merits = (voice) => [...LIKED.map((pattern) => pattern.test(voice.name + voice.voiceURI)), voice.default, navigator.languages.some((liked) => liked.toLowerCase() === tag(voice))];
  const merit = (voice) => merits(voice).reduce((sum, has) => 2 * sum + has, 0);
  return (synthesis?.getVoices() ?? []).filter((voice) => voice.localService && tag(voice).split("-")[0] === language).sort((one, other) => merit(other) - merit(one));
}

function note(changes) {
  const before = JSON.stringify(speech);
  if (JSON.stringify(Object.assign(speech, changes)) !== before) tellListeners();
}

function prepareSounds() {
  if (context) return;
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // or iOS obeys the silent switch
  context = new AudioContext();
  under = new GainNode(context);
  under.connect(context.destination);
  const load = async (name) => context.decodeAudioData(await (await fetch(`sounds/${name}.wav`)).arrayBuffer());
  for (const name of SOUNDS) load(name).then((buffer) => (buffers[name] = buffer), () => {});
}

/** Phones stay silent until a tap has made a sound, and again after a call. */
function wake() {
  prepareSounds();
  context.resume();
  const [voice] = localVoices(referee.state.language);
  if (speech.needsTap && voice) (current?.cut(true), synthesis.speak(Object.assign(new SpeechSynthesisUtterance(" "), { voice, volume: 0 })));
  note({ needsTap: false });
}

const duck = (level) => under?.gain.setTargetAtTime(level, context.currentTime, level < 1 ? 0.005 : RISE_SECONDS);

/** The referee is told once, unless it was the one to cut it off. Some engines never say that they have finished. */
function begin(id, seconds, stop = () => {}) {
  let timer;
  const end = (tells) => current === mine && ((current = null), clearTimeout(timer), duck(1), tells && call("said", id));
  const mine = { finish: () => end(true), cut: (tells) => (end(tells), stop()), allow: (more) => (clearTimeout(timer), (timer = setTimeout(() => mine.cut(true), 1000 * more))) };
  (current = mine).allow(seconds);
  return mine;
}

const ORDERS = {
  say({ id, text, seconds, language, voice: name, rate, volume }) {
    const voices = localVoices(language);
    const voice = voices.find((one) => one.name === name) ?? voices[0];
    if (!voice) return call("said", id);
    const longest = START_SECONDS + 2 * seconds;
    const turn = begin(id, speech.needsTap ? START_SECONDS : longest, () => synthesis.cancel());
    // It is kept on the turn, since a browser may otherwise forget it, and its events.
    turn.utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang.replace("_", "-"), rate, volume });
    turn.utterance.onstart = () => current === turn && (turn.allow(longest), duck(DUCKED), note({ needsTap: false, hasFailed: false }));
    turn.utterance.onend = turn.finish;
    turn.utterance.onerror = ({ error }) => current === turn && (note(error === "not-allowed" ? { needsTap: true } : { hasFailed: !["interrupted", "canceled"].includes(error) }), turn.finish());
    synthesis.speak(turn.utterance);
  },
  wait: ({ id, seconds }) => begin(id, seconds),
  cut: () => current?.cut(false),
  stop: ({ sounds }) => sounds.forEach((name) => (playing.get(name)?.stop(), playing.delete(name))),
  play({ sound, volume }) {
    if (context?.state !== "running" || !buffers[sound]) return;
    playing.get(sound)?.stop();
    const source = new AudioBufferSourceNode(context, { buffer: buffers[sound] });
    source.connect(new GainNode(context, { gain: volume })).connect(under);
    source.start();
    playing.set(sound, source);
  },
};

export function speak() {
  const obey = ({ orders = [] }) => orders.forEach((order) => ORDERS[order.do](order));
  referee.listeners.push(obey, () => referee.hasStopped && (ORDERS.cut(), ORDERS.stop({ sounds: SOUNDS })));
  document.addEventListener("click", wake, true);
  document.addEventListener("visibilitychange", () => document.hidden || context?.resume());
  synthesis?.addEventListener("voiceschanged", tellListeners);
  obey(referee.firstNews);
}

synthesis?.getVoices(); // which begins to load them
