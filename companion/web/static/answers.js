// Where children key in their own answers, and where somebody says who was first in a race.

import { avatar } from "./avatars.js";
import { button, fill, h, keepFocus, refill } from "./dom.js";
import { command, move, shared } from "./link.js";
import { ownSeat, toggleOwnSeat } from "./own-seat.js";
import { pictureOf } from "./sides.js";
import { t } from "./words.js";

const RACE_KEYS = { ArrowLeft: 0, ArrowRight: 1, ArrowDown: null };
const LONGEST_ANSWER = 6;
let racesAreKeyed = false;

const named = (seat, text) => [avatar(pictureOf(seat)), h("span", {}, text)];
const send = (name, details) => command(name, { ...details, at: shared.state.game.at });

function numberPad(seat, sum, name) {
  const input = h("input", { inputmode: "none", maxlength: LONGEST_ANSWER, autocomplete: "off", "aria-label": t("answer-for", { name, sum }), onkeydown: (event) => event.stopPropagation() });
  const edit = (change) => () => (input.value = change(input.value).slice(0, LONGEST_ANSWER));
  const key = (text) => button(text, edit((old) => old + text), "key");
  const signs = sum.includes("÷") ? [(0.1).toLocaleString(shared.state.language)[1]] : /[xy]/.test(sum) ? ["−"] : [];

  async function onsubmit(event) {
    event.preventDefault();
    const answer = input.value.trim();
    input.value = "";
    if (answer && !(await send("sum", { seat, answer }))) input.value ||= answer; // so that it can be sent again
  }

  const keys = [[..."1234567890", ...signs].map(key), button("⌫", edit((old) => old.slice(0, -1)), "key", { "aria-label": t("answer-rub-out") }), h("button.key.done", { "aria-label": t("answer-done") }, "✓")];
  return h("form", { onsubmit }, h("p.sum", {}, h("span", { "aria-hidden": "true" }, `${sum} =`), input), h(".digits", {}, keys));
}

function pad({ seat, sum }, { pads }, names) {
  const [verdict, work] = [h("span.marked", { role: "status" }), h("")];
  const own = button(t("answer-only-mine"), () => toggleOwnSeat(shared.state.game, seat), "plain.own");
  const section = h(`section.pad.seat-${seat}`, { "aria-label": t("answer-of", { name: names[seat] }) }, h(".pad-head", {}, named(seat, names[seat]), verdict, (shared.choices.is_remote || ownSeat(shared.state.game) != null) && own), work);
  const choice = ({ seat: winner }) => button(named(winner, names[winner]), () => send("choose", { seat, winner }));
  fill(work, sum ? numberPad(seat, sum, names[seat]) : h(".row", { role: "group", "aria-label": t("think") }, pads.map(choice)));

  section.update = ({ pads: now }) => {
    const onlySeat = ownSeat(shared.state.game);
    const { is_right, may_answer } = now.find((other) => other.seat === seat);
    refill(verdict, [is_right, may_answer], () => is_right != null && (is_right ? `✓ ${t("answer-marked-right")}` : `✗ ${may_answer ? t("answer-marked-again") : t("answer-marked-wrong")}`));
    own.setAttribute("aria-pressed", onlySeat === seat);
    section.classList.toggle("glad", Boolean(is_right));
    work.hidden = own.hidden = !may_answer;
    section.hidden = (onlySeat != null && onlySeat !== seat && now.some((other) => other.seat === onlySeat)) || (work.hidden && is_right == null);
  };
  return section;
}

function raceButtons(names, toggled) {
  const first = (seat) => button(named(seat, t("race-was-first", { name: names[seat] })), () => move("first", { seat }), "primary.first");
  const keyed = h("label.tick", {}, h("input", { type: "checkbox", checked: racesAreKeyed, onchange: ({ target }) => ((racesAreKeyed = target.checked), toggled()) }), t("race-keyed"));
  return h(".race", {}, first(0), button(t("race-both"), () => move("first", { seat: null })), first(1), keyed);
}

/** Call its `update` with each state. */
export function answerPanel() {
  const [race, pads] = [h(""), h(".pads")];
  const panel = h(".answers", {}, race, pads);

  const isInUse = (focused) => pads.contains(focused) && !focused.closest("[hidden]");
  let firstBox;

  function onKey(event) {
    if (!panel.isConnected) return document.removeEventListener("keydown", onKey);
    if (race.firstChild && event.key in RACE_KEYS && !event.repeat && !document.querySelector("dialog")) move("first", { seat: RACE_KEYS[event.key] });
  }

  panel.update = ({ game, table: { answering } }) => {
    const isRacing = Boolean(answering?.is_race && answering.is_open);
    refill(race, isRacing, () => isRacing && raceButtons(game.names, () => panel.update(shared.state)));
    refill(pads, answering && [game.number, answering.step, answering.pads.map(({ sum }) => sum)], () => answering?.pads.map((own) => pad(own, answering, game.names)));
    for (const section of pads.children) section.update(answering);
    pads.hidden = isRacing && !racesAreKeyed;
    panel.hidden = !answering;
    panel.classList.toggle("crowded", Boolean(answering?.is_open) && !pads.hidden && ownSeat(game) == null && answering.pads.some(({ sum }) => sum));
    const box = [...pads.querySelectorAll("input")].find((input) => !input.closest("[hidden]"));
    if (box && box !== firstBox && !document.querySelector("dialog") && !isInUse(document.activeElement)) box.focus({ preventScroll: true });
    else if (!panel.closest("[hidden]")) keepFocus(box ?? panel.closest("[tabindex]"));
    firstBox = box;
  };
  document.addEventListener("keydown", onKey);
  return panel;
}
