// The things that a game seldom needs.

import { enterBattle, setCounts } from "./corrections.js";
import { button, dialog, h, toast } from "./dom.js";
import { Form } from "./fields.js";
import { showHistory } from "./history.js";
import { ask, command, refreshChoices, shared, tellListeners } from "./link.js";
import { invite } from "./phone-invite.js";
import { phoneVoice, toggleVoice } from "./phone-voice.js";

async function report() {
  const { file, error } = await ask("report", {});
  if (error) return toast(error);
  dialog("The report is saved", [h("p", {}, "It holds the last 20 seconds of video and this game's log. It stays on the computer until you send it to someone."), h("p.address", {}, file)]);
}

function confirmEnd() {
  const end = () => command("end").then(() => box.close());
  const box = dialog("End the game now?", [h("p", {}, "The biggest pile wins. You can undo this."), button("End it", end, "primary")]);
}

export function switchVoice() {
  toggleVoice();
  tellListeners();
}

export async function showMenu() {
  await refreshChoices();
  const { camera, game } = shared.state;
  const item = (label, action) => button(label, () => (box.close(), action()));
  const chosen = new Form({ camera: camera.choice }, () => (box.close(), command("camera", { choice: chosen.options.camera })));
  const items = [
    item("Enter a missed battle", enterBattle),
    item("Flip that one again", () => command("reflip")),
    item("Set the counts", setCounts),
    item(phoneVoice.isOn ? "Stop the voice on this device" : "Play the voice on this device", switchVoice),
    item("Connect a phone", () => invite()),
    item("Past games", showHistory),
    item("Report a problem", report),
    !game.ending && item("End the game", confirmEnd),
    item("Leave for set-up", () => command("lobby")),
  ];
  const cameras = camera.choice !== "demo" && chosen.select("Camera", "camera", shared.choices.cameras.map(({ id, name }) => [id, name]), "");
  const box = dialog("More", [h(".menu", {}, items), cameras]);
}
