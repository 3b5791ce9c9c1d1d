// The game's screen: the meadow, the controls around it, and cards that are tapped in.

import { answerPanel } from "./answers.js";
import { avatar } from "./avatars.js";
import { cardName, rankTyped } from "./cards.js";
import { nameUnreadCard, setCounts, showBattles } from "./corrections.js";
import { button, clockText, dialog, fill, h, keepFocus, refill } from "./dom.js";
import { ending } from "./ending.js";
import { host } from "./host.js";
import { iconButton } from "./icons.js";
import { hyphenated } from "./labels.js";
import { command, move, shared } from "./link.js";
import { meadow } from "./meadow.js";
import { showMenu } from "./menu.js";
import { confetti } from "./motion.js";
import { opening } from "./occasion.js";
import { isSilent, toggleMute } from "./phone-voice.js";
import { pictureOf } from "./sides.js";
import { addTap, tapPanel } from "./taps.js";
import { cameraView } from "./view.js";
import { listed, t } from "./words.js";

const CAPTION_LINES = 4;
const repeat = () => command("repeat");
const sayScore = () => command("score");

function cameraButton() {
  return button(cameraView({ milliseconds: 300 }), () => dialog(t("page-view"), cameraView()).classList.add("wide"), "peek", { "aria-label": t("page-view") });
}

function helperButtons(game) {
  const named = (key, seat) => [avatar(pictureOf(seat)), t(key, { name: game.names[seat] })];
  return [
    game.question?.takers.map((seat) => button(named("page-took-it", seat), () => move("answer", { taker: seat }), "primary")),
    game.question && button(t("page-nothing-played"), () => move("answer", { taker: null })),
    game.unread != null && button(named("page-tell-card", game.unread), nameUnreadCard, "primary"),
    (game.awaiting || game.about) && !game.question && button(t("page-counts"), setCounts, "primary"),
    game.may_wave_off && button(t("page-wave-off"), () => command("wave_off")),
    game.thinking && button(t("page-reveal"), () => command("reveal"), "primary"),
  ];
}

/** What a screen reader must not miss, even where the voice had no time for it. */
function headline({ flip, ending: end, at_war, pot }) {
  if (end) return end.title;
  return flip?.war && at_war.length ? `${t("war")} ${listed(flip.cards.flat().map(cardName))}. ${t("page-pot", { count: pot })}.` : "";
}

