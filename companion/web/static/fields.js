// Form fields that edit the game's options, which are kept as the command line's text.

import { h } from "./dom.js";

let made = 0;

export class Form {
  constructor(options, changed = () => {}) {
    Object.assign(this, { options, changed });
  }

  set(name, value, usual = "") {
    if (value === usual) delete this.options[name];
    else this.options[name] = value;
    this.changed(name);
  }

  /** `choices` has a value and a label for each. The first is the default, unless `usual` says otherwise. */
  select(label, name, choices, usual = choices[0][0]) {
    const value = this.options[name] ?? usual;
    const listed = choices.some(([known]) => known === value) ? choices : [...choices, [value, value]];
    const items = listed.map(([choice, text]) => h("option", { value: choice, selected: choice === value }, text));
    return h("label.field", {}, h("span", {}, label), h("select", { name, onchange: (event) => this.set(name, event.target.value, usual) }, items));
  }

  text(label, name, attributes = {}, usual = "") {
    const onchange = (event) => this.set(name, event.target.value.trim() || usual, usual);
    return h("label.field", {}, h("span", {}, label), h("input", { name, value: this.options[name] ?? usual, onchange, ...attributes }));
  }

  number(label, name, usual, min, max) {
    return this.text(label, name, { type: "number", min, max }, String(usual));
  }

  tick(label, name) {
    const onchange = (event) => this.set(name, event.target.checked ? "true" : "");
    return h("label.tick", {}, h("input", { type: "checkbox", name, checked: this.options[name] === "true", onchange }), label);
  }

  tiles(legend, name, choices, usual) {
    return tiles(legend, choices, this.options[name] ?? usual, (value) => this.set(name, value, usual), name);
  }
}

/** Radio buttons that look like tiles. Each choice has a value, a title, and perhaps some words and a picture. */
export function tiles(legend, choices, value, chosen, name = `tiles-${made++}`) {
  const tile = ([choice, title, words, picture]) =>
    h(
      "label.tile",
      {},
      h("input", { type: "radio", name, value: choice, checked: choice === value, onchange: () => chosen(choice) }),
      h("span.tile-body", {}, picture && h("img", { src: picture, alt: "" }), h("strong", {}, title), words && h("small", {}, words)),
    );
  return h("fieldset", {}, h("legend", {}, legend), h(".tiles", {}, choices.map(tile)));
}
