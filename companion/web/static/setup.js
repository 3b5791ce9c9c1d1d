// The home screen, and the steps of set-up.

import { button, clockText, fill, h, refill } from "./dom.js";
import { showHistory } from "./history.js";
import { command, quit, shared } from "./link.js";
import { invite } from "./phone-invite.js";
import { cameraStep } from "./setup-camera.js";
import { namesIn, playersStep, seatsStep } from "./setup-players.js";
import { rulesStep } from "./setup-rules.js";

const STEPS = { Camera: cameraStep, Players: playersStep, Rules: rulesStep, Seats: seatsStep };
const DOUBLE_CLICK_MILLISECONDS = 500;
let saveDraft = () => {};

addEventListener("pagehide", () => saveDraft());

export function forgetDraft() {
  saveDraft = () => {};
  sessionStorage.removeItem("set-up");
}

function rivals(options) {
  const names = namesIn(options);
  return options.teams ? `${names[0]} and ${names[2]} against ${names[1]} and ${names[3]}` : names.join(" against ");
}

export function unfinishedText({ names, counts, seconds }) {
  return `${names.map((name, seat) => `${name} ${counts[seat]}`).join(", ")}, after ${clockText(seconds)}`;
}

export function setupScreen(root) {
  const draft = JSON.parse(sessionStorage.getItem("set-up"));
  const options = draft?.options ?? { ...shared.state.lobby.options };
  delete options.players;
  let [step, shown] = [null, null];
  saveDraft = () => (shown ? sessionStorage.setItem("set-up", JSON.stringify({ options, shown })) : sessionStorage.removeItem("set-up"));
  const titles = () => Object.keys(STEPS).filter((title) => title !== "Seats" || shared.state.camera.choice !== "none");
  const start = () => command("start", { options });

  function show(title) {
    [step, shown] = [STEPS[title](options), title];
    const [progress, onward] = [h("ol.progress"), h("span")];
    const heading = h("h1", { tabindex: -1 });
    const buttons = h("fieldset.onward", { disabled: true }); // or the second half of a double click would skip this step
    setTimeout(() => (buttons.disabled = false), DOUBLE_CLICK_MILLISECONDS);
    const move = async (by) => {
      const next = titles()[titles().indexOf(title) + by];
      buttons.disabled = true;
      if (by < 0 || (await (step.isReady?.() ?? true))) await (next ? show(next) : by > 0 ? start() : home());
      buttons.disabled = false;
    };
    step.showPlace = () => {
      const words = typeof step.title === "function" ? step.title() : step.title;
      refill(heading, words, () => words);
      refill(progress, titles(), () => titles().map((name) => h("li", { "aria-current": name === title && "step" }, name)));
      refill(onward, titles(), () => button(title === titles().at(-1) ? "Start the game" : "Next", () => move(1), "primary"));
    };
    fill(root, h(".setup", {}, h("nav", { "aria-label": "Steps" }, progress), heading, step.content, fill(buttons, button("Back", () => move(-1)), onward)));
    update(shared.state);
    window.scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  }

  function home() {
    const { unfinished, lobby, camera } = shared.state;
    const big = (label, detail, onclick, isFirst) => button([h("strong", {}, label), h("small", {}, detail)], onclick, isFirst ? "primary.big" : "plain.big");
    const again = () => command("start", { options: lobby.options });
    step = shown = null;
    command("rest");
    fill(
      root,
      h(
        ".home",
        {},
        h("img", { src: "icon.svg", alt: "" }),
        h("h1", {}, "War Companion"),
        h("p", {}, "You flip the cards. I'll keep the score."),
        unfinished && big("Go on with the last game", unfinishedText(unfinished), () => command("resume", { game: unfinished.game }), true),
        lobby.is_remembered && big("Play again", rivals(lobby.options), again, !unfinished),
        big("Set up a game", "Camera, names and rules", () => show("Camera"), !unfinished && !lobby.is_remembered),
        h(".row", {}, button("Past games", showHistory), !shared.choices.is_remote && button("Connect a phone", () => invite(camera.choice === "phone")), !shared.choices.is_remote && button("Quit", quit)),
      ),
    );
  }

  function update(state) {
    step?.showPlace();
    step?.update?.(state);
  }

  if (titles().includes(draft?.shown)) show(draft.shown);
  else if (shared.state.unfinished || shared.state.lobby.is_remembered) home();
  else show("Camera");
  return update;
}
