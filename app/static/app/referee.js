// The worker in which the referee runs, and what it last told.

import { HOME } from "./files.js";

const FRESH_MILLISECONDS = 30 * 60_000; // any later, and the cards have probably been dealt anew

/** `storageTrouble` is "full", "refused" or empty. Each of `listeners` is given every piece of news. */
export const referee = { state: null, heardAt: 0, storageTrouble: "", startSeconds: 0, hasStopped: false, listeners: [] };
const replies = new Map();
let [worker, lastId, clock, clockReadAt] = [null, 0, 0, Date.now()];

/** For what is needed before Python has started. A browser may refuse it, and play goes on. */
export const memory = {
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(HOME + key));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      localStorage.setItem(HOME + key, JSON.stringify(value));
    } catch {}
  },
};

/** The game that was on when the app last closed. */
export function lastGame() {
  const game = memory.get("game");
  return game && { ...game, isFresh: Date.now() - game.at < FRESH_MILLISECONDS };
}

/** In seconds. Unlike performance.now() it goes on while the device sleeps, and unlike the date it never goes back. */
export function now() {
  const date = Date.now();
  [clock, clockReadAt] = [clock + Math.max(date - clockReadAt, 0), date];
  return clock / 1000;
}

/** Calls a method of app/host/table.py. Pictures are handed over, not copied. */
export function call(method, ...given) {
  worker.postMessage({ id: ++lastId, method, given: [now(), ...given] }, given.flatMap((one) => (one?.data ? [one.data.buffer] : [])));
  return new Promise((done) => replies.set(lastId, done));
}

function hear({ id, result, news: text, trouble = referee.storageTrouble }) {
  const [news, hadTrouble] = [JSON.parse(text || "{}"), referee.storageTrouble];
  referee.storageTrouble = trouble;
  if (news.state) {
    Object.assign(referee, { state: news.state, heardAt: now() });
    memory.set("game", news.state.playing && { ...news.state.playing, at: Date.now() });
    memory.set("language", news.state.lobby.has_language ? news.state.language : null);
  }
  for (const detail of news.events ?? []) dispatchEvent(new CustomEvent("war-companion", { detail }));
  if (text || trouble !== hadTrouble) for (const listener of referee.listeners) listener(news);
  replies.get(id)?.({ result, news });
  replies.delete(id);
}

/** Nothing that was asked is answered after this. */
export function stop() {
  referee.hasStopped = true;
  if (worker) (worker.onmessage = null), worker.terminate();
  for (const listener of referee.listeners) listener({});
}

export async function open(failed) {
  if (referee.hasStopped) await new Promise(() => {});
  const fail = (fault) => (console.error(fault), stop(), failed(fault));
  worker = new Worker(new URL("../worker/main.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => (data.fault ? fail(data.fault) : hear(data));
  worker.onerror = ({ message }) => fail(message ?? "worker/main.js");
  referee.firstNews = (await call("open", HOME, location.search, JSON.stringify(lastGame() ?? {}))).news;
}
