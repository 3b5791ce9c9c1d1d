// The scoreboard.

import { card, keypad, mark, rankTyped } from "./cards.js";
import { chart } from "./chart.js";
import { correctableCard, nameUnreadCard, setCounts, showBattles } from "./corrections.js";
import { button, clockText, fill, h, refill } from "./dom.js";
import { command, move, shared } from "./link.js";
import { showMenu } from "./menu.js";
import { isSilent, toggleMute } from "./phone-voice.js";
import { cameraView } from "./view.js";

const PILE_LAYERS = 26;
const WAR_MILLISECONDS = 1700;
const CAPTION_LINES = 4;
const UNDO_HINTS = {
  flip: "Take back the last flip", unread_flip: "Take back the battle that was not read", fix: "Take back the fixed card",
  recount: "Take back the new counts", dispute: "Take back the re-flip", time: "Take back the end of time", end: "Take back the ending",
};

function pile(share) {
  const layers = Array.from({ length: Math.ceil(share * PILE_LAYERS) }, (_, layer) => {
    const back = h("span.back");
    back.style.setProperty("--layer", layer);
    return back;
  });
  return layers.length ? layers : h("span.back.none");
}

function seatPanel(name, seat) {
  const [count, stack, played, result, extra] = [h("p.count"), h(".pile", { "aria-hidden": "true" }), h(".played"), h("p.result"), h("p.extra")];
  const panel = h(`section.seat.seat-${seat}`, { "aria-label": name }, h("h2", {}, mark(seat), h("bdi", {}, name)), extra, count, h(".place", {}, stack, played), result);

  panel.update = (game, tapped) => {
    const [held, flip] = [game.counts?.[seat], tapped ? null : game.flip];
    const share = held == null ? 0.5 : held / game.total;
    const side = game.teams ? seat % 2 : seat;
    const facts = [game.teams && `Team ${side + 1}`, game.match && `Games won: ${game.match.wins[side]}`, game.tokens && `Tokens: ${game.tokens[seat]}`];
    refill(extra, facts, () => facts.filter(Boolean).join(" · "));
    refill(count, [held, game.about], () => held != null && [game.about && h("small", {}, "about "), h("strong", {}, held), h("small", {}, held === 1 ? " card" : " cards")]);
    refill(stack, share, () => pile(share));
    refill(played, [flip?.step, flip?.cards[seat], tapped?.[seat]], () => {
      const cards = tapped?.[seat].map((code) => card(code)) ?? flip?.cards[seat].map((_, place) => correctableCard(flip, seat, place));
      return cards?.length ? cards : h("span.card.empty");
    });
    const verdict = flip?.winner === seat ? "★ Takes it" : flip?.war && game.due[seat] ? "At war" : "";
    refill(result, [verdict, flip?.working], () => [flip?.working?.[seat] && h("span.working", {}, flip.working[seat]), verdict && h("span.verdict", {}, verdict)]);
    panel.classList.toggle("won", flip?.winner === seat);
  };
  return panel;
}

function ending(game) {
  const figure = (seat) => (game.ending.of_the_match ? game.match.wins[game.teams ? seat % 2 : seat] : game.counts[seat]);
  const score = game.names.map((name, seat) => h("li", {}, h("strong", {}, figure(seat)), h("span", {}, mark(seat), h("bdi", {}, name))));
  const isDemo = shared.state.camera.choice === "demo";
  return [
    h("p.crown", { "aria-hidden": "true" }, game.ending.winners.length ? "♛" : "="),
    h("h2", {}, game.ending.title),
    game.ending.of_the_match && h("p", {}, "Games won"),
    h("ul.final", {}, score),
    game.ending.stakes.map((sentence) => h("p.stakes", {}, sentence)),
    h(".split", {}, h("ul.story", {}, game.ending.story.map((sentence) => h("li", {}, sentence))), chart(game.names, game.chart)),
    h(".row", {}, button(isDemo ? "Watch again" : "Rematch", () => command("rematch", { at: game.id }), isDemo ? "plain" : "primary"), button("Set up a new game", () => command("lobby"), isDemo ? "primary" : "plain")),
  ];
}

function shoutWar(root, calm) {
  const shout = h(calm ? ".war.calm" : ".war", { "aria-hidden": "true" }, h("span", {}, calm ? "war" : "WAR!"));
  root.append(shout);
  setTimeout(() => shout.remove(), WAR_MILLISECONDS);
}

