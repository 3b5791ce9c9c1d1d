// What a tablet shows while it has no game: the faces to tap, and then who is waiting.

import { figure } from "../avatars.js";
import { button, fill, h, refill } from "../dom.js";
import { faces } from "../faces.js";
import { command, shared } from "../link.js";
import { cameraView } from "../view.js";
import { t } from "../words.js";

const MOST_PUPILS = 3;

/** The label and the action. */
export function cameraItem() {
  const hasCamera = shared.state.camera.choice !== "none";
  return [hasCamera ? t("class-use-taps") : t("class-use-camera"), () => command("camera", { choice: hasCamera ? "none" : "phone" })];
}

export function seatingScreen(root) {
  const [heading, people, actions, camera] = [h("h1"), h(""), h(".row"), h(".aim")];
  let chosen = [];

  function tap({ id }) {
    chosen = chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id].slice(-MOST_PUPILS);
    update(shared.state);
  }

  function update(state) {
    const { pupils, free, phase, is_a_tournament } = state.class;
    const hasCamera = state.camera.choice !== "none";
    const isChoosing = !pupils.length && !is_a_tournament;
    chosen = chosen.filter((id) => free.some((pupil) => pupil.id === id));
    const title = isChoosing ? (free.length ? "who" : "no-faces") : phase === "over" ? "thanks" : is_a_tournament ? "await-tie" : "await-start";
    refill(heading, title, () => t(`class-${title}`));
    const waiting = () => h("ul.waiting-pupils.glad", {}, pupils.map(({ name, picture }) => h("li", {}, figure(picture), h("bdi", {}, name))));
    refill(people, [free, pupils, chosen], () => (isChoosing ? faces(free, tap, { place: ({ id }) => chosen.indexOf(id) + 1 }) : waiting()));
    refill(actions, [isChoosing, pupils.length, chosen.length > 1, hasCamera], () => [
      isChoosing && button(t("class-ready"), () => command("sit", { pupils: chosen }), "primary.again", { disabled: chosen.length < 2 }),
      pupils.length > 0 && button(t("class-change"), () => command("lobby")),
      button(...cameraItem()),
    ]);
    refill(camera, hasCamera, () => hasCamera && [cameraView({ milliseconds: 300 }), h("small", {}, t("class-aim"))]);
  }

  fill(root, h(".seating-screen", {}, heading, h(".seating-body", {}, people, camera), actions));
  return update;
}
