// Takes the saved games out as a file, and in again.

import { button, dialog, h, toast } from "../dom.js";
import { host } from "../host.js";
import { ask } from "../link.js";
import { askFirst } from "../sheets.js";
import { t } from "../words.js";
import { referee } from "./referee.js";

const MOST_MEGABYTES = 100;

/** Gives the browser what the referee has at `path`, as a download. */
export async function download(path, name) {
  const response = await host.request(path);
  const content = await response.blob();
  const { error } = content.type === "application/json" ? JSON.parse(await content.text()) : {};
  if (error) return toast(error);
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const exportButton = (kind) => button(t("app-export"), () => download("export", "games.sqlite3"), kind);

async function importFrom(input) {
  const [file] = input.files;
  if (!file) return;
  const content = file.size > MOST_MEGABYTES * 1e6 ? null : new Blob([await file.arrayBuffer()]);
  input.value = "";
  if (!content) return toast(t("app-import-large", { most: MOST_MEGABYTES }));
  if (referee.storageTrouble) return toast(t(`app-storage-${referee.storageTrouble}`));
  const { games, here, players, error } = await ask("import/check", content);
  if (error) return toast(error);
  if ((here || players) && !(await askFirst(t("app-import-ask"), t("app-import-told", { games, here }), t("app-import-do"), h("p", {}, exportButton("plain"))))) return;
  const answer = await ask("import", content);
  if (answer.error || referee.storageTrouble) return toast(answer.error ?? t(`app-storage-${referee.storageTrouble}`));
  sessionStorage.clear();
  location.replace("./");
}

export function showSavedGames() {
  const input = h("input", { type: "file", hidden: true, onchange: () => importFrom(input) });
  const importButton = referee.state.game ? h("p", {}, t("app-import-in-a-game")) : button(t("app-import"), () => input.click());
  dialog(t("app-saved-games"), [h("p", {}, t("app-saved-games-told")), h(".row", {}, exportButton("primary"), importButton), input]);
}
