// The things that a game seldom needs.

import { enterBattle, setCounts } from "./corrections.js";
import { button, dialog, h, toast } from "./dom.js";
import { Form } from "./fields.js";
import { showHistory } from "./history.js";
import { ask, command, move, quit, refreshChoices, shared, tellListeners } from "./link.js";
import { invite } from "./phone-invite.js";
import { phoneVoice, toggleVoice } from "./phone-voice.js";

const ENDS_THE_GAME = "The biggest pile wins. You can undo this.";
const ENDS_A_GAME_OF_A_MATCH = "The biggest pile wins this game, and it counts towards the match. You can undo this.";
const ENDS_THE_MATCH = "Whoever has won most games takes the match. A game under way counts for no one. You can undo this.";

async function report() {
  const { file, has_video, error } = await ask("report", {});
  if (error) return toast(error);
  const holds = has_video ? "It holds the last 20 seconds of video and this game's log." : "It holds this game's log. There was no picture to save.";
  dialog("The report is saved", [h("p", {}, holds), h("p", {}, "It stays on the computer until you send it to someone."), h("p.address", {}, file)]);
}

function confirmEnd(name, question, meaning) {
  const { id, number } = shared.state.game;
  const isStillThatGame = () => shared.state.game.id === id && shared.state.game.number === number;
  const end = () => (box.close(), isStillThatGame() && move(name));
  const box = dialog(question, [h("p", {}, meaning), button("End it", end, "primary")]);
}

function showRules() {
  dialog("The rules of this game", h("ul.story", {}, shared.state.game.rules.map((sentence) => h("li", {}, sentence))));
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
    item("The rules of this game", showRules),
    item("Enter a missed battle", enterBattle),
    item("Flip that one again", () => move("reflip")),
    item("Set the counts", setCounts),
    item(phoneVoice.isOn ? "Stop the voice on this device" : "Play the voice on this device", switchVoice),
    item("Connect a phone", () => invite()),
    item("Past games", showHistory),
    item("Report a problem", report),
    !game.ending && item("End the game", () => confirmEnd("end", "End the game now?", game.match ? ENDS_A_GAME_OF_A_MATCH : ENDS_THE_GAME)),
    game.match && !game.ending?.is_final && item("End the match", () => confirmEnd("end_match", "End the match now?", ENDS_THE_MATCH)),
    item("Leave for set-up", () => command("lobby")),
    !shared.choices.is_remote && item("Quit", quit),
  ];
  const cameras = camera.choice !== "demo" && chosen.select("Camera", "camera", shared.choices.cameras.map(({ id, name }) => [id, name]), "");
  const box = dialog("More", [h(".menu", {}, items), cameras]);
}
