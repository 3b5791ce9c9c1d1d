// Does what the page asks, one thing at a time. Whatever that changed is stored before the page hears of it.

import { startPython } from "./python.js";
import { storage } from "./storage.js";
import { openTable } from "./table.js";

const FOLDER = "/saved";
const RETRY_MILLISECONDS = 3000;
const starting = startPython();
let [table, save, trouble, triedAt, turn] = [null, null, "", 0, Promise.resolve()];

async function open(now, name, query, left) {
  const python = await starting;
  save = await storage(name, python.FS, FOLDER);
  table = openTable(python, FOLDER, now, query, left);
}

async function respond({ id, method, given }) {
  try {
    const result = await (method === "open" ? open : table[method])(...given);
    const news = table.news();
    if (!trouble || method === "answer" || performance.now() - triedAt > RETRY_MILLISECONDS) {
      triedAt = performance.now();
      trouble = (await save()) && (await save()); // the second time with a new connection
    }
    postMessage({ id, result, news, trouble }, result instanceof ArrayBuffer ? [result] : []);
  } catch (error) {
    postMessage({ id, fault: String(error?.message ?? error) });
  }
}

onmessage = ({ data }) => (turn = turn.then(() => respond(data)));
