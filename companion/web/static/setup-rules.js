// Set-up, step three: the rules and the voice, in plain words.

import { Choices, presetOf, suits, usualMood, usualTimeLimit } from "./choices.js";
import { button, fill, h } from "./dom.js";
import { Form, tiles } from "./fields.js";
import { inPlainWords, LABELS } from "./labels.js";
import { ask, command, shared } from "./link.js";
import { namesIn } from "./setup-players.js";

const PRESETS = [
  ["classic", "Classic", "The whole deck, three cards down."],
  ["quick", "Quick", "Half the deck, ten minutes."],
  ["little-kids", "Little kids", "Once through, and I explain."],
  ["classroom", "Classroom", "Multiply two cards, and answer first."],
];
const RUNNING_OUT = [
  ["last-card", "Flip your last card", "Lay what you can, and keep one to flip."],
  ["lose", "You lose the war", "Your cards join the pot."],
  ["reshuffle", "Shuffle your winnings", "Won cards wait in a pile of their own."],
];
const TIME_LIMITS = [["300s", "5 min"], ["600s", "10 min"], ["1200s", "20 min"], ["1800s", "30 min"], ["3600s", "1 hour"], ["off", "No limit"]];
const VARIANTS = [
  ["classic", "The high card"], ["peace", "The low card (Peace)"], ["two-beats-ace", "The high card, but a two beats an ace"],
  ["double", "Two cards: the higher total"], ["add", "Two cards added, ace is one"], ["multiply", "Two cards multiplied"],
  ["fraction", "Two cards as a fraction"], ["decimal", "The card as a decimal of 13"], ["algebra", "Algebra: J is x, Q is y, K is x + y"],
];
const MOODS = [["normal", "Normal"], ["speed", "Speed: only the big moments"], ["calm", "Calm: soft, with no score"], ["teach", "Teach: explains each battle"], ["dramatic", "Dramatic"], ["describe", "Describe: for players who can't see"]];

function houseRules(form, options) {
  const players = namesIn(options).length;
  return [
    form.select(LABELS.variant, "variant", VARIANTS),
    suits(options, "x") && [form.number(LABELS.x, "x", 5, -999, 999), form.number(LABELS.y, "y", 3, -999, 999)],
    form.number(LABELS.cards, "cards", 52, 2, 104),
    form.number(LABELS.face_down, "face_down", 3, 0, 9),
    suits(options, "jokers") && form.select(LABELS.jokers, "jokers", [["off", "Left out"], ["high", "Highest of all"], ["low", "Lowest of all"]]),
    players > 2 && form.select(LABELS.war_between, "war_between", [["tied", "Only those who tied"], ["everyone", "Everyone"]]),
    form.select(LABELS.at_limit, "at_limit", [["count", "The biggest pile wins"], ["draw", "It's a draw"], ["reshuffle", "Shuffle and play on"]]),
    form.select(LABELS.tie_break, "tie_break", [["sudden-death", "Sudden death"], ["draw", "It's a draw"]]),
    form.select(LABELS.on_loop, "on_loop", [["reshuffle", "Everyone shuffles"], ["draw", "It's a draw"]]),
    form.select(LABELS.late, "late", [["off", "Counts"], ["1s", "Flip again if over 1 second"], ["2s", "Flip again if over 2 seconds"]]),
    form.select(LABELS.fouls, "fouls", [["on", "Say so, kindly"], ["off", "Say nothing"]]),
    form.text(LABELS.piles, "piles", { placeholder: ["30,22", "20,16,16", "16,12,12,12"][players - 2] }),
    form.select(LABELS.best_of, "best_of", [["1", "Just one"], ["3", "Best of 3"], ["5", "Best of 5"], ["7", "Best of 7"]]),
    form.number(LABELS.ante, "ante", 0, 0, 1000000),
    form.text(LABELS.stakes, "stakes", { placeholder: "does the dishes", maxlength: 100 }),
    form.text(LABELS.forfeit, "forfeit", { placeholder: "hops on one leg", maxlength: 100 }),
    form.tick(LABELS.single_pass, "single_pass"),
    suits(options, "faces_ten") && form.tick(LABELS.faces_ten, "faces_ten"),
    suits(options, "teams") && players === 4 && form.tick(LABELS.teams, "teams"),
  ];
}