export function gameScreen(root) {
  const first = shared.state.game;
  const seats = first.names.map(seatPanel);
  const [clock, controls, pot, next, helpers] = [h("p.clock", { role: "timer" }), h(".controls"), h("p.pot"), h("p.next"), h(".helpers")];
  const [lead, camera, taps, end] = [h(".lead"), h(".watch"), h(".taps"), h("section.ending", { "aria-label": "The result" })];
  const captions = h(".captions", { role: "log", "aria-label": "What the referee says" });
  const table = h(".table", {}, h(`.seats.of-${seats.length}`, {}, seats), h(".call", {}, pot, next, helpers), taps);
  const side = h(".side", {}, camera, lead);
  let [tapped, tappedAt, lastWar] = [null, null, first.flip?.war && first.flip.step];
  let turn = Promise.resolve(true);

  function showClock() {
    const { left, played, runs_for, paused } = shared.state.game.clock;
    const since = Math.min((performance.now() - shared.heardAt) / 1000, runs_for);
    const label = paused ? "paused" : left == null ? "played" : "left";
    const text = clockText(left == null ? played + since : Math.ceil(left - since));
    refill(clock, [text, label], () => [h("strong", {}, text), h("small", {}, ` ${label}`)]);
  }

  const tapsAreFor = ({ due }) => due.findIndex((count, seat) => (tapped?.[seat].length ?? 0) < count);

  /** Quick taps wait for this page's last move to show, and are dropped if it was refused. */
  function inTurn(action) {
    const mine = (turn = turn.then((wasDone) => wasDone && table.isConnected && action()));
    mine.then(() => turn === mine && (turn = Promise.resolve(true)));
  }

  async function addTap(rank) {
    const { game } = shared.state;
    if (tapsAreFor(game) < 0) return true;
    [tapped, tappedAt] = [tapped ?? game.names.map(() => []), game.at];
    tapped[tapsAreFor(game)].push(rank);
    const isDone = tapsAreFor(game) >= 0 || (await move("flip", { cards: tapped }, tappedAt));
    if (!isDone || tapsAreFor(game) < 0) tapped = null;
    if (table.isConnected) update(shared.state);
    return isDone;
  }

  function takeBack() {
    if (!tapped) return move("undo");
    tapped = null;
    update(shared.state);
    return true;
  }

  const tap = (rank) => inTurn(() => addTap(rank));
  const undo = () => inTurn(takeBack);
  const redo = () => inTurn(() => move("redo"));
  const pause = () => command("pause", { paused: !shared.state.game.clock.paused });

  function onKey(event) {
    if (!table.isConnected) return document.removeEventListener("keydown", onKey);
    if (document.querySelector("dialog") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const rank = !taps.hidden && rankTyped(event, first.ranks);
    if (rank) tap(rank);
    else ({ p: pause, u: undo, m: toggleMute, r: redo, f: showBattles, c: setCounts })[event.key.toLowerCase()]?.();
  }

  function showCaptions(lines) {
    const isOpening = !shared.state.game.undo; // the rules are all shown, until the first flip
    const shown = lines.filter((line) => line.text).slice(isOpening ? 0 : -CAPTION_LINES);
    captions.classList.toggle("opening", shown.length > CAPTION_LINES);
    for (const old of [...captions.children]) if (!shown.some((line) => line.id === old.lineId)) old.remove();
    for (const line of shown) {
      if (![...captions.children].some((old) => old.lineId === line.id)) captions.append(Object.assign(h("span", {}, `${line.text} `), { lineId: line.id }));
    }
  }

  const whose = h("p.whose", { role: "status" });

  function update(state) {
    const { game } = state;
    const isOver = Boolean(game.ending?.is_final);
    if (game.at !== tappedAt) tapped = null; // half a flip belongs to the position that it was begun in
    table.dataset.at = game.at;
    for (const seat of seats) seat.update(game, tapped);
    refill(controls, [game.clock.paused, isSilent(), isOver, game.undo?.what, Boolean(game.redo)], () => [
      !isOver && button(game.clock.paused ? "Play on" : "Pause", pause, game.clock.paused ? "primary" : "plain"),
      button("Undo", undo, "plain", { title: UNDO_HINTS[game.undo?.what] }),
      game.redo && button("Redo", redo, "plain", { title: "Take back the undo" }),
      button("Fix a card", showBattles),
      button(isSilent() ? "Unmute" : "Mute", toggleMute),
      button("More", showMenu),
    ]);
    refill(pot, game.pot, () => game.pot > 0 && `${game.pot} cards in the pot`);
    const told = [game.ending?.title, game.next].filter(Boolean).join(" ");
    refill(next, told, () => told);
    refill(helpers, [game.unread, game.awaiting, game.about, game.thinking, game.question], () => [
      game.question?.takers.map((seat) => button(`${game.names[seat]} took it`, () => move("answer", { taker: seat }), "primary")),
      game.question && button("Nothing was played", () => move("answer", { taker: null })),
      game.unread != null && button(`Tell me ${game.names[game.unread]}'s card`, nameUnreadCard, "primary"),
      (game.awaiting || game.about) && !game.question && button("Set the counts", setCounts, "primary"),
      game.thinking && button("Show the answer", () => command("reveal"), "primary"),
    ]);
    refill(lead, game.chart, () => game.chart.length > 0 && [h("h2", {}, "The lead so far"), chart(game.names, game.chart)]);
    refill(camera, state.camera.choice === "none", () => state.camera.choice !== "none" && cameraView({ milliseconds: 300 }));
    refill(end, isOver && [game.ending, game.chart, game.match], () => isOver && ending(game));
    refill(whose, tapsAreFor(game), () => tapsAreFor(game) >= 0 && ["Tap ", h("bdi", {}, game.names[tapsAreFor(game)]), "'s card"]);
    [end.hidden, table.hidden, side.hidden, taps.hidden] = [!isOver, isOver, isOver, state.camera.choice !== "none" || game.thinking];
    if (game.flip?.war && game.flip.step !== lastWar) shoutWar(root, game.calm);
    lastWar = game.flip?.war ? game.flip.step : lastWar;
    showCaptions(state.captions);
    showClock();
  }

  const ticking = setInterval(() => (table.isConnected && shared.state.game ? showClock() : clearInterval(ticking)), 250);
  document.addEventListener("keydown", onKey);
  fill(taps, whose, keypad(first.ranks, tap));
  fill(root, h(".game", {}, h(".top", {}, h("h1", {}, h("img", { src: "icon.svg", alt: "" }), h("span", {}, "War Companion")), clock, controls), table, side, end, captions));
  return update;
}
