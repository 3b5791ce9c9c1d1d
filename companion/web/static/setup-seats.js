// Set-up, step four: everybody lays a card, which shows where they sit.

import { card, mark } from "./cards.js";
import { button, h, refill } from "./dom.js";
import { command, shared } from "./link.js";
import { advice } from "./setup-camera.js";
import { namesIn, shownName } from "./sides.js";
import { cameraView } from "./view.js";
import { t } from "./words.js";

export function seatsStep(options) {
  const names = namesIn(options);
  const [told, seats] = [h("p.advice", { role: "status" }), h("ul.seat-list")];
  const begin = () => command("check", { names });
  const skipping = h("p");

  function update({ lobby }) {
    const isFound = lobby.laid.length === names.length; // until then, the seats are those that a skip would give
    if (isFound) options.seats = lobby.seats.join(",");
    else delete options.seats;
    skipping.textContent = lobby.seats.length ? t("page-seats-skip-saved") : t("page-seats-skip");
    skipping.hidden = isFound;
    refill(told, [lobby.prompt, lobby.advice], () => advice(lobby));
    refill(seats, [lobby.laid, lobby.seats], () =>
      names.map((name, seat) => {
        const where = isFound ? `✓ ${t("page-seat-found", { place: lobby.seats[seat] })}` : lobby.laid[seat] ? `✓ ${t("page-seat-seen")}` : lobby.seats[seat] ? t("page-seat-saved", { place: lobby.seats[seat] }) : t("page-seat-waiting");
        return h("li", {}, lobby.laid[seat] ? card(lobby.laid[seat]) : h("span.card.empty"), h("span", {}, h("strong", {}, mark(seat), h("bdi", {}, shownName(name))), h("small", {}, where)));
      }),
    );
  }

  Object.assign(shared.state.lobby, { laid: [], seats: [] });
  begin();
  const hint = [h("p", {}, t("page-seats-then")), skipping];
  return { title: t("page-seats-title"), content: h(".split", {}, h("", {}, cameraView(), told), h("", {}, seats, hint, button(t("page-seats-again"), begin))), update };
}
