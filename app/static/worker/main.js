// Does what the page asks, one thing at a time. Whatever that changed is stored before the page hears of it.

import { startPython } from "./python.js";
import { storage } from "./storage.js";
import { openTable } from "./table.js";

const FOLDER = "/saved";
const RETRY_MILLISECONDS = 3000;
const starting = startPython();
let [table, save, trouble, triedAt, turn, telling] = [null, null, "", 0, Promise.resolve(), Promise.resolve()];

async function open(now, name, query, left) {
  const python = await starting;
  save = await storage(name, python.FS, FOLDER);
  table = openTable(python, FOLDER, now, query, left);
}

async function store(isUrgent) {
  if (trouble && !isUrgent && performance.now() - triedAt < RETRY_MILLISECONDS) return;
  triedAt = performance.now();
  trouble = (await save()) && (await save()); // the second time with a new connection
}

const fail = (error) => postMessage({ fault: String(error?.message ?? error) });

/** A frame is given back at once, so that a slow disk delays a call but loses no look. */
async function respond({ id, method, given }) {
  const result = await (method === "open" ? open : table[method])(...given);
  const [news, isAFrame] = [table.news(), method === "see"];
  if (isAFrame) postMessage({ id, result }, [result]);
  const tell = () => postMessage(isAFrame ? { news, trouble } : { id, result, news, trouble });
  telling = telling.then(() => store(method === "answer")).then(tell, fail);
}

onmessage = ({ data }) => (turn = turn.then(() => respond(data)).catch(fail));
