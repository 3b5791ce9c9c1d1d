// The teacher's report, a child to a sheet. Its marks differ in shape as well as colour, for a black and white printer.

import { avatar } from "./avatars.js";
import { button, fill, h } from "./dom.js";
import { host } from "./host.js";
import { t, useCatalogue } from "./words.js";

const MARKS = { missed: "✗", slow: "◔", improved: "↑", known: "✓" };
const ANSWERS = { "×": (row, column) => row * column, "+": (row, column) => row + column, "−": (row, column) => row - column };
const CLASS_SIZE = 32;
const MOST_LISTED = [15, 15, 15, 5]; // by the number of grids, so that it all fits one sheet
const root = document.getElementById("report");

async function found(path) {
  const answer = await (await host.request(path)).json();
  if (answer.error) throw new Error(answer.error);
  return answer;
}

function grid(sign, cells, name) {
  const numbers = Array.from({ length: Math.max(10, ...cells.flatMap(([row, column]) => [row, column])) }, (_, place) => place + 1);
  const marked = new Map(cells.map(([row, column, ...rest]) => [`${row} ${column}`, rest]));

  function cell(row, column) {
    if (sign === "−" && column > row) return h("td");
    const [status, compared] = marked.get(`${row} ${column}`) ?? marked.get(`${column} ${row}`) ?? [];
    const mark = status && h("span", { role: "img", "aria-label": t(`report-${status}`) }, compared ? `(${MARKS[status] ?? "·"})` : MARKS[status]);
    return h(status ? `td.${status}` : "td", {}, ANSWERS[sign](row, column), mark);
  }

  const head = h("tr", {}, [sign, ...numbers].map((heading) => h("th", { scope: "col" }, heading)));
  const rows = numbers.map((row) => h("tr", {}, h("th", { scope: "row" }, row), numbers.map((column) => cell(row, column))));
  return h("table", {}, h("caption", {}, h("bdi", {}, name)), h("thead", {}, head), h("tbody", {}, rows));
}

const pace = ({ median_seconds }) => median_seconds != null && t("report-pace", { seconds: median_seconds });

function pickedOut(status, facts, most) {
  const own = facts.filter((fact) => fact.status === status).sort((one, other) => other.wrong - one.wrong);
  const told = (fact) => [fact.wrong > 0 && t("report-wrong-of", { wrong: fact.wrong, count: fact.right + fact.wrong }), pace(fact)].filter(Boolean).join(", ");
  const items = own.slice(0, most).map((fact) => h("li", {}, h("strong", {}, fact.fact), ` ${told(fact)}`));
  const more = own.length > most && h("li", {}, t("report-more", { count: own.length - most }));
  return h(`section.list-${status}`, {}, h("h3", {}, h(`span.${status}`, { "aria-hidden": "true" }, MARKS[status]), t(`report-${status}`)), own.length ? h("ul", {}, items, more) : h("p", {}, t("report-nothing")));
}

function sheet(child) {
  const score = (lesson) => [t("report-right-of", { right: lesson.right, count: lesson.answers }), pace(lesson)].filter(Boolean).join(", ");
  const [first, latest] = child.progress.map(score);
  const grids = Object.entries(child.grids);
  const key = Object.entries(MARKS).map(([status, mark]) => h("span", {}, h(`span.${status}`, { "aria-hidden": "true" }, mark), t(`report-${status}`)));
  const compared = grids.some(([, cells]) => cells.some((cell) => cell[3])) && h("span", {}, t("report-compared"));
  return h(
    grids.length > 1 ? "article.several" : "article",
    {},
    h("header", {}, avatar(child.picture), h("h2", {}, h("bdi", {}, child.name)), h("p", {}, child.answers ? score(child) : t("report-no-sums"))),
    child.takings > 0 && h("p", {}, t("report-takings", { right: child.taken_rightly, count: child.takings })),
    latest && h("p", {}, t("report-progress", { first, latest })),
    h(".lists", {}, ["missed", "slow", "improved"].map((status) => pickedOut(status, child.picked_out, MOST_LISTED[grids.length]))),
    grids.length > 0 && h(".grids", {}, grids.map(([sign, cells]) => grid(sign, cells, child.name)), h("p.key", {}, key, compared)),
  );
}

/** Each has the ids that it stands for, and a label. */
function choices(pupils) {
  const classes = Array.from({ length: Math.ceil(pupils.length / CLASS_SIZE) }, (_, number) => pupils.slice(number * CLASS_SIZE, (number + 1) * CLASS_SIZE));
  const label = (group) => (classes.length > 1 ? `${group[0].name} – ${group.at(-1).name}` : t("report-everyone"));
  return [...classes.map((group) => [group.map(({ id }) => id).join(","), label(group)]), ...pupils.map(({ id, name }) => [String(id), name])];
}

async function show() {
  const [{ language }, { players }] = await Promise.all([found("state"), found("players")]);
  useCatalogue(await found(`words/${language}`));
  const listed = choices(players.filter(({ has_answers }) => has_answers).sort((one, other) => one.name.localeCompare(other.name, language)));
  const asked = new URLSearchParams(location.search).get("players");
  const [chosen] = listed.findLast(([ids]) => ids === asked) ?? listed[0] ?? [];
  const report = chosen && (await found(`answers/${chosen}`));
  document.title = t("report-title");
  const picker = h("select", { "aria-label": t("report-whose"), onchange: ({ target }) => (location.search = `players=${target.value}`) }, listed.map(([ids, label]) => h("option", { value: ids, selected: ids === chosen }, label)));
  const top = h(".top", {}, h("h1", {}, t("report-title")), h("span", {}, new Date().toLocaleDateString(language, { dateStyle: "long" })), chosen && [picker, button(t("report-print"), () => print())]);
  fill(root, top, chosen ? report.children.map(sheet) : h("p", {}, t("report-none")));
}

show().catch((error) => fill(root, h("p", { role: "alert" }, error.message)));
