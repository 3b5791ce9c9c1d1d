// The home screen, and the steps of set-up.

import { button, clockText, fill, h, refill } from "./dom.js";
import { showHistory } from "./history.js";
import { command, shared } from "./link.js";
import { invite } from "./phone-invite.js";
import { cameraStep } from "./setup-camera.js";
import { namesIn, playersStep, seatsStep } from "./setup-players.js";
import { rulesStep } from "./setup-rules.js";

const STEPS = { Camera: cameraStep, Players: playersStep, Rules: rulesStep, Seats: seatsStep };

export function unfinishedText({ names, counts, seconds }) {
  return `${names.map((name, seat) => `${name} ${counts[seat]}`).join(", ")}, after ${clockText(seconds)}`;
}

export function setupScreen(root) {
  const options = { ...shared.state.lobby.options };
  delete options.players;
  let step = null;
  const titles = () => Object.keys(STEPS).filter((title) => title !== "Seats" || shared.state.camera.choice !== "none");
  const start = () => command("start", { options });

  function show(title) {
    step = STEPS[title](options);
    const [progress, onward] = [h("ol.progress"), h("span")];
    const heading = h("h1", { tabindex: -1 }, step.title);
    const move = async (by) => {
      const next = titles()[titles().indexOf(title) + by];
      if (by > 0 && !(await (step.isReady?.() ?? true))) return;
      if (next) show(next);
      else if (by > 0) start();
      else home();
    };
    step.showPlace = () => {
      refill(progress, titles(), () => titles().map((name) => h("li", { "aria-current": name === title && "step" }, name)));
      refill(onward, titles(), () => button(title === titles().at(-1) ? "Start the game" : "Next", () => move(1), "primary"));
    };
    fill(root, h(".setup", {}, h("nav", { "aria-label": "Steps" }, progress), heading, step.content, h(".onward", {}, button("Back", () => move(-1)), onward)));
    update(shared.state);
    window.scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  }

  function home() {
    const { unfinished, lobby, camera } = shared.state;
    const big = (label, detail, onclick, isFirst) => button([h("strong", {}, label), h("small", {}, detail)], onclick, isFirst ? "primary.big" : "plain.big");
    const again = () => command("start", { options: lobby.options });
    step = null;
    command("rest");
    fill(
      root,
      h(
        ".home",
        {},
        h("img", { src: "icon.svg", alt: "" }),
        h("h1", {}, "War Companion"),
        h("p", {}, "You flip the cards. I'll keep the score."),
        unfinished && big("Go on with the last game", unfinishedText(unfinished), () => command("resume"), true),
        lobby.is_remembered && big("Play again", namesIn(lobby.options).join(" against "), again, !unfinished),
        big("Set up a game", "Camera, names and rules", () => show("Camera"), !unfinished && !lobby.is_remembered),
        h(".row", {}, button("Past games", showHistory), !shared.choices.is_remote && button("Connect a phone", () => invite(camera.choice === "phone"))),
      ),
    );
  }

  function update(state) {
    step?.showPlace();
    step?.update?.(state);
  }

  if (shared.state.unfinished || shared.state.lobby.is_remembered) home();
  else show("Camera");
  return update;
}
