// Sorts and searches the table of marks. Without it the page is still whole.
"use strict";

const table = document.getElementById("students");
const headings = Array.from(table.tHead.rows[0].cells);
const box = document.getElementById("search");
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

// Letter case and accents do not count in a search.
function fold(text) {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

const students = Array.from(table.tBodies[0].rows, (row, place) => {
  const cells = Array.from(row.cells, (cell) => cell.textContent);
  const words = cells.filter((_, i) => headings[i].textContent && !isNumeric(headings[i]));
  return { row, place, cells, searched: fold(words.join(" ")) };
});

function isNumeric(heading) {
  return heading.classList.contains("number");
}

// A mark that is not known comes last in either direction.
function compareMarks(a, b, direction) {
  const [x, y] = [parseFloat(a), parseFloat(b)];
  return isNaN(x) || isNaN(y) ? isNaN(x) - isNaN(y) : (x - y) * direction;
}

function compareTexts(a, b, direction) {
  return collator.compare(a, b) * direction;
}

function sortBy(heading, direction) {
  const column = heading.cellIndex;
  const compare = isNumeric(heading) ? compareMarks : compareTexts;
  headings.forEach((other) => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  students.sort(
    (a, b) => compare(a.cells[column], b.cells[column], direction) || a.place - b.place
  );
  table.tBodies[0].replaceChildren(...students.map((student) => student.row));
}

function search(query) {
  const words = fold(query).split(/\s+/).filter(Boolean);
  for (const student of students) {
    student.row.hidden = !words.every((word) => student.searched.includes(word));
  }
  const shown = students.filter((student) => !student.row.hidden).length;
  document.getElementById("shown").textContent =
    words.length > 0 ? `${shown} of ${students.length}` : "";
}

// The search and the sort, in the form that links and the browser's history carry.
function currentView() {
  const view = new URLSearchParams({ search: box.value });
  const sorted = table.querySelector("[aria-sort]");
  if (sorted) {
    view.set(sorted.getAttribute("aria-sort"), sorted.cellIndex);
  }
  return view;
}

function remember() {
  history.replaceState({ view: currentView().toString(), top: table.parentElement.scrollTop }, "");
}

function restore({ view, top }) {
  const settings = new URLSearchParams(view);
  const heading = headings[parseInt(settings.get("ascending") || settings.get("descending"))];
  if (heading) {
    sortBy(heading, settings.has("ascending") ? 1 : -1);
  }
  box.value = settings.get("search") || "";
  search(box.value);
  table.parentElement.scrollTop = top;
}

// Gives a link to a student the rows as they now stand, for Previous and Next on their page.
function passOnView(event) {
  const link = event.target.closest("a");
  if (!link) {
    return;
  }
  link.dataset.at = link.dataset.at === undefined ? link.hash.slice(1) : link.dataset.at;
  const view = currentView();
  const shown = students.filter((student) => !student.row.hidden);
  view.set("order", shown.map((student) => student.row.dataset.student).join("/"));
  view.set("at", link.dataset.at);
  link.hash = box.value || table.querySelector("[aria-sort]") ? view.toString() : link.dataset.at;
  remember();
}

for (const button of table.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    const heading = button.parentElement;
    sortBy(heading, heading.getAttribute("aria-sort") === "ascending" ? -1 : 1);
    remember();
  });
}
box.addEventListener("input", () => {
  search(box.value);
  remember();
});
for (const type of ["click", "auxclick", "contextmenu"]) {
  table.addEventListener(type, passOnView);
}
addEventListener("hashchange", remember);
restore(history.state || { view: location.hash.slice(1), top: 0 });
if (location.hash.startsWith("#search=") && !history.state) {
  document.getElementById("marks").scrollIntoView();
}
