// How one choice of rules bears on the others. Nothing is changed in silence, and what had to give way comes back.

import { shared } from "./link.js";

const SUITED_VARIANTS = { jokers: ["classic", "peace", "two-beats-ace"], teams: ["classic"], ace: ["classic", "peace", "double"], faces_ten: ["add", "subtract", "multiply", "times-table", "fraction", "race-multiply", "race-add", "race-subtract"], tables: ["times-table"], x: ["algebra"], y: ["algebra"] };
const CLASHES = [["running_out", "reshuffle", "single_pass"], ["mood", "speed", "think"]];
const RIVALS = [["cards", "ranks"], ["piles", "head_start"], ["best_of", "play_for"]];
const NOT_CLASSIC = ["cards", "face_down", "variant", "single_pass"];

export const suits = (options, name) => SUITED_VARIANTS[name].includes(options.variant ?? "classic");
export const usualMood = (options) => (options.think ? "teach" : "normal");
export const usualTimeLimit = (options) => (options.mood === "calm" || options.play_for ? "off" : "1800s");
const inForce = (options) => ({ mood: usualMood(options), time_limit: usualTimeLimit(options), ...options });

function presetRules(preset) {
  const { names, ...rules } = shared.choices.presets[preset] ?? {};
  return rules;
}

export function presetOf(options) {
  const fits = (preset) => Object.entries(presetRules(preset)).every(([name, value]) => options[name] === value);
  return Object.keys(shared.choices.presets).find(fits) ?? (NOT_CLASSIC.some((name) => name in options) ? undefined : "classic");
}

export class Choices {
  constructor(options) {
    Object.assign(this, { options, before: { ...options }, waiting: {}, preset: presetOf(options), covered: {} });
  }

  /** Takes the last preset's values away, and gives back what they had covered. */
  usePreset(preset) {
    const { options } = this;
    for (const [name, value] of Object.entries(presetRules(this.preset))) {
      if (options[name] !== value) continue;
      delete this.before[name];
      if (name in this.covered) options[name] = this.before[name] = this.covered[name];
      else delete options[name];
    }
    this.covered = Object.fromEntries(Object.keys(presetRules(preset)).filter((name) => name in options).map((name) => [name, options[name]]));
    if (preset === "classic") for (const name of NOT_CLASSIC) delete options[name];
    Object.assign(options, presetRules((this.preset = preset)));
  }

  /** Call it after each change. It gives the names of the player's other choices that changed as a result. */
  settle(changed) {
    const { options, waiting } = this;
    const asked = changed === "preset" ? Object.keys(presetRules(this.preset)) : [changed];
    for (const name of Object.keys(SUITED_VARIANTS)) {
      if (!suits(options, name) && name in options) {
        if (!(name in presetRules(this.preset))) waiting[name] = options[name];
        delete options[name];
      } else if (suits(options, name) && name in waiting) {
        options[name] ??= waiting[name];
        delete waiting[name];
      }
    }
    for (const [one, other] of RIVALS) if (one in options && other in options) delete options[asked.includes(one) ? other : one];
    if (options.variant === "place-value") for (const name of ["cards", "ranks"]) if (!asked.includes(name)) delete options[name];
    for (const [name, value, other] of CLASHES) {
      if (options[name] === value && other in options) delete options[asked.includes(other) ? name : other];
    }
    const [was, now] = [inForce(this.before), inForce(options)];
    const isNews = (name) => was[name] !== now[name] && (changed === "preset" ? name in this.before : name !== changed);
    const others = Object.keys({ ...was, ...now }).filter(isNews);
    this.before = { ...options };
    return others;
  }
}
