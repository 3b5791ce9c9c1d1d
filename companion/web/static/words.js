// Fills in the messages of companion/language, as its page.py hands them over.

let messages = {};
let plurals = new Intl.PluralRules("en");
let numbers = new Intl.NumberFormat("en");

export function useCatalogue(catalogue) {
  messages = catalogue.messages;
  plurals = new Intl.PluralRules(catalogue.language);
  numbers = new Intl.NumberFormat(catalogue.language);
  document.documentElement.lang = catalogue.language;
}

function filled(part, blanks) {
  if (typeof part === "string") return part;
  if (part.message) return t(part.message, blanks);
  const value = blanks[part.blank];
  const isNumber = typeof value === "number";
  if (!part.variants) return isNumber ? numbers.format(value) : (value ?? `{${part.blank}}`);
  const keys = [String(value), isNumber && plurals.select(value), part.default];
  return joined(part.variants[keys.find((key) => Object.hasOwn(part.variants, key))], blanks);
}

const joined = (parts, blanks) => parts.map((part) => filled(part, blanks)).join("");

// Plain text, never markup. A message that is missing shows as {its-key}.
export function t(key, blanks = {}) {
  return Object.hasOwn(messages, key) ? joined(messages[key], blanks).split("\n")[0] : `{${key}}`;
}

export const has = (key) => Object.hasOwn(messages, key);

export function listed(words) {
  if (words.length < 2) return words.join("");
  return t("list", { first: words.slice(0, -1).join(", "), last: words.at(-1), initial: words.at(-1).slice(0, 1).toUpperCase() });
}
