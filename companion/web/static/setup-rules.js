// Set-up, step three: the rules and the voice, in plain words.

import { Choices, presetOf, suits, usualMood, usualTimeLimit } from "./choices.js";
import { button, fill, h } from "./dom.js";
import { Form, tiles } from "./fields.js";
import { choicesOf, inPlainWords, labelOf, quotedLabel } from "./labels.js";
import { ask, command, shared } from "./link.js";
import { soundsSwitch } from "./preferences.js";
import { namesIn } from "./sides.js";
import { t } from "./words.js";

const PRESETS = ["classic", "quick", "little-kids", "classroom"];
const NUMBER_CARDS = "A-10";
const TEN_MINUTES = "600s";
const RUNNING_OUT = ["last-card", "lose", "reshuffle"];
const MOODS = ["normal", "speed", "calm", "teach", "dramatic", "describe"];

const explained = (kind, values) => values.map((value) => [value, t(`page-${kind}-${value}`), t(`page-${kind}-${value}-told`)]);
const timeLimits = () => [...[5, 10, 20, 30].map((count) => [`${60 * count}s`, t("page-minutes", { count })]), ["3600s", t("page-time-limit-hour")], ["off", t("page-time-limit-off")]];

/** The form's fields, labelled from the catalogue. */
function fieldsOf(form) {
  return {
    select: (name, values, usual) => form.select(labelOf(name), name, choicesOf(name, values), usual),
    number: (name, ...range) => form.number(labelOf(name), name, ...range),
    text: (name, ...details) => form.text(labelOf(name), name, ...details),
    tick: (name) => form.tick(labelOf(name), name),
  };
}

function houseRules(form, options) {
  const [players, { select, number, text, tick }] = [namesIn(options).length, fieldsOf(form)];
  return [
    select("variant", shared.choices.variants.filter((variant) => players === 2 || !variant.startsWith("race-") || variant === options.variant), "classic"),
    suits(options, "x") && [number("x", 5, -999, 999), number("y", 3, -999, 999)],
    suits(options, "tables") && text("tables", { placeholder: "2-10" }),
    !options.ranks && options.variant !== "place-value" && number("cards", 52, 2, 104),
    text("ranks", { placeholder: options.variant === "place-value" ? "A-9" : "2-A" }),
    suits(options, "ace") && select("ace", ["high", "low"], /(^|,)\s*[A1]\s*-/i.test(options.ranks ?? "") ? "low" : "high"),
    number("face_down", 3, 0, 9),
    suits(options, "jokers") && select("jokers", ["off", "high", "low"]),
    players > 2 && select("war_between", ["tied", "everyone"]),
    select("at_limit", ["count", "draw", "reshuffle"]),
    select("tie_break", ["sudden-death", "draw"]),
    select("on_loop", ["reshuffle", "draw"]),
    select("late", ["off", "1s", "2s"]),
    select("fouls", ["on", "strict", "off"]),
    text("piles", { placeholder: ["30,22", "20,16,16", "16,12,12,12"][players - 2] }),
    form.select(labelOf("best_of"), "best_of", [1, 3, 5, 7].map((count) => [String(count), t("page-best-of", { count })])),
    number("ante", 0, 0, 1000000),
    text("stakes", { placeholder: t("page-example-stakes"), maxlength: 100 }),
    text("forfeit", { placeholder: t("page-example-forfeit"), maxlength: 100 }),
    tick("single_pass"),
    suits(options, "faces_ten") && tick("faces_ten"),
    suits(options, "teams") && players === 4 && tick("teams"),
  ];
}

function voiceChoices(form, options, sounds) {
  const { select, text, tick } = fieldsOf(form);
  const named = (name, names) => form.select(labelOf(name), name, [["", t("page-usual")], ...names.map((own) => [own, own])]);
  return [
    select("mood", MOODS, usualMood(options)),
    select("theme", shared.choices.themes, "plain"),
    select("think", ["off", "5s", "10s", "sweep"]),
    named("voice", sounds.voices),
    named("device", sounds.devices),
    text("rate", { type: "range", min: 100, max: 260, step: 5 }, "175"),
    text("volume", { type: "range", min: 0, max: 100, step: 5 }, "100"),
    tick("countdown"),
    soundsSwitch(),
    button(t("page-hear-voice"), () => command("hear", { text: t("welcome"), options })),
  ];
}

function numberCardsOnly(form, options) {
  const onchange = ({ target }) => form.set("ranks", target.checked ? NUMBER_CARDS : "");
  return options.variant !== "place-value" && h("label.tick", {}, h("input", { type: "checkbox", name: "number_cards", checked: options.ranks === NUMBER_CARDS, onchange }), t("page-number-cards"));
}

function playFor(form, options) {
  const onchange = ({ target }) => form.set("play_for", target.checked ? TEN_MINUTES : "");
  return h("label.tick", {}, h("input", { type: "checkbox", name: "play_for", checked: Boolean(options.play_for), onchange }), t("page-play-for"));
}

function ownTimeLimit(form, options) {
  const limit = options.time_limit ?? "off";
  const minutes = timeLimits().some(([listed]) => listed === limit) ? "" : Math.round(parseFloat(limit) / 0.6) / 100;
  const onchange = ({ target }) => form.set("time_limit", target.value ? `${Math.round(target.value * 60)}s` : usualTimeLimit(options), usualTimeLimit(options));
  return h("label.field.own-limit", {}, h("span", {}, t("page-own-limit")), h("input", { type: "number", name: "own_limit", min: 0.1, max: 1440, step: "any", value: minutes, onchange }));
}

export function rulesStep(options, isForATournament = false) {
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
    const labels = alsoChanged.map(quotedLabel).join(", ");
    others.textContent = labels && t("page-also-changed", { labels });
    if (labels) others.scrollIntoView({ block: "nearest" });
    if (labels || ["variant", "mood", "think", "preset", "ranks", "play_for"].includes(name)) show(name === "ranks" && document.activeElement.name === "number_cards" ? "number_cards" : name);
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
    fill(main, tiles(labelOf("preset"), explained("preset", PRESETS), presetOf(options), usePreset, "preset"), numberCardsOnly(form, options), !isForATournament && playFor(form, options), form.tiles(labelOf("running_out"), "running_out", explained("running-out", RUNNING_OUT), "last-card"), form.tiles(labelOf("time_limit"), "time_limit", timeLimits(), usualTimeLimit(options)), ownTimeLimit(form, options));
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
  const more = [h("details", {}, h("summary", {}, t("page-house-rules")), house), h("details", { ontoggle: findSounds }, h("summary", {}, t("page-voice-and-mood")), voice)];
  return { title: t("page-rules-title"), content: [main, others, estimate, more], isReady };
}