function voiceChoices(form, options, sounds) {
  const named = (names) => [["", "The usual one"], ...names.map((name) => [name, name])];
  const themes = shared.choices.themes.map((theme) => [theme, theme[0].toUpperCase() + theme.slice(1)]);
  return [
    form.select(LABELS.mood, "mood", MOODS, usualMood(options)),
    form.select(LABELS.theme, "theme", themes, "plain"),
    form.select(LABELS.think, "think", [["off", "No"], ["5s", "For 5 seconds"], ["10s", "For 10 seconds"], ["sweep", "Until the cards are taken"]]),
    form.select(LABELS.voice, "voice", named(sounds.voices)),
    form.select(LABELS.device, "device", named(sounds.devices)),
    form.text(LABELS.rate, "rate", { type: "range", min: 100, max: 260, step: 5 }, "175"),
    form.text(LABELS.volume, "volume", { type: "range", min: 0, max: 100, step: 5 }, "100"),
    form.tick(LABELS.countdown, "countdown"),
    button("Hear the voice", () => command("hear", { text: "Let's play War.", options })),
  ];
}

function ownTimeLimit(form, options) {
  const limit = options.time_limit ?? "off";
  const minutes = TIME_LIMITS.some(([listed]) => listed === limit) ? "" : Math.round(parseFloat(limit) / 0.6) / 100;
  const onchange = ({ target }) => form.set("time_limit", target.value ? `${Math.round(target.value * 60)}s` : usualTimeLimit(options), usualTimeLimit(options));
  return h("label.field.own-limit", {}, h("span", {}, "Or your own limit, in minutes"), h("input", { type: "number", name: "own_limit", min: 0.1, max: 1440, step: "any", value: minutes, onchange }));
}

export function rulesStep(options) {
  const [main, house, voice] = [h(""), h(".fields"), h(".fields")];
  const estimate = h("p.advice", { role: "status" });
  const others = h("p.advice.others", { role: "status" });
  const [form, choices] = [new Form(options, changed), new Choices(options)];
  let [sounds, asked] = [{ voices: [], devices: [] }, 0];

  async function isReady() {
    const [number, answer] = [++asked, await ask("estimate", { options })];
    if (number === asked) fill(estimate, h("span.sign", { "aria-hidden": "true" }, answer.error ? "!" : "≈"), answer.text ?? inPlainWords(answer.error));
    if (answer.error) estimate.scrollIntoView({ block: "center" });
    return !answer.error;
  }

  function changed(name) {
    const alsoChanged = choices.settle(name);
    const labels = alsoChanged.map((other) => `“${LABELS[other]}”`).join(", ");
    others.textContent = labels && `To suit that, I also changed: ${labels}.`;
    if (labels) others.scrollIntoView({ block: "nearest" });
    if (labels || ["variant", "mood", "think", "preset"].includes(name)) show(name);
    for (const preset of main.querySelectorAll("[name=preset]")) preset.checked = preset.value === presetOf(options);
    // In place, since building them again would swallow the click that ended the typing.
    for (const tile of main.querySelectorAll("[name=time_limit]")) tile.checked = tile.value === (options.time_limit ?? usualTimeLimit(options));
    if (main.querySelector("[name=time_limit]:checked")) main.querySelector("[name=own_limit]").value = "";
    isReady();
  }

  function usePreset(preset) {
    choices.usePreset(preset);
    changed("preset");
  }

  function show(focused) {
    fill(main, tiles("Start from", PRESETS, presetOf(options), usePreset, "preset"), form.tiles(LABELS.running_out, "running_out", RUNNING_OUT, "last-card"), form.tiles(LABELS.time_limit, "time_limit", TIME_LIMITS, usualTimeLimit(options)), ownTimeLimit(form, options));
    fill(house, houseRules(form, options));
    fill(voice, voiceChoices(form, options, sounds));
    document.querySelector(`select[name=${focused}], [name=${focused}]:checked`)?.focus();
  }

  async function findSounds() {
    const found = await ask("sounds");
    if (found.error || JSON.stringify(found) === JSON.stringify(sounds)) return;
    sounds = found;
    fill(voice, voiceChoices(form, options, sounds));
  }

  show("nothing");
  isReady();
  command("rest");
  const more = [h("details", {}, h("summary", {}, "House rules"), house), h("details", { ontoggle: findSounds }, h("summary", {}, "Voice and mood"), voice)];
  return { title: "Choose the rules", content: [main, others, estimate, more], isReady };
}
