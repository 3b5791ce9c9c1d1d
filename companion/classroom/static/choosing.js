// What the teacher chooses: who is in the class, the sums, and how long the lesson lasts.

import { button, dialog, h } from "../dom.js";
import { person } from "../faces.js";
import { Form } from "../fields.js";
import { choicesOf } from "../labels.js";
import { command, shared } from "../link.js";
import { nameList } from "../name-list.js";
import { t } from "../words.js";

const MINUTES = [5, 10, 15, 20, 30, 45];

export function editClass() {
  const list = nameList(t("list-names"), shared.state.class.pupils.map(({ name }) => name).join("\n"));

  async function onsubmit(event) {
    event.preventDefault();
    const names = await list.save();
    if (names && (await command("class_list", { names }))) box.close();
  }

  list.input.rows = 8;
  const box = dialog(t("class-list"), h("form.sheet", { onsubmit }, h("p", {}, t("class-list-told")), list, h(".row", {}, h("button.primary", {}, t("players-save")))));
  list.input.focus();
}

function ownTables(usual) {
  const { pupils } = shared.state.class;
  const change = ({ id }) => async ({ target }) => ((await command("class_own_tables", { pupil: id, tables: target.value })) ? (target.defaultValue = target.value) : (target.value = target.defaultValue));
  const field = (pupil) => h("label.field", {}, person(pupil), h("input", { value: pupil.tables, placeholder: usual || "2-10", autocomplete: "off", onchange: change(pupil) }));
  dialog(t("class-own-tables"), [h("p", {}, t("class-own-tables-told")), h(".fields.own-tables", {}, pupils.map(field))]).classList.add("wide");
}

/** A field whose change is refused goes back to what holds. */
export function lessonChoices({ choices, variants, tournaments }) {
  const given = (choices = shared.state.class.choices) => ({ what: choices.tournament ? `#${choices.tournament}` : choices.variant, tables: choices.tables, minutes: String(choices.minutes) });
  const form = new Form(given(), async () => {
    const { what, tables = "", minutes } = form.options;
    const tournament = what.startsWith("#") ? Number(what.slice(1)) : 0;
    if (await command("class_choose", { variant: tournament ? choices.variant : what, tables, minutes: Number(minutes), tournament })) return;
    form.options = given();
    for (const field of fields.querySelectorAll("[name]")) field.value = form.options[field.name];
  });
  const games = [...choicesOf("variant", variants), ...tournaments.map(([id, title]) => [`#${id}`, t("class-tournament", { title })])];
  const lengths = [...MINUTES.map((count) => [String(count), t("page-minutes", { count })]), ["0", t("class-until-the-bell")]];
  const hasTables = !choices.tournament && choices.variant === "times-table";
  const fields = h(
    "form.row",
    { onsubmit: (event) => event.preventDefault() },
    form.select(t("class-what"), "what", games, ""),
    hasTables && [form.text(t("class-tables"), "tables", { placeholder: "2-10", autocomplete: "off" }), button(t("class-own-tables"), () => ownTables(form.options.tables))],
    form.select(t("class-length"), "minutes", lengths, ""),
  );
  return fields;
}
