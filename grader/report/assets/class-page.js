// Sorts and searches the table of marks. Without it the page is still whole.
"use strict";

const table = document.getElementById("students");
const headings = Array.from(table.tHead.rows[0].cells);
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

// Letter case and accents do not count in a search.
function fold(text) {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

const students = Array.from(table.tBodies[0].rows, (row) => {
  const cells = Array.from(row.cells, (cell) => cell.textContent);
  const words = cells.filter((_, i) => headings[i].textContent && !isNumeric(headings[i]));
  return { row, cells, searched: fold(words.join(" ")) };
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

function sortBy(heading) {
  const column = heading.cellIndex;
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const compare = isNumeric(heading) ? compareMarks : compareTexts;
  headings.forEach((other) => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  students.sort((a, b) => compare(a.cells[column], b.cells[column], direction));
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

for (const button of table.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => sortBy(button.parentElement));
}
document.getElementById("search").addEventListener("input", (event) => search(event.target.value));
