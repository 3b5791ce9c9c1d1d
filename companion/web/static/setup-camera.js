// Set-up, step one: where the camera goes, which it is, and the deck.

import { button, dialog, fill, h, refill, wait } from "./dom.js";
import { Form, tiles } from "./fields.js";
import { command, listen, refreshChoices, shared } from "./link.js";
import { invitation } from "./phone-invite.js";
import { cameraView } from "./view.js";

const PLACEMENTS = [
  ["laptop-lid", "Tilt the laptop's lid", "Lean it forward until it sees the table."],
  ["phone-on-a-box", "A phone on a box", "Prop it on a cereal box, tipped down."],
  ["overhead", "A webcam overhead", "Clip it to a lamp or shelf. Best of all."],
].map((placement) => [...placement, `calibration/${placement[0]}.svg`]);
const DECK_NAMES = { standard: "Standard (J Q K A)", french: "French (V D R 1)", german: "German (B D K)", dutch: "Dutch (B V H)" };
const CAMERA_WATCH_MILLISECONDS = 3000;
const EDGES = ["Left", "Top", "Right", "Bottom"];

export function advice(lobby) {
  const sign = lobby.advice === "good" ? "✓" : ["", "no cards"].includes(lobby.advice) ? "☞" : "!";
  return lobby.prompt && [h("span.sign", { "aria-hidden": "true" }, sign), lobby.prompt];
}

/** `done` is told whether any teaching was begun. */
export function teachDeck(options, done) {
  const name = h("input", { value: DECK_NAMES[options.deck ?? "standard"] ? "my deck" : options.deck, maxlength: 40 });
  const prompt = h("p.advice", { role: "status" });
  const body = h("", {}, h("p", {}, "I'll ask for a few cards, and for more only if I read those badly."), h("label.field", {}, h("span", {}, "A name for this deck"), name), button("Begin", begin, "primary"));
  const stop = listen(({ lobby }) => lobby.quiz && (prompt.textContent = `${lobby.prompt} ${lobby.quiz.left ? `(${lobby.quiz.left} to go)` : ""}`));
  const box = dialog("Teach me your deck", body, () => {
    stop();
    done(hasBegun);
  });
  let hasBegun = false;

  async function begin() {
    if (!(await command("learn", { name: name.value }))) return;
    hasBegun = true;
    options.deck = name.value.trim().toLowerCase();
    fill(body, cameraView(), prompt, h(".row", {}, button("My deck has no such card", () => command("skip")), button("Done", () => box.close(), "primary")));
  }
}

function withoutACamera() {
  const told = h("p.panel", {}, "With no camera, you tap in each card as it is flipped. I still keep the score and call the game.");
  return [told, button("Use a phone as the camera", () => command("camera", { choice: "phone" }))];
}

export function cameraStep(options) {
  const [picker, picture, extras] = [h(""), h(""), h("")];
  const placements = tiles("Choose a place for it", PLACEMENTS, "", place);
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
    return h("label.field", {}, h("span", {}, `${edge} edge`), h("input", { type: "range", ...range, value: area()[place], onchange }));
  }

  async function afterTeaching() {
    await refreshChoices();
    showExtras();
    command("check");
  }

  function showExtras() {
    const decks = shared.choices.decks.map((deck) => [deck, DECK_NAMES[deck] ?? deck]);
    const areaHelp = [h("p", {}, "Drag on the picture to mark the part to look at."), h(".fields", {}, EDGES.map(slider)), button("Use the whole picture", () => setArea([0, 0, 1, 1]))];
    fill(
      extras,
      form.select("Deck", "deck", decks),
      h(".row", {}, button("Teach me your deck", () => teachDeck(options, afterTeaching)), h("a", { href: "calibration/mat.svg", target: "_blank" }, "Print a play mat")),
      h("details", { open: extras.querySelector("details")?.open }, h("summary", {}, "Play area"), areaHelp),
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
    const cameras = shared.choices.cameras.map(({ id, name }) => [id, name]);
    const needsPhone = camera.choice === "phone" && !camera.has_phone && !shared.choices.is_remote;
    const choose = async () => {
      if (!(await command("camera", { choice: chosen.options.camera }))) picker.querySelector("select").value = shared.state.camera.choice;
    };
    const chosen = new Form({ camera: camera.choice }, choose);
    refill(picker, [cameras, camera.choice], () => chosen.select("Camera", "camera", cameras, ""));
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
  const title = () => (shared.state.camera.choice === "none" ? "Playing without a camera" : "Where will the camera go?");
  const content = [placements, h(".split", {}, h("", {}, picture, told), h("", {}, picker, extras))];
  return { title, content, update };
}