export function gameScreen(root) {
  const first = shared.state.game;
  const scene = meadow(first);
  const [clock, controls, next, helpers] = [h("p.clock", { role: "timer" }), h(".controls"), h("p.next", { role: "status" }), h(".helpers")];
  const tap = (rank) => inTurn(() => addTap(rank));
  const [camera, taps, news, end] = [h(".watch"), tapPanel(tap), h("p.news.unseen", { role: "alert" }), h("section.ending", { "aria-label": t("page-result"), tabindex: -1, hidden: true })];
  const captions = h(".captions", { role: "log", "aria-label": t("page-captions"), tabindex: 0 });
  const [occasion, answers] = [h(".occasion"), answerPanel()];
  const table = h(".table", { tabindex: -1 }, occasion, scene, h(".call", {}, next, helpers), answers, taps);
  let hadEnded = Boolean(first.ending);
  let turn = Promise.resolve(true);

  function showClock() {
    const { left, played, runs_for, paused } = shared.state.game.clock;
    const since = Math.min((performance.now() - shared.heardAt) / 1000, runs_for);
    const label = t(paused ? "page-clock-paused" : left == null ? "page-clock-played" : "page-clock-left");
    const text = clockText(left == null ? played + since : Math.ceil(left - since));
    refill(clock, [text, label], () => [h("strong", {}, text), h("small", {}, ` ${label}`)]);
  }

  /** Quick taps wait for this page's last move to show, and are dropped if it was refused. */
  function inTurn(action) {
    const mine = (turn = turn.then((wasDone) => wasDone && table.isConnected && action()));
    mine.then(() => turn === mine && (turn = Promise.resolve(true)));
  }

  const undo = () => inTurn(() => move(shared.state.table.tapped ? "untap" : "undo"));
  const redo = () => inTurn(() => move("redo"));
  const pause = () => command("pause", { paused: !shared.state.game.clock.paused });

  function onKey(event) {
    if (!table.isConnected) return document.removeEventListener("keydown", onKey);
    if (document.querySelector("dialog") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const rank = !taps.hidden && rankTyped(event, first.ranks);
    if (rank) tap(rank);
    else ({ p: pause, u: undo, m: toggleMute, r: redo, f: showBattles, c: setCounts, l: repeat, s: sayScore })[event.key.toLowerCase()]?.();
  }

  function showCaptions(lines) {
    const isOpening = !shared.state.game.undo; // the rules are all shown, until the first flip
    const said = lines.filter((line) => line.text).slice(isOpening ? 0 : -CAPTION_LINES);
    const rules = isOpening && shared.state.game.number === 1 ? shared.state.game.rules : [];
    const shown = [...rules.map((text) => ({ id: text, text })), ...said.filter((line) => !rules.join(" ").includes(line.text))];
    captions.classList.toggle("opening", shown.length > CAPTION_LINES);
    for (const old of [...captions.children]) if (!shown.some((line) => line.id === old.lineId)) old.remove();
    for (const line of shown) {
      if (![...captions.children].some((old) => old.lineId === line.id)) captions.append(Object.assign(h("span", {}, `${line.text} `), { lineId: line.id }));
    }
  }

  function update(state) {
    const { game } = state;
    const isOver = Boolean(game.ending?.is_final);
    table.dataset.at = game.at;
    taps.update(state);
    scene.update(game, state.table.tapped);
    refill(controls, [game.clock.paused, isSilent(), isOver, game.undo?.what, Boolean(game.redo)], () => [
      iconButton("repeat", t("page-repeat"), repeat, t("page-repeat-hint")),
      iconButton("score", t("page-score"), sayScore, t("page-score-hint")),
      !isOver && (game.clock.paused ? iconButton("play", t("page-play-on"), pause, null, "primary") : iconButton("pause", t("page-pause"), pause)),
      iconButton("undo", t("page-undo"), undo, game.undo && t(`page-undo-${hyphenated(game.undo.what)}`)),
      game.redo && iconButton("redo", t("page-redo"), redo, t("page-redo-hint")),
      iconButton("fix", t("page-fix"), showBattles),
      !host.isInClass && (isSilent() ? iconButton("silent", t("page-unmute"), toggleMute) : iconButton("sound", t("page-mute"), toggleMute)),
      iconButton("more", t("page-more"), showMenu),
    ]);
    const told = [game.ending?.title, game.next].filter(Boolean).join(" ");
    refill(occasion, [!game.undo, state.table.rivalry, state.table.tie, game.seats, state.camera.choice], () => opening(state));
    refill(next, told, () => told);
    refill(news, headline(game), () => headline(game));
    refill(helpers, [game.unread, game.awaiting, game.about, game.thinking, game.question, game.may_wave_off], () => helperButtons(game));
    refill(camera, state.camera.choice === "none", () => state.camera.choice !== "none" && cameraButton());
    refill(end, isOver && [game.ending, game.chart, game.match, state.offers_play_off, state.table], () => isOver && ending(state));
    const wasOver = table.hidden;
    [end.hidden, table.hidden, camera.hidden] = [!isOver, isOver, isOver];
    if (wasOver !== isOver) keepFocus(isOver ? end : table);
    answers.update(state);
    if (!hadEnded && game.ending?.winners.length && !game.calm) confetti();
    hadEnded = Boolean(game.ending);
    showCaptions(state.captions);
    showClock();
  }

  const ticking = setInterval(() => (table.isConnected && shared.state.game ? showClock() : clearInterval(ticking)), 250);
  document.addEventListener("keydown", onKey);
  fill(root, h(".game", {}, h(".top", {}, h("h1", {}, h("img", { src: "icon.svg", alt: "" }), h("span", {}, "War Companion")), clock, controls), table, end, h(".foot", {}, camera, captions), news));
  keepFocus(table);
  return update;
}
