// What moves for the fun of it. None of it carries news of its own, so reduced motion leaves it all out.

import { h } from "./dom.js";

const LOOK_MILLISECONDS = 450; // to see the cards before they go
const FLIGHT_MILLISECONDS = 600;
const CONFETTI = 70;
const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

export function hop(element, delay = 0) {
  if (!isStill()) element.animate({ translate: ["0 0", "0 -14%", "0 0", "0 -6%", "0 0"] }, { duration: 650, delay, easing: "ease-out" });
}

export const placesOf = (elements) => [...elements].map((element) => element.getBoundingClientRect()).filter((place) => place.width);

/** A card's back flies from each of `places` to the top of the pile. */
export function flyTo(panel, seat, places) {
  if (isStill()) return;
  const [to] = placesOf([panel.querySelector(".pile").lastElementChild]);
  if (!to) return;
  for (const [number, from] of places.entries()) {
    const flier = h(`span.back.flier.seat-${seat}`, { "aria-hidden": "true" });
    const [across, down] = [from.left + from.width / 2 - to.left - to.width / 2, from.top + from.height / 2 - to.top - to.height / 2];
    const at = (share, lift, size, turn) => `translate(${across * share}px, ${down * share - lift * to.height}px) rotate(${turn * Math.sign(across)}deg) scale(${size})`;
    Object.assign(flier.style, { left: `${to.left}px`, top: `${to.top}px`, fontSize: `${to.width}px` });
    const path = [{ transform: at(1, 0, from.width / to.width, 0), opacity: 0 }, { opacity: 1, offset: 0.15 }, { transform: at(0.5, 0.7, 1.2, -90) }, { transform: at(0, 0, 1, -180), opacity: 1 }];
    const delay = LOOK_MILLISECONDS + number * Math.min(140, 900 / places.length);
    document.body.append(flier);
    flier.animate(path, { duration: FLIGHT_MILLISECONDS, delay, easing: "ease-in-out" }).onfinish = () => flier.remove();
  }
  hop(panel.querySelector(".animal"));
  hop(panel.querySelector(".count"), LOOK_MILLISECONDS + FLIGHT_MILLISECONDS);
}

export function confetti() {
  if (isStill()) return;
  const shower = h(".confetti", { "aria-hidden": "true" });
  document.body.append(shower);
  const falls = Array.from({ length: CONFETTI }, (_, number) => {
    const piece = shower.appendChild(h(`span.seat-${number % 4}`));
    const [drift, turns] = [30 * Math.random() - 15, 2 + 3 * Math.random()];
    piece.style.left = `${100 * Math.random()}%`;
    const path = { transform: ["translate(0, 0) rotate3d(1, 2, 1, 0turn)", `translate(${drift}vw, 110vh) rotate3d(1, 2, 1, ${turns}turn)`] };
    return piece.animate(path, { duration: 2500 + 1500 * Math.random(), delay: 2000 * Math.random() }).finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}
