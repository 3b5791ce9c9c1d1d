// Builds elements. Text only ever goes in as text, so a name can't become markup.

import { t } from "./words.js";

const SVG_TAGS = new Set(["svg", "g", "path", "polygon", "polyline", "line", "rect", "circle", "text", "image"]);

export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag || "div");
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** Builds again only when `from` has changed, so that focus stays put and screen readers don't repeat themselves. */
export function refill(element, from, build) {
  const key = JSON.stringify(from ?? null);
  if (element.builtFrom === key) return;
  const buttons = () => [...element.querySelectorAll("button")];
  const focused = buttons().indexOf(document.activeElement);
  element.builtFrom = key;
  fill(element, build());
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1) ?? element.closest("[tabindex]"))?.focus();
}

/** Gives `element` the focus if that was lost, with something that has gone or is hidden. */
export function keepFocus(element) {
  const focused = document.activeElement;
  if (!focused || focused === document.body || focused.closest("[hidden]")) element?.focus({ preventScroll: true });
}

/** When a press within `element` removes the button, the focus goes to the control that then has as many after it. */
export function holdingFocus(element) {
  const controls = () => [...element.querySelectorAll("button, input, select")].reverse();
  let place = -1;
  element.addEventListener("click", () => (place = controls().indexOf(document.activeElement)), true);
  element.addEventListener("click", () => place >= 0 && keepFocus(controls()[place] ?? controls().at(-1)));
  return element;
}

export function button(label, onclick, kind = "plain", attributes = {}) {
  return h(`button.${kind}`, { type: "button", onclick, ...attributes }, label);
}

/** Opens a dialog. `closed` runs however it is closed. */
export function dialog(title, content, closed = () => {}) {
  const close = button(t("page-close"), () => box.close());
  const box = h("dialog", { "aria-label": title }, h(".dialog-head", {}, h("h2", {}, title), close), content);
  // The browser tells of a closing only with its next frame, and keys typed until then would be lost.
  box.close = () => {
    if (!box.isConnected) return;
    HTMLDialogElement.prototype.close.call(box);
    box.remove();
    queueMicrotask(closed);
  };
  for (const kind of ["cancel", "close"]) box.addEventListener(kind, box.close);
  document.body.append(box);
  box.showModal();
  return box;
}

let toastTimer;

export function toast(text) {
  const top = [...document.querySelectorAll("dialog[open]")].pop();
  const box = top ? top.querySelector(".dialog-toast") ?? top.appendChild(h("p.dialog-toast", { role: "alert" })) : document.getElementById("toast");
  box.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.textContent = ""), 8000);
}

const ruler = document.createElement("canvas").getContext("2d");

/** Sets --ems to the width of its longest word in bold, so that a style can shrink a name until it fits. */
export function measured(element) {
  ruler.font = `800 100px ${getComputedStyle(document.documentElement).fontFamily}`;
  element.style.setProperty("--ems", Math.max(1, ...element.textContent.split(" ").map((word) => ruler.measureText(word).width / 97)));
  return element;
}

export function clockText(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export const wait = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
