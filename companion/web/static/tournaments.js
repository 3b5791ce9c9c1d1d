// Making a tournament, playing it through, and putting its results right.

import { bracket, champions, roundRobin } from "./bracket.js";
import { button, dialog, h, toast } from "./dom.js";
import { playersField } from "./entrants-field.js";
import { Form, tiles } from "./fields.js";
import { dateText, showGame } from "./history.js";
import { icon } from "./icons.js";
import { inPlainWords, labelOf } from "./labels.js";
import { ask, command, shared } from "./link.js";
import { rulesStep } from "./setup-rules.js";
import { amount, askFirst, openSheet, section, textField } from "./sheets.js";
import { listed, t } from "./words.js";

const FORMATS = ["knockout", "round-robin"];
const OF_THE_VOICE = ["voice", "device", "rate", "volume", "sounds", "theme"];

/** The last game's rules and mood would come along unseen, so only the voice is kept, and a description for the blind. */
const firstOptions = () => Object.fromEntries(Object.entries(shared.state.lobby.options).filter(([name, value]) => OF_THE_VOICE.includes(name) || (name === "mood" && value === "describe")));

/** A change to the draw, which the referee refuses until it is confirmed if it would void a later tie. */
async function redraw(name, details) {
  const { error, can_confirm } = await ask("command", { do: name, ...details });
  if (can_confirm) return (await askFirst(t("tournament-change-ask"), error, t("tournament-change-them"))) && command(name, { ...details, confirmed: true });
  if (error) toast(inPlainWords(error));
  return !error;
}

function correctTie(tournament, tie, changed) {
  const choose = (details) => async () => (await redraw("tie_result", { title: tournament.name, tie: tie.tie, ...details })) && (box.close(), changed());
  const [first, last] = tie.names;
  const replay = async () => (await askFirst(t("tournament-replay-ask", { first, second: last }), t("tournament-replay-told"), t("tournament-replay-it"))) && choose({ replay: true })();
  const won = (name, seat) => button(t("history-won", { name, people: 1 }), choose({ winner: name }), tie.winner === tie.seats[seat] ? "primary" : "plain");
  const buttons = [
    tie.names.map(won),
    button(t("history-draw"), choose({})),
    (tie.settled || tie.is_unfinished) && !tie.walkover && button(t("tournament-replay"), replay),
    tie.game && tie.settled && button(t("history-battles"), () => showGame(tie.game)),
  ];
  const box = dialog(t("page-against", { first, last }), [h("p", {}, t("tournament-result-told")), h(".menu", {}, buttons)]);
}

export function playButton(title, [first, second], isUnfinished = false) {
  const label = isUnfinished ? t("tournament-go-on", { first, second }) : t("tournament-play", { first, second });
  return button([icon("play"), h("span", {}, label)], () => command("play_tie", { title }), "primary.play-tie");
}

function entrants(tournament, sheet) {
  const move = ({ name, has_left }) => async () => (await redraw("leave_tournament", { title: tournament.name, name, has_left: !has_left })) && sheet.reload();
  const row = (player) => [
    h("li", {}, button(player.has_left ? t("tournament-rejoin", player) : t("tournament-leave", player), move(player))),
    player.can_be_taken_out && h("li", {}, button(t("tournament-take-out", player), () => takeOut(player))),
  ];

  async function takeOut({ name }) {
    const label = t("tournament-take-out", { name });
    if ((await askFirst(label, t("tournament-take-out-told", { name }), label)) && (await command("remove_entrant", { title: tournament.name, name }))) sheet.reload();
  }

  async function remove() {
    const hasAgreed = await askFirst(t("players-delete-ask", tournament), t("tournament-delete-told"), t("players-delete-them"));
    if (hasAgreed && (await command("delete_tournament", { title: tournament.name }))) sheet.close();
  }

  const list = h("ul.menu", {}, tournament.players.filter(({ id }) => id).map(row));
  return h("details", {}, h("summary", {}, t("tournament-changes")), h("p", {}, t("tournament-leave-told")), list, button(t("tournament-delete"), remove));
}

function tournamentPage(tournament, sheet) {
  const { name: title, players, best_of, time_limit } = tournament;
  const next = tournament.ties.find((tie) => tie.next);
  const terms = [t(`tournament-${tournament.format}`), best_of > 1 && t("page-best-of", { count: best_of }), time_limit && t("tournament-timed", { time: amount(time_limit, "seconds") })];
  const top = next
    ? h(".row", {}, playButton(title, next.names, next.is_unfinished), button(t("tournament-call-them"), () => command("call_pair", { title })))
    : champions(title, players.filter(({ is_champion }) => is_champion), listed(tournament.champions));
  const draw = (tournament.format === "knockout" ? bracket : roundRobin)(tournament, (tie) => correctTie(tournament, tie, sheet.reload));
  return [title, [h("small", {}, terms.filter(Boolean).join(" · ")), top, draw, h("small", {}, t("tournament-tap-a-tie")), entrants(tournament, sheet)]];
}

export const showTournament = (id, closed) => openSheet(`tournaments/${id}`, tournamentPage, closed);

async function newTournament(made) {
  const { players, error } = await ask("players");
  if (error) return toast(error);
  const options = firstOptions();
  const [title, chosen, rules] = [textField(t("tournament-name"), { name: "title" }), [], rulesStep(options, true)];
  const who = playersField(players.filter(({ is_unnamed }) => !is_unnamed), chosen);
  let format = FORMATS[0];

  async function make() {
    const details = { title: title.input.value, format, options: { ...options, language: shared.state.language } };
    if (!((await who.add()) && (await rules.isReady()) && (await command("new_tournament", { ...details, names: chosen.map(({ name }) => name) })))) return;
    box.close();
    await made();
    command("call_pair", details);
  }

  const formats = tiles(t("tournament-format"), FORMATS.map((name) => [name, t(`tournament-${name}`), t(`tournament-${name}-told`)]), format, (name) => (format = name));
  const games = new Form(options).tiles(labelOf("best_of"), "best_of", [1, 3, 5].map((count) => [String(count), t("page-best-of", { count })]), "1");
  const content = h(".sheet.new-tournament", {}, title, formats, who, games, section(rules.title, rules.content), h(".row", {}, button(t("tournament-make"), make, "primary")));
  const box = dialog(t("tournament-new"), content);
  box.classList.add("wide");
}

export function showTournaments() {
  return openSheet("tournaments", ({ tournaments }, sheet) => {
    const state = (one) => (one.finished ? t("history-won", { name: listed(one.champions), people: one.champions.length }) : t("tournament-progress", one));
    const row = (one) => h("li", {}, button([h("strong", {}, one.name), h("span", {}, state(one)), h("small", {}, dateText(one.started))], () => showTournament(one.id, sheet.reload)));
    const showNewest = async () => showTournament((await ask("tournaments")).tournaments?.[0].id, sheet.reload);
    const make = h(".row", {}, button(t("tournament-new"), () => newTournament(showNewest), "primary"));
    return [t("tournament-title"), [make, tournaments.length ? h("ul.tournaments", {}, tournaments.map(row)) : h("p", {}, t("tournament-none"))]];
  });
}
