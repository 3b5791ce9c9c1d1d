// From opening the link to the page itself: one tab, the app's files, and then the referee.

import { button, fill, h } from "../dom.js";
import { tellListeners } from "../link.js";
import { t, useCatalogue } from "../words.js";
import { lookForUpdate, Shortage, storeFiles, takeUpdate } from "./files.js";
import { lastGame, memory, open, referee, stop } from "./referee.js";
import { holdTab } from "./tab.js";

function tell(...content) {
  for (const box of document.querySelectorAll("dialog")) box.close();
  fill(document.getElementById("notices"));
  fill(document.getElementById("screen"), h(".home.starting", {}, h("img", { src: "icon.svg", alt: "" }), h("h1", {}, "War Companion"), content));
}

const again = () => button(t("page-try-again"), () => location.reload(), "primary");
const alert = (text) => h("p", { role: "alert" }, text);

async function learnWords() {
  const known = document.documentElement.dataset.languages.split(" ");
  const liked = [new URLSearchParams(location.search).get("language"), memory.get("language"), ...navigator.languages.map((tag) => tag.slice(0, 2)), "en"];
  useCatalogue(await (await fetch(`words/${liked.find((code) => known.includes(code))}.json`)).json());
}

function showProgress() {
  const [bar, words] = [h("progress", { value: 0, "aria-label": t("app-starting") }), h("p")];
  tell(bar, words);
  words.textContent = t("app-starting");
  return (done, total) => {
    bar.value = done / total;
    words.textContent = done < total ? t("app-fetching", { done: Math.floor(done / 1e6), total: Math.round(total / 1e6) }) : t("app-starting");
  };
}

async function start() {
  await learnWords();
  await holdTab(
    (takeOver) => tell(alert(t("app-other-tab")), button(t("app-use-here"), takeOver, "primary")),
    () => (stop(), tell(alert(t("app-other-tab")), button(t("app-use-here"), () => location.reload(), "primary"))),
  );
  if (!lastGame()?.isFresh && (await takeUpdate())) return location.reload();
  const progress = showProgress();
  await storeFiles(progress);
  progress(1, 1);
  const began = performance.now();
  await open((fault) => tell(alert(t(referee.state ? "app-stopped" : "app-cannot-start")), again(), h("p.address.fault", {}, fault)));
  referee.startSeconds = (performance.now() - began) / 1000;
  await import("./hosting.js");
  await import("../main.js");
  lookForUpdate().then(tellListeners);
}

if (!window.isUnsupported) start().catch((error) => tell(alert(t(error instanceof Shortage ? "app-fetch-failed" : "app-cannot-start")), again(), h("p.address.fault", {}, error.message)));
