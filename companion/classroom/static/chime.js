// A table's sounds, which are short and soft, since a dozen tables share the room.

const NOTES = { flip: [660], right: [660, 990], wrong: [330], pause: [520, 390], bell: [880, 660, 880, 660, 880, 660] };
const NOTE_SECONDS = 0.16;
let [sound, before] = [null, null];

export function wakeSound() {
  sound ??= new AudioContext();
  sound.resume();
}

function play(notes) {
  for (const [place, frequency] of notes.entries()) {
    const [tone, loudness, start] = [new OscillatorNode(sound, { frequency }), new GainNode(sound), sound.currentTime + place * NOTE_SECONDS];
    loudness.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 3 * NOTE_SECONDS);
    tone.connect(loudness).connect(sound.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  }
}

/** Call it with each state. Where the tables speak, only the teacher's pause and bell sound. */
export function chimeFor({ game, table, class: { phase, speaks } }) {
  const [was, now] = [before, (before = { phase, step: game?.flip?.step ?? 0, marks: table?.answering?.pads.map(({ is_right }) => is_right) ?? [] })];
  if (!was || !sound) return;
  const mark = now.marks.find((isRight, place) => isRight != null && isRight !== was.marks[place]);
  const ofTheGame = now.step > was.step ? "flip" : mark != null && (mark ? "right" : "wrong");
  const news = phase === was.phase ? !speaks && ofTheGame : { paused: "pause", over: "bell", playing: "right" }[phase];
  if (news) sound.resume(), play(NOTES[news]);
}
