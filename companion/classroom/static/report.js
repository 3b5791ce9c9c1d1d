// The class's report on one page, and a worksheet of each child's own misses.

import { button, fill, h } from "../dom.js";
import { listed, t, useCatalogue } from "../words.js";

const MARKS = { missed: "✗", slow: "◔", improved: "↑", known: "✓" };
const MOST_SUMS = 12;
const root = document.getElementById("report");
const asked = new URLSearchParams(location.search);
const [scope, isWorksheet] = [asked.get("of") === "all" ? "all" : "lesson", asked.has("worksheets")];

async function found(path) {
  const answer = await (await fetch(`api/${path}`)).json();
  if (answer.error) throw new Error(answer.error);
  return answer;
}

const bothWays = ({ fact }) => [...new Set([fact, fact.replace(/^(\d+)([×+])(\d+)$/, "$3$2$1")])];
const mixed = (pairs) => [0, 1].flatMap((turn) => pairs.flatMap((pair) => pair[turn] ?? []));
const spaced = (fact) => fact.replace(/[×+−÷]/g, " $& ");
const share = (part, whole) => (whole ? `${part}/${whole}` : "–");
const list = (title, items) => h("section", {}, h("h2", {}, title), items.length ? h("ul", {}, items) : h("p", {}, t("report-nothing")));

function mostMissed({ fact, missed_by, met_by, wrong_answers }) {
  const given = wrong_answers.map(([number, times]) => (times > 1 ? `${number} (${times})` : number)).join(", ");
  return h("li", {}, h("strong", {}, fact), ` ${t("class-missed-by", { missed: missed_by, count: met_by })}`, given && ` ${t("class-given", { given })}`);
}

function helpList(pupils) {
  const weakest = pupils.filter(({ needs_help }) => needs_help).sort((one, other) => one.right / one.answers - other.right / other.answers);
  const silent = pupils.filter(({ answers, takings }) => takings && !answers).map(({ name }) => name);
  const item = ({ name, right, answers }) => h("li", {}, h("strong", {}, h("bdi", {}, name)), ` ${t("report-right-of", { right, count: answers })}`);
  return [...weakest.map(item), ...(silent.length ? [h("li", {}, t("class-only-took", { names: listed(silent) }))] : [])];
}

function grid({ pupils, columns, sums }) {
  function cell({ status, wrong_answers } = {}) {
    return status ? h(`td.${status}`, { title: wrong_answers.join(", ") }, h("span", { role: "img", "aria-label": t(`report-${status}`) }, MARKS[status])) : h("td");
  }

  const head = h("tr", {}, h("td.name"), [t("class-sums-right"), t("class-cards-right")].map((text) => h("th.total", { scope: "col" }, text)), columns.map(({ fact }) => h("th.fact", { scope: "col" }, h("span", {}, fact))));
  const row = (pupil) => h("tr", {}, h("th.name", { scope: "row" }, h("bdi", {}, pupil.name)), h("td.total", {}, share(pupil.right, pupil.answers)), h("td.total", {}, share(pupil.taken_rightly, pupil.takings)), columns.map(({ fact }) => cell(pupil.facts[fact])));
  const foot = h("tr", {}, h("th.name", { scope: "row", colspan: 3 }, t("class-pupils-who-missed")), columns.map(({ missed_by }) => h("th", {}, missed_by || "")));
  const key = Object.entries(MARKS).map(([status, mark]) => h("span", {}, h(`span.${status}`, { "aria-hidden": "true" }, mark), t(`report-${status}`)));
  return [
    h(".scrolls", { tabindex: 0 }, h("table.class-grid", {}, h("thead", {}, head), h("tbody", {}, pupils.map(row), foot))),
    h("p.key", {}, key, h("span", {}, t("class-cards-told")), sums.length > columns.length && h("span", {}, t("class-more-facts", { count: sums.length - columns.length }))),
  ];
}

function overview(report) {
  if (!report.pupils.some(({ answers, takings }) => answers || takings)) return h("p", {}, t("class-no-answers"));
  return [h(".findings", {}, list(t("class-most-missed"), report.most_missed.map(mostMissed)), list(t("class-needs-help"), helpList(report.pupils))), grid(report)];
}

function worksheets({ pupils, sums }) {
  const missesOf = ({ facts }) => Object.values(facts).filter(({ fact, wrong }) => wrong && sums.includes(fact)).sort((one, other) => other.wrong - one.wrong).slice(0, MOST_SUMS);
  const sheet = (pupil) => h("section.worksheet", {}, h("h2", {}, h("bdi", {}, pupil.name)), h("ul", {}, mixed(missesOf(pupil).map(bothWays)).map((fact) => h("li", {}, `${spaced(fact)} =`))));
  const sheets = pupils.filter((pupil) => missesOf(pupil).length).map(sheet);
  return sheets.length ? sheets : h("p", {}, t("class-no-misses"));
}

async function show() {
  const [{ language }, report] = await Promise.all([found("state"), found(`class-report?of=${scope}`)]);
  useCatalogue(await found(`words/${language}`));
  report.pupils.sort((one, other) => one.name.localeCompare(other.name, language));
  const title = (document.title = isWorksheet ? t("class-worksheets") : t("class-report"));
  const onchange = ({ target }) => (asked.set("of", target.value), (location.search = asked));
  const picker = h("select", { "aria-label": t("class-which-lessons"), onchange }, ["lesson", "all"].map((value) => h("option", { value, selected: value === scope }, t(`class-of-${value}`))));
  const links = [
    isWorksheet ? h("a", { href: `?of=${scope}` }, t("class-report")) : h("a", { href: `?of=${scope}&worksheets` }, t("class-worksheets")),
    h("a", { href: `api/class-report?of=${scope}&csv`, download: "war-companion.csv" }, "CSV"),
  ];
  const date = `${new Date().toLocaleDateString(language, { dateStyle: "long" })} · ${t(`class-of-${scope}`)}`;
  root.className = isWorksheet ? "worksheets" : "overview";
  fill(root, h(".top", {}, h("h1", {}, title), h("span", {}, date), picker, links, button(t("report-print"), () => print())), (isWorksheet ? worksheets : overview)(report));
}

show().catch((error) => fill(root, h("p", { role: "alert" }, error.message)));
