// Talks to the referee, and finds it again whenever the connection drops.

import { toast, wait } from "./dom.js";
import { host } from "./host.js";
import { inPlainWords } from "./labels.js";
import { t, useCatalogue } from "./words.js";

const LOST = location.protocol === "https:" ? "page-lost-by-phone" : "page-lost";
const POLL_MILLISECONDS = 400;
const NEWS_MILLISECONDS = 3000;
const POLLS_BETWEEN_SOCKETS = 25;

export const shared = { state: null, choices: null, languages: {}, heardAt: 0, trouble: "", hasQuit: false };
const listeners = new Set();
let [spoken, hearing] = [null, Promise.resolve()];

/** Calls `listener` with each new state, until the function that this returns is called. */
export function listen(listener) {
  listeners.add(listener);
  if (shared.state) listener(shared.state);
  return () => listeners.delete(listener);
}

export function tellListeners() {
  if (shared.state) for (const listener of [...listeners]) listener(shared.state);
}

/** Gives an object with `error` in it if anything goes wrong. */
export async function ask(path, body, headers = {}) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), body instanceof Blob || path === "state" ? 4000 : 35000);
  try {
    const options = { method: body ? "POST" : "GET", body: sent, headers, signal: giveUp.signal };
    return await (await host.request(path, options)).json();
  } catch {
    return { error: t(host.isInClass ? "class-lost" : LOST) };
  } finally {
    clearTimeout(timer);
  }
}

export async function command(name, details = {}) {
  const answer = await ask("command", { do: name, ...details });
  if (answer.error) toast(inPlainWords(answer.error));
  return !answer.error;
}

const placeOf = ({ game, table }) => JSON.stringify([game?.at, table?.tapped]);

function movedOnFrom(place) {
  return new Promise((done) => {
    const check = (state) => placeOf(state) !== place && finish();
    const timer = setTimeout(() => finish(), NEWS_MILLISECONDS);
    const finish = () => (listeners.delete(check), clearTimeout(timer), done());
    listeners.add(check);
    check(shared.state);
  });
}

/** A command that is meant for one position, `at`, and is refused at any other. It ends once its result is on show. */
export async function move(name, details = {}, at = shared.state.game.at) {
  const place = placeOf(shared.state);
  const isDone = await command(name, { ...details, at });
  if (isDone) await movedOnFrom(place);
  return isDone;
}

export async function quit() {
  shared.hasQuit = true; // first, so that nothing more is asked of a server that is closing
  shared.hasQuit = await command("quit");
  tellListeners();
}

export async function refreshChoices() {
  const choices = await ask("choices");
  if (!choices.error) shared.choices = choices;
  return choices;
}

/** In order, and each only once the words of its language are here. */
const heard = (state) => (hearing = hearing.then(() => learnLanguage(state)).then(show).catch(reportError));

async function learnLanguage(state) {
  if (state.error || state.language === spoken) return state;
  const catalogue = await ask(`words/${state.language}`);
  if (catalogue.error) return catalogue;
  useCatalogue(catalogue);
  [spoken, shared.languages] = [state.language, catalogue.languages];
  return state;
}

function show(state) {
  shared.hasQuit ||= Boolean(state.has_quit);
  shared.trouble = state.error ?? "";
  if (!state.error) Object.assign(shared, { state, heardAt: performance.now() - 1000 * state.age });
  tellListeners();
}

/** Safari may refuse a WebSocket to a certificate that it has only been told to accept, so polling stands in. */
export async function connect() {
  while ((await refreshChoices()).error) await wait(1000);
  while (!shared.hasQuit) {
    await heard(await ask("state"));
    if (!shared.trouble) await host.listen(heard);
    for (let polls = 0; polls < POLLS_BETWEEN_SOCKETS; polls++) {
      await wait(shared.trouble ? 1000 : POLL_MILLISECONDS);
      if (shared.hasQuit) return;
      await heard(await ask("state"));
    }
  }
}
