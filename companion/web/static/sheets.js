// Dialogs that show something from the journal, and that ask before a change which can't be undone.

import { button, dialog, fill, h, toast } from "./dom.js";
import { ask } from "./link.js";
import { t } from "./words.js";

/** Fills it again, with the same parts unfolded and the focus on the control that had it, or the nearest that is left. */
function rebuild(body, content) {
  const controls = () => [...body.querySelectorAll("button, a[href], input, summary")].filter((control) => control.offsetParent);
  const folds = () => [...body.querySelectorAll("details")];
  const [had, wasOpen] = [document.activeElement, folds().map(({ open }) => open)];
  const place = controls().indexOf(had);
  fill(body, content);
  folds().forEach((fold, number) => (fold.open ||= wasOpen[number]));
  if (place < 0) return;
  const now = controls();
  const alike = now.filter((control) => control.textContent === had.textContent);
  (alike.length === 1 ? alike[0] : now[Math.min(place, now.length - 1)])?.focus();
}

/** `build` is given what is at `path`, and the sheet, which it can `reload` or `close`. It gives a title and content. */
export async function openSheet(path, build, closed = () => {}) {
  const body = h(".sheet");
  let box = null;
  const sheet = {
    close: () => box.close(),
    async reload() {
      if (box && !box.open) return;
      const found = await ask(path);
      if (found.error) return toast(found.error);
      const [title, content] = build(found, sheet);
      rebuild(body, content);
      box ??= dialog(title, body, closed);
      box.classList.add("wide");
      box.querySelector("h2").textContent = title;
      box.setAttribute("aria-label", title);
    },
  };
  await sheet.reload();
}

/** Gives whether they agreed. `choices` are any fields that go with the question. */
export function askFirst(question, meaning, label, choices = null) {
  return new Promise((done) => {
    let hasAgreed = false;
    const agree = () => ((hasAgreed = true), box.close());
    const buttons = h(".row", {}, button(label, agree, "primary"), button(t("players-keep"), () => box.close()));
    const box = dialog(question, [h("p", {}, meaning), choices, buttons], () => done(hasAgreed));
  });
}

export const section = (title, ...content) => h("section", {}, h("h3", {}, title), content);

export function textField(label, attributes) {
  const input = h("input", { maxlength: 40, autocomplete: "off", ...attributes });
  return Object.assign(h("label.field", {}, h("span", {}, label), input), { input });
}

/** A value of a record or a best. */
export function amount(value, unit) {
  if (unit !== "seconds") return t(`count-${unit}`, { count: value });
  const seconds = Math.max(Math.round(value), 1);
  return seconds < 120 ? t("count-seconds", { count: seconds }) : t("count-minutes", { count: Math.round(seconds / 60) });
}
