// The teacher's board: the code to join by, every table at a glance, and one start, pause and bell.

import { button, clockText, dialog, fill, h, refill } from "../dom.js";
import { person } from "../faces.js";
import { icon } from "../icons.js";
import { ask, command, connect, listen, quit, shared } from "../link.js";
import { showRoster } from "../people.js";
import { languagePicker } from "../preferences.js";
import { askFirst } from "../sheets.js";
import { showTournaments } from "../tournaments.js";
import { t } from "../words.js";
import { editClass, lessonChoices } from "./choosing.js";

const SIGNS = { gone: "⚠", help: "✋", picture: "⚠", question: "?", misses: "✗", idle: "…" };
const root = document.getElementById("screen");
const dismissed = new Set();
let [update, language] = [null, null];

function joining() {
  const code = h(".qr");
  const causes = () => h("ol.causes", {}, [t("class-cure-warning"), t("page-cure-firewall"), t("class-cure-guest")].map((cure) => h("li", {}, cure)));
  let shown = 0;

  async function show() {
    const { codes, error } = await ask("codes", {});
    if (error) return fill(code, h("p", { role: "alert" }, error), button(t("page-try-again"), show));
    const { qr, url } = codes[shown % codes.length];
    fill(code, h("img", { src: qr, alt: t("page-connect-code") }), h("p.address", {}, url));
  }

  function help() {
    const box = dialog(t("class-wont-join"), [causes(), button(t("page-connect-new-code"), () => (shown++, show(), box.close()))]);
  }

  show();
  return h("section.joining", {}, h("h2", {}, t("class-scan")), code, button(t("class-wont-join"), help));
}

function seeTo({ number, trouble, pupils }) {
  const item = (label, name, kind) => button(label, () => (box.close(), command(name, { table: number })), kind);
  const items = [trouble === "help" && item(t("class-helped"), "class_helped", "primary"), pupils.length > 0 && item(t("class-clear"), "class_clear"), item(t("class-remove"), "class_remove")];
  const box = dialog(t("class-table", { number }), [h("p", {}, t("class-clear-told")), h(".menu", {}, items)]);
}

function tile(table) {
  const { number, pupils, counts, battles, answers, is_over, trouble } = table;
  const rows = pupils.map((pupil, seat) => h("span.pupil", {}, person(pupil), counts && h("strong", {}, counts[seat])));
  const progress = battles != null ? t("class-progress", { battles, answers }) : pupils.length ? t("class-is-ready") : t("class-is-empty");
  const sign = trouble ? h("span.trouble", {}, `${SIGNS[trouble]} ${t(`class-trouble-${trouble}`)}`) : is_over && h("span.over", {}, t("class-game-over"));
  return h("li", {}, button([h("span.head", {}, h("strong", {}, t("class-table", { number })), sign), rows, h("small", {}, progress)], () => seeTo(table), `desk.is-${trouble || "well"}`));
}

function controls({ phase, pupils, choices }) {
  const pause = (paused) => () => command("class_pause", { paused });
  const ring = async () => (await askFirst(t("class-bell-ask"), t("class-bell-told"), t("class-bell"))) && command("class_bell");
  const report = h(`a.${phase === "over" ? "primary" : "plain"}`, { href: "class-report", target: "_blank" }, t("class-report"));
  if (phase === "playing") return [button([icon("pause"), t("page-pause")], pause(true)), button(t("class-bell"), ring), report];
  if (phase === "paused") return [button([icon("play"), t("page-play-on")], pause(false), "primary"), button(t("class-bell"), ring), report];
  return [button([icon("play"), phase === "over" ? t("class-start-another") : t("class-start")], () => command("class_start"), phase === "over" ? "plain" : "primary", { disabled: !pupils.length && !choices.tournament }), report];
}

function boardScreen() {
  const [clock, buttons, choices, tables, absent, speaking] = [h("p.clock", { role: "timer" }), h(".row"), h(".lesson"), h("ul.desks"), h("p.absent"), h("")];
  const others = [button(t("class-list"), editClass), button(t("players-title"), showRoster), button(t("tournament-title"), showTournaments), speaking, languagePicker(), button(t("page-quit"), quit)];
  const top = h(".top", {}, h("h1", {}, h("img", { src: "icon.svg", alt: "" }), t("class-title")), clock, buttons);
  fill(root, h(".class-board", {}, top, choices, h(".room", {}, joining(), h("", {}, tables, absent)), h(".row.preferences", {}, others)));
  if (!shared.state.class.pupils.length) editClass();

  return ({ class: now }) => {
    const isOn = ["playing", "paused"].includes(now.phase);
    if (isOn && !choices.hidden) for (const box of document.querySelectorAll("dialog")) box.close();
    [choices.hidden, document.body.dataset.phase] = [isOn, now.phase];
    const label = now.phase === "paused" ? t("page-clock-paused") : now.choices.minutes ? t("page-clock-left") : t("page-clock-played");
    refill(clock, [now.phase, isOn && now.seconds], () => (isOn ? [h("strong", {}, clockText(now.seconds)), h("small", {}, ` ${label}`)] : now.phase === "over" && t("class-is-over")));
    refill(buttons, [now.phase, now.pupils.length, now.choices.tournament], () => controls(now));
    refill(choices, [now.choices.variant, now.choices.tournament, now.tournaments], () => lessonChoices(now));
    refill(tables, now.tables, () => (now.tables.length ? now.tables.map(tile) : h("li.none", {}, t("class-no-tables"))));
    const unseated = now.pupils.filter(({ id }) => !now.tables.some(({ pupils }) => pupils.some((pupil) => pupil.id === id)));
    refill(absent, unseated, () => unseated.length > 0 && [h("small", {}, t("class-unseated")), unseated.map(person)]);
    const onchange = ({ target }) => command("class_speaks", { speaks: target.checked });
    refill(speaking, now.speaks, () => h("label.tick", {}, h("input", { type: "checkbox", checked: now.speaks, onchange }), t("class-speak")));
  };
}

function showNotices({ warnings, class: { slowed_to } }) {
  const lasting = [shared.trouble, slowed_to && t("class-slow", { rate: Math.max(1, Math.round(slowed_to)) })].filter(Boolean);
  const dismiss = (text) => button("×", () => (dismissed.add(text), showNotices(shared.state)), "dismiss", { "aria-label": t("page-dismiss") });
  const texts = [...lasting, ...warnings.filter((text) => !dismissed.has(text))];
  refill(document.getElementById("notices"), texts, () => texts.map((text) => h(".notice", {}, h("span", {}, text), !lasting.includes(text) && dismiss(text))));
}

listen((state) => {
  if (shared.hasQuit) return fill(root, h(".home", {}, h("h1", {}, t("page-goodbye")), h("p", {}, t("page-closed"))));
  if (!state.class) return location.reload(); // the program was started again, without the class
  if (state.language !== language) [language, update] = [state.language, boardScreen()];
  update(state);
  showNotices(state);
});

connect();
