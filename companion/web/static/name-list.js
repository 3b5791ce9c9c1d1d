// A list of names to type or paste, shown as it will be saved.

import { dialog, fill, h, refill, toast } from "./dom.js";
import { Form } from "./fields.js";
import { ask, command } from "./link.js";
import { t } from "./words.js";

const LONGEST_NAME = 40;
const isFaulty = ({ state }) => state === "twice" || state === "bad";

/** Its `save` puts the newcomers on the roster, all or none. It gives every name in the list, or null if it could not. */
export function nameList(label, text = "") {
  const input = h("textarea", { rows: 3, autocomplete: "off", spellcheck: "false", oninput: () => read() }, text);
  const [choice, preview] = [h(""), h(".name-preview")];
  const told = h("p", { role: "status" });
  const form = new Form({}, () => read());
  let reading = null;

  function show({ names = [], skipped = [], layout, layouts, error }) {
    const item = ({ name, state }) => h(`li.${state}`, {}, h("bdi", {}, name), state !== "new" && h("small", {}, t(`list-${state}`, { count: LONGEST_NAME })));
    refill(choice, Boolean(layout), () => layout && form.select(t("list-layout"), "layout", layouts.map((name) => [name, t(`list-layout-${name}`)]), ""));
    if (layout) choice.querySelector("select").value = layout;
    fill(told, error ?? (names.length > 0 && t("list-count", { count: names.length })));
    fill(preview, names.length > 0 && h("ul", {}, names.map(item)), skipped.length > 0 && h("small", {}, t("list-skipped", { lines: skipped.join(" · ") })));
  }

  async function read() {
    if (!input.value.trim()) delete form.options.layout;
    const mine = (reading = ask("names", { text: input.value, layout: form.options.layout }));
    const found = await mine;
    if (mine === reading) show(found);
    return found;
  }

  async function save() {
    if (!input.value.trim()) return [];
    const { names, error } = await read();
    const fault = names?.find(isFaulty);
    const problem = error ?? (fault ? `${fault.name}: ${t(`list-${fault.state}`, { count: LONGEST_NAME })}` : !names.length && t("list-none"));
    if (problem) return toast(problem), input.focus(), null;
    const listed = names.map(({ name }) => name);
    if (!(await command("add_players", { names: listed }))) return null;
    input.value = "";
    await read();
    return listed;
  }

  if (text) read();
  return Object.assign(h(".name-list", {}, h("label.field", {}, h("span", {}, label), input), choice, told, preview), { input, save });
}

/** `saved` is given the names. */
export function addPlayers(saved, text = "") {
  const list = nameList(t("list-names"), text);

  async function onsubmit(event) {
    event.preventDefault();
    const names = await list.save();
    if (!names) return;
    box.close();
    if (names.length) saved(names);
  }

  const box = dialog(t("list-add"), h("form.sheet", { onsubmit }, list, h(".row", {}, h("button.primary", {}, t("players-save")))));
  list.input.focus();
}

/** For a field that takes one name, into which a browser would run a whole list together. */
export function whenListIsPasted(input, saved) {
  input.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text");
    if (!/[\n\r\t,;]/.test(text.trim())) return;
    event.preventDefault();
    addPlayers(saved, text);
  });
  return input;
}
