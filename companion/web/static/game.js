// The scoreboard.

import { card, keypad, mark, rankTyped } from "./cards.js";
import { chart } from "./chart.js";
import { correctableCard, nameUnreadCard, setCounts, showBattles } from "./corrections.js";
import { button, clockText, fill, h, refill } from "./dom.js";
import { command, shared } from "./link.js";
import { showMenu } from "./menu.js";
import { cameraView } from "./view.js";

const PILE_LAYERS = 26;
const WAR_MILLISECONDS = 1700;
const CAPTION_LINES = 4;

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
  const score = game.names.map((name, seat) => h("li", {}, h("strong", {}, game.counts[seat]), h("span", {}, mark(seat), h("bdi", {}, name))));
  const isDemo = shared.state.camera.choice === "demo";
  return [
    h("p.crown", { "aria-hidden": "true" }, game.ending.winners.length ? "♛" : "="),
    h("h2", {}, game.ending.title),
    h("ul.final", {}, score),
    h(".split", {}, h("ul.story", {}, game.ending.story.map((sentence) => h("li", {}, sentence))), chart(game.names, game.chart)),
    h(".row", {}, button(isDemo ? "Watch again" : "Rematch", () => command("rematch"), isDemo ? "plain" : "primary"), button("Set up a new game", () => command("lobby"), isDemo ? "primary" : "plain")),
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
  let [tapped, lastWar] = [null, first.flip?.war && first.flip.step];

  function showClock() {
    const { left, played, running, paused } = shared.state.game.clock;
    const since = running ? (performance.now() - shared.heardAt) / 1000 : 0;
    const label = paused ? "paused" : left == null ? "played" : "left";
    const text = clockText(left == null ? played + since : Math.ceil(left - since));
    refill(clock, [text, label], () => [h("strong", {}, text), h("small", {}, ` ${label}`)]);
  }

  const tapsAreFor = ({ due }) => due.findIndex((count, seat) => (tapped?.[seat].length ?? 0) < count);

  function tap(rank) {
    const { game } = shared.state;
    if (tapsAreFor(game) < 0) return;
    tapped ??= game.names.map(() => []);
    tapped[tapsAreFor(game)].push(rank);
    if (tapsAreFor(game) < 0) {
      const cards = tapped;
      tapped = null;
      command("flip", { cards }).then(() => update(shared.state));
    } else update(shared.state);
  }

  function undo() {
    if (!tapped) return command("undo");
    tapped = null;
    update(shared.state);
  }

  const pause = () => command("pause", { paused: !shared.state.game.clock.paused });
  const mute = () => command("mute", { muted: !shared.state.muted });

  function onKey(event) {
    if (!table.isConnected) return document.removeEventListener("keydown", onKey);
    if (document.querySelector("dialog") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const rank = !taps.hidden && rankTyped(event, first.ranks);
    if (rank) tap(rank);
    else ({ p: pause, u: undo, m: mute, f: showBattles, c: setCounts })[event.key.toLowerCase()]?.();
  }

  function showCaptions(lines) {
    const shown = lines.filter((line) => line.text).slice(-CAPTION_LINES);
    for (const old of [...captions.children]) if (!shown.some((line) => line.id === old.lineId)) old.remove();
    for (const line of shown) {
      if (![...captions.children].some((old) => old.lineId === line.id)) captions.append(Object.assign(h("span", {}, `${line.text} `), { lineId: line.id }));
    }
  }

  const whose = h("p.whose", { role: "status" });

  function update(state) {
    const { game } = state;
    const isOver = Boolean(game.ending?.is_final);
    for (const seat of seats) seat.update(game, tapped);
    refill(controls, [game.clock.paused, state.muted, isOver], () => [
      !isOver && button(game.clock.paused ? "Play on" : "Pause", pause, game.clock.paused ? "primary" : "plain"),
      button("Undo", undo),
      button("Fix a card", showBattles),
      button(state.muted ? "Unmute" : "Mute", mute),
      button("More", showMenu),
    ]);
    refill(pot, game.pot, () => game.pot > 0 && `${game.pot} cards in the pot`);
    const told = [game.ending?.title, game.next].filter(Boolean).join(" ");
    refill(next, told, () => told);
    refill(helpers, [game.unread, game.awaiting, game.about, game.thinking], () => [
      game.unread != null && button(`Tell me ${game.names[game.unread]}'s card`, nameUnreadCard, "primary"),
      (game.awaiting || game.about) && button("Set the counts", setCounts, "primary"),
      game.thinking && button("Show the answer", () => command("reveal"), "primary"),
    ]);
    refill(lead, game.chart, () => game.chart.length > 0 && [h("h2", {}, "The lead so far"), chart(game.names, game.chart)]);
    refill(camera, state.camera.choice === "none", () => state.camera.choice !== "none" && cameraView({ milliseconds: 300 }));
    refill(end, isOver && [game.ending, game.chart], () => isOver && ending(game));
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
