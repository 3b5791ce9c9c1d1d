// Cards that are tapped in. The referee holds half a flip, so that every device shows it and can finish it.

import { avatar } from "./avatars.js";
import { keypad } from "./cards.js";
import { button, dialog, h, refill } from "./dom.js";
import { move, shared } from "./link.js";
import { ownSeat, toggleOwnSeat } from "./own-seat.js";
import { pictureOf } from "./sides.js";
import { listed, t } from "./words.js";

const seatsDue = ({ game, table }) => game.names.map((_, seat) => seat).filter((seat) => (table.tapped?.[seat].length ?? 0) < game.due[seat]);

/** Undefined if no card is due from this device. */
const seatToTap = (state) => seatsDue(state).find((seat) => [null, seat].includes(ownSeat(state.game)));

export async function addTap(card) {
  const seat = seatToTap(shared.state);
  return seat === undefined || move("tap", { seat, card });
}

function chooseOwnSeat() {
  const { game } = shared.state;
  const choice = (label, seat) => button(label, () => (box.close(), seat === ownSeat(game) || toggleOwnSeat(game, seat ?? ownSeat(game))), "plain", { "aria-pressed": String(seat === ownSeat(game)) });
  const each = game.names.map((name, seat) => choice([avatar(pictureOf(seat)), h("bdi", {}, name)], seat));
  const box = dialog(t("page-whose-device"), h(".menu.owners", {}, each, choice(t("page-everybodys"), null)));
}

/** Call its `update` with each state. */
export function tapPanel(tap) {
  const [whose, keys] = [h("p.whose", { role: "status" }), h("")];
  const owner = button("", chooseOwnSeat, "plain.own", { title: t("page-whose-device") });
  const panel = h(".taps", {}, h(".tapper", {}, whose, owner), keys);

  panel.update = (state) => {
    const [{ game }, seat, due] = [state, seatToTap(state), seatsDue(state)];
    const [shown, own] = [seat ?? due[0], ownSeat(game)];
    const told = () => (seat === undefined ? t("page-tap-awaited", { name: listed(due.map((other) => game.names[other])) }) : t("page-tap", { name: game.names[seat] }));
    refill(whose, [seat, due, pictureOf(shown)], () => due.length > 0 && [avatar(pictureOf(shown)), told()]);
    refill(owner, own, () => (own == null ? t("answer-only-mine") : t("page-only", { name: game.names[own] })));
    refill(keys, game.letters, () => keypad(game.ranks, tap));
    keys.classList.toggle("resting", seat === undefined);
    panel.hidden = state.camera.choice !== "none" || game.thinking;
  };
  return panel;
}
