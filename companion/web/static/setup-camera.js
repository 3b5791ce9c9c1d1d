// Set-up, step one: where the camera goes, which it is, and the deck.

import { button, dialog, fill, h, refill, wait } from "./dom.js";
import { Form, tiles } from "./fields.js";
import { BUILT_IN_DECKS, cameraChoices, deckChoices } from "./labels.js";
import { command, listen, refreshChoices, shared } from "./link.js";
import { invitation } from "./phone-invite.js";
import { cameraView } from "./view.js";
import { t } from "./words.js";

const PLACEMENTS = ["laptop-lid", "phone-on-a-box", "overhead"];
const CAMERA_WATCH_MILLISECONDS = 3000;
const EDGES = ["left", "top", "right", "bottom"];

export function advice(lobby) {
  const sign = lobby.advice === "good" ? "✓" : ["", "no cards"].includes(lobby.advice) ? "☞" : "!";
  return lobby.prompt && [h("span.sign", { "aria-hidden": "true" }, sign), lobby.prompt];
}

/** `done` is told whether any teaching was begun. */
export function teachDeck(options, done) {
  const name = h("input", { value: BUILT_IN_DECKS.includes(options.deck ?? "standard") ? t("page-teach-my-deck") : options.deck, maxlength: 40 });
  const prompt = h("p.advice", { role: "status" });
  const body = h("", {}, h("p", {}, t("page-teach-told")), h("label.field", {}, h("span", {}, t("page-teach-name")), name), button(t("page-teach-begin"), begin, "primary"));
  const stop = listen(({ lobby }) => lobby.quiz && (prompt.textContent = `${lobby.prompt} ${lobby.quiz.left ? t("page-teach-left", { count: lobby.quiz.left }) : ""}`));
  const box = dialog(t("page-teach"), body, () => {
    stop();
    done(hasBegun);
  });
  let hasBegun = false;

  async function begin() {
    if (!(await command("learn", { name: name.value }))) return;
    hasBegun = true;
    options.deck = name.value.trim().toLowerCase();
    fill(body, cameraView(), prompt, h(".row", {}, button(t("page-teach-skip"), () => command("skip")), button(t("page-done"), () => box.close(), "primary")));
  }
}

function withoutACamera() {
  const told = h("p.panel", {}, t("page-camera-without-told"));
  return [told, button(t("page-camera-use-phone"), () => command("camera", { choice: "phone" }))];
}

export function cameraStep(options) {
  const [picker, picture, deck, extras] = [h(""), h(""), h(""), h("")];
  const placements = tiles(t("page-placements"), PLACEMENTS.map((name) => [name, t(`page-${name}`), t(`page-${name}-told`), `calibration/${name}.svg`]), "", place);
  const told = h("p.advice", { role: "status" });
  const lookFor = () => command("look_for", { deck: options.deck ?? "standard", area: options.area });
  const form = new Form(options, lookFor);
  const area = () => (options.area ?? "0,0,1,1").split(",").map(Number);

  function setArea(edges) {
    form.set("area", edges.join(","), "0,0,1,1");
    showExtras();
  }

  async function place(name) {
    const webcam = shared.choices.cameras.find(({ id }) => id.startsWith("camera:") || id === "given");
    const isWebcam = !["phone", "none"].includes(shared.state.camera.choice);
    if (name === "phone-on-a-box") await command("camera", { choice: "phone" });
    else if (webcam && !isWebcam) await command("camera", { choice: webcam.id });
    setArea(shared.choices.placements[name].split(",").map(Number));
  }

  function slider(edge, place) {
    const onchange = (event) => form.set("area", area().map((old, at) => (at === place ? event.target.value : old)).join(","), "0,0,1,1");
    const range = { min: place < 2 ? 0 : 0.55, max: place < 2 ? 0.45 : 1, step: 0.01 };
    return h("label.field", {}, h("span", {}, t(`page-edge-${edge}`)), h("input", { type: "range", ...range, value: area()[place], onchange }));
  }

  async function afterTeaching() {
    await refreshChoices();
    showExtras();
    command("check");
  }

  function showExtras() {
    const decks = deckChoices(shared.choices.decks);
    const usual = t("language-deck");
    const useUsual = () => (form.set("deck", usual), showExtras(), deck.querySelector("select").focus());
    const suggestion = !options.deck && usual !== "standard" && h(".panel.suggestion", {}, h("p", {}, t("deck-suggested", { deck: usual })), button(t("page-deck-choose"), useUsual));
    const areaHelp = [h("p", {}, t("page-area-told")), h(".fields", {}, EDGES.map(slider)), button(t("page-area-whole"), () => setArea([0, 0, 1, 1]))];
    fill(deck, form.select(t("page-label-deck"), "deck", decks), suggestion);
    fill(
      extras,
      h(".row", {}, button(t("page-teach"), () => teachDeck(options, afterTeaching)), h("a", { href: "calibration/mat.svg", target: "_blank" }, t("page-mat"))),
      h("details", { open: extras.querySelector("details")?.open }, h("summary", {}, t("page-label-area")), areaHelp),
    );
  }

  /** One may be plugged in while this step is showing. */
  async function watchForCameras() {
    do {
      if (!shared.trouble && !(await refreshChoices()).error) update(shared.state);
      await wait(CAMERA_WATCH_MILLISECONDS);
    } while (picker.isConnected);
  }

  function update({ camera, lobby }) {
    const cameras = cameraChoices(shared.choices.cameras);
    const needsPhone = camera.choice === "phone" && !camera.has_phone && !shared.choices.is_remote;
    const choose = async () => {
      if (!(await command("camera", { choice: chosen.options.camera }))) picker.querySelector("select").value = shared.state.camera.choice;
    };
    const chosen = new Form({ camera: camera.choice }, choose);
    refill(picker, [cameras, camera.choice], () => chosen.select(t("page-step-camera"), "camera", cameras, ""));
    refill(picture, [camera.choice, needsPhone], () => {
      if (camera.choice === "none") return withoutACamera();
      return needsPhone ? invitation() : cameraView({ drawn: setArea });
    });
    placements.hidden = extras.hidden = camera.choice === "none";
    told.hidden = extras.hidden || needsPhone;
    refill(told, [lobby.prompt, lobby.advice], () => advice(lobby));
  }

  showExtras();
  watchForCameras();
  lookFor().then(() => command("check"));
  const title = () => (shared.state.camera.choice === "none" ? t("page-camera-without") : t("page-camera-where"));
  const content = [placements, h(".split", {}, h("", {}, picture, told), h("", {}, picker, deck, extras))];
  return { title, content, update };
}
