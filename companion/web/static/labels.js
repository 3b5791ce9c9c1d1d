// What the page calls each option and its choices. The referee knows them by their command-line names.

import { has, t } from "./words.js";

export const hyphenated = (name) => name.replace(/[_ ]/g, "-");
export const labelOf = (name) => t(`page-label-${hyphenated(name)}`);
export const quotedLabel = (name) => t("page-quoted", { text: labelOf(name) });

/** Each value with its label. One that has none, like a learned deck, goes by its own name. */
export function choicesOf(name, values) {
  const key = (value) => `page-${hyphenated(name)}-${value}`;
  return values.map((value) => [value, has(key(value)) ? t(key(value)) : value]);
}

export const BUILT_IN_DECKS = ["standard", "french", "german", "dutch"];
export const deckChoices = (decks) => decks.map((name) => (BUILT_IN_DECKS.includes(name) ? choicesOf("deck", [name])[0] : [name, name]));

export const cameraChoices = (cameras) => cameras.map(({ id, name }) => [id, ["phone", "none"].includes(id) ? t(`page-camera-${id}`) : name]);

export function inPlainWords(error) {
  return error.replace(/--([a-z-]+)/g, (flag, name) => (has(`page-label-${name}`) ? quotedLabel(name) : flag));
}
