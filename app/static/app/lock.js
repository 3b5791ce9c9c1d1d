// Keeps wet or small fingers off the game. It opens only to a slide from one end to the other.

import { h } from "../dom.js";
import { t } from "../words.js";

const LONGEST_STEP = 45; // of 100: a tap on the far end jumps further

export function lock() {
  let [reached, isSliding] = [0, false];
  const blockKeys = (event) => event.target !== slider && event.key !== "Tab" && (event.stopPropagation(), event.preventDefault());
  const letGo = () => isSliding && ([slider.value, reached, isSliding] = [0, 0, false]);

  function oninput() {
    if (slider.value - reached > LONGEST_STEP) slider.value = reached;
    reached = Number(slider.value);
    if (reached < 100) return;
    bar.remove();
    document.body.classList.remove("locked");
    removeEventListener("keydown", blockKeys, true);
  }

  const slider = h("input", { type: "range", value: 0, step: 10, oninput, onpointerdown: () => (isSliding = true), onpointerup: letGo, onpointercancel: letGo, onkeydown: (event) => event.stopPropagation() });
  const bar = h("label.unlock", {}, t("app-unlock"), slider);
  document.body.append(bar);
  document.body.classList.add("locked");
  addEventListener("keydown", blockKeys, true);
  slider.focus();
}
