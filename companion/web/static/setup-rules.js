// Set-up, step three: the rules and the voice, in plain words.

import { button, fill, h } from "./dom.js";
import { Form, tiles } from "./fields.js";
import { ask, command, inPlainWords, shared } from "./link.js";
import { namesIn } from "./setup-players.js";

const KEPT_BY_PRESETS = ["names", "say", "seats", "deck", "area", "theme", "voice", "rate", "volume", "device"];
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
const SUITED_VARIANTS = { jokers: ["classic", "peace", "two-beats-ace"], teams: ["classic"], faces_ten: ["add", "multiply", "fraction"], x: ["algebra"], y: ["algebra"] };
const MOODS = [["normal", "Normal"], ["speed", "Speed: only the big moments"], ["calm", "Calm: soft, with no score"], ["teach", "Teach: explains each battle"], ["dramatic", "Dramatic"], ["describe", "Describe: for players who can't see"]];

function houseRules(form, options) {
  const suits = (name) => SUITED_VARIANTS[name].includes(options.variant ?? "classic");
  const players = namesIn(options).length;
  return [
    form.select("What wins", "variant", VARIANTS),
    suits("x") && [form.number("x is", "x", 5, -999, 999), form.number("y is", "y", 3, -999, 999)],
    form.number("Cards in the deck", "cards", 52, 2, 104),
    form.number("Face down in a war", "face_down", 3, 0, 9),
    suits("jokers") && form.select("Jokers", "jokers", [["off", "Left out"], ["high", "Highest of all"], ["low", "Lowest of all"]]),
    players > 2 && form.select("Who goes to war", "war_between", [["tied", "Only those who tied"], ["everyone", "Everyone"]]),
    form.select("When time is up", "at_limit", [["count", "The biggest pile wins"], ["draw", "It's a draw"], ["reshuffle", "Shuffle and play on"]]),
    form.select("If the piles are equal then", "tie_break", [["sudden-death", "Sudden death"], ["draw", "It's a draw"]]),
    form.select("If the game goes in circles", "on_loop", [["reshuffle", "Everyone shuffles"], ["draw", "It's a draw"]]),
    form.select("A late flip", "late", [["off", "Counts"], ["1s", "Flip again if over 1 second"], ["2s", "Flip again if over 2 seconds"]]),
    form.text("Head start: each one's cards", "piles", { placeholder: ["30,22", "20,16,16", "16,12,12,12"][players - 2] }),
    form.select("Games in a match", "best_of", [["1", "Just one"], ["3", "Best of 3"], ["5", "Best of 5"], ["7", "Best of 7"]]),
    form.number("Tokens staked on a game", "ante", 0, 0, 1000000),
    form.text("The loser…", "stakes", { placeholder: "does the dishes", maxlength: 100 }),
    form.text("Whoever loses a battle…", "forfeit", { placeholder: "hops on one leg", maxlength: 100 }),
    form.tick("Once through the deck only", "single_pass"),
    suits("faces_ten") && form.tick("Jacks, queens and kings are ten", "faces_ten"),
    suits("teams") && players === 4 && form.tick("Teams: 1 and 3 against 2 and 4", "teams"),
  ];
}

function voiceChoices(form, options, sounds) {
  const named = (names) => [["", "The usual one"], ...names.map((name) => [name, name])];
  const themes = shared.choices.themes.map((theme) => [theme, theme[0].toUpperCase() + theme.slice(1)]);
  return [
    form.select("Mood", "mood", MOODS, options.think ? "teach" : "normal"),
    form.select("Theme", "theme", themes, "plain"),
    form.select("Let a child answer first", "think", [["off", "No"], ["5s", "For 5 seconds"], ["10s", "For 10 seconds"], ["sweep", "Until the cards are taken"]]),
    form.select("Voice", "voice", named(sounds.voices)),
    form.select("Speaker", "device", named(sounds.devices)),
    form.text("Speed", "rate", { type: "range", min: 100, max: 260, step: 5 }, "175"),
    form.text("Volume", "volume", { type: "range", min: 0, max: 100, step: 5 }, "100"),
    form.tick("Count “one, two, three, flip”", "countdown"),
    button("Hear the voice", () => command("hear", { text: "Let's play War.", options })),
  ];
}

function presetOf(options) {
  const rules = (chosen) => JSON.stringify(Object.entries(chosen).filter(([name]) => !KEPT_BY_PRESETS.includes(name)).sort());
  return PRESETS.map(([name]) => name).find((name) => rules(shared.choices.presets[name] ?? {}) === rules(options));
}

export function rulesStep(options) {
  const [main, house, voice] = [h(""), h(".fields"), h(".fields")];
  const estimate = h("p.advice", { role: "status" });
  const form = new Form(options, changed);
  let [sounds, asked] = [{ voices: [], devices: [] }, 0];

  async function isReady() {
    const [number, answer] = [++asked, await ask("estimate", { options })];
    if (number === asked) fill(estimate, h("span.sign", { "aria-hidden": "true" }, answer.error ? "!" : "≈"), answer.text ?? inPlainWords(answer.error));
    if (answer.error) estimate.scrollIntoView({ block: "center" });
    return !answer.error;
  }

  function changed(name) {
    for (const [option, variants] of Object.entries(SUITED_VARIANTS)) if (!variants.includes(options.variant ?? "classic")) delete options[option];
    // The calm mood has no limit unless one is named.
    if (name === "mood" && options.mood === "calm") options.time_limit ??= "off";
    if (name === "time_limit" && options.mood === "calm") options.time_limit ??= "1800s";
    if (name === "running_out" && options.running_out === "reshuffle") delete options.single_pass;
    if (["variant", "mood", "think", "running_out", "preset"].includes(name)) show(name);
    else for (const preset of main.querySelectorAll("[name=preset]")) preset.checked = preset.value === presetOf(options);
    isReady();
  }

  function usePreset(preset) {
    for (const name of Object.keys(options)) if (!KEPT_BY_PRESETS.includes(name)) delete options[name];
    const { names, ...rules } = shared.choices.presets[preset] ?? {};
    Object.assign(options, rules);
    changed("preset");
  }

  function show(focused) {
    fill(main, tiles("Start from", PRESETS, presetOf(options), usePreset, "preset"), form.tiles("Short of cards in a war?", "running_out", RUNNING_OUT, "last-card"), form.tiles("Time limit", "time_limit", TIME_LIMITS, "1800s"));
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
  return { title: "Choose the rules", content: [main, estimate, more], isReady };
}
