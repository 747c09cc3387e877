// Goes from student to student, and follows what other markers and the sheets change.
import * as cells from "./review-cells.js";
import * as comments from "./review-comments.js";
import {$, hideNames, make, mask} from "./review-dom.js";
import * as files from "./review-files.js";
import {hasUnsaved, isSaving, server, view} from "./review-server.js";

const POLL_MS = 3000;

let cohort = null;
let version = "";
let wanted = null; // the key of the student asked for
let shown = null; // and of the one on the page
let hiding = sessionStorage.getItem("hiding") === "yes";

const numberOf = key => cohort.students.findIndex(each => each.key === key) + 1;
const inShare = student => !$("#share").value || student.marker === $("#share").value;
const isUnmarked = student => student.work && !student.marked;

function labelOf({key, id, name}, number) {
  return hiding ? `Student ${number || numberOf(key)}` : name ? `${name} (${id})` : id;
}

function showProgress() {
  const share = cohort.students.filter(inShare);
  const position = share.findIndex(each => each.key === shown) + 1;
  const handedIn = share.filter(each => each.work);
  const marked = handedIn.filter(each => each.marked).length;
  $("#position").textContent = `${position || "–"} of ${share.length}`;
  $("#marked").textContent = `${marked} marked, ${handedIn.length - marked} to go`;
  $("#unmarked").disabled = marked === handedIn.length;
  Object.assign($("#progress"), {max: handedIn.length || 1, value: marked});
}

function showClass(next) {
  if (!cohort) {
    cells.buildCells(next.columns);
    comments.buildComposer(next.columns);
    $("#marker").value = server.marker = sessionStorage.getItem("marker") || next.marker;
  }
  const markers = [...new Set(next.students.map(each => each.marker).filter(Boolean))].sort();
  const share = cohort ? $("#share").value : server.marker;
  $("#share").replaceChildren(make("option", {value: ""}, "everyone"),
    ...markers.map(name => make("option", {value: name, selected: name === share}, name)));
  $("#share-label").hidden = markers.length === 0;
  cohort = next;
}

function drawFix(fix) {
  const onclick = () => files.goToLine(fix.file, fix.line);
  return make("li", {},
    make(fix.file ? "button.link" : "b", fix.file ? {onclick} : {}, mask(fix.title)),
    fix.marks !== "0" && make("span.cost", {}, `−${fix.marks}`),
    make("small", {}, mask(fix.text || "")));
}

function showWork(work, student, token) {
  const team = cohort.students.filter(each => student.team && each.team === student.team);
  hideNames(hiding ? [student, ...team] : []);
  files.showFiles(work, token);
  $("#fixes").replaceChildren(...work.fixes.map(drawFix));
  $("#feedback").href = `feedback?${new URLSearchParams({student: student.key})}`;
  $("#feedback").hidden = hiding;
  $("#hide").setAttribute("aria-pressed", hiding);
  history.replaceState(null, "", `#${numberOf(student.key)}`);
  if (shown !== student.key) {
    scrollTo(0, 0);
  }
}

function showMarks(marks) {
  const {student} = marks;
  const who = {key: student.key, label: labelOf(student)};
  const team = student.team ? ` · ${hiding ? "in a team" : `team ${student.team}`}` : "";
  $("#title").textContent = `Marking as ${server.marker}${team} · ${cohort.title}`;
  $("#student").textContent = who.label;
  document.title = `${who.label} · ${cohort.title}`;
  $("#total").replaceChildren(make("span", {}, make("b", {}, student.total),
    marks.automatic && make("small", {}, `automatic ${marks.automatic}`)),
    student.attention ? make("span.tag.warning", {}, "needs attention")
      : student.marked ? make("span.tag.good", {}, "marked")
        : make("span.tag", {}, marks.pending > 0 ? `${marks.pending} to give` : "unmarked"));
  $("#notes").replaceChildren(...(student.work ? [] : [make("li", {}, "Nothing was handed in.")]),
    ...marks.notes.map(note => make(note.open ? "li.warning" : "li", {}, mask(note.text))));
  $("#ledger").replaceChildren(...marks.ledger.map(({cells: [item, score, result], tone}) =>
    make("tr", {}, make("th", {}, item), make("td", {}, score), make(`td.${tone}`, {}, result))));
  $("#history").replaceChildren(...marks.history.map(line => make("li", {}, mask(line))));
  cells.showCells(marks, who);
  comments.showComments(cohort.bank, marks, who);
  showProgress();
}

function showAnswer(key, answer, always) {
  if (answer && answer.class) {
    showClass(answer.class);
    version = answer.version;
  }
  if (key !== wanted) {
    return;
  }
  if (!answer || !answer.marks) {
    wanted = shown || wanted;
  } else if (answer.work) {
    // What was typed while waiting is the last student's.
    document.activeElement.blur();
    showWork(answer.work, answer.marks.student, answer.files_token);
    shown = key;
    showMarks(answer.marks);
  } else if ((always || answer.class) && !isSaving()) {
    showMarks(answer.marks);
  }
}

// With `always`, the marks are drawn again even if no file has changed.
async function refresh(always, more) {
  const key = wanted;
  const query = () => ({student: key, version, ...more, ...(key === shown ? {} : {work: "yes"})});
  showAnswer(key, await view(() => key === wanted && query()), always);
}

// Scoring a large class again takes a moment. A student whose own entries this tab has not touched
// is shown first, and brought up to date straight afterwards.
async function goTo(student) {
  if (student) {
    const touched = cohort.students.some(each => server.edited.has(each.key) &&
      (each.key === student.key || (each.team && each.team === student.team)));
    wanted = student.key;
    await refresh(true, shown && !touched && {"as-last-read": "yes"});
    refresh(false);
  }
}

function step(by) {
  const {students} = cohort;
  const at = numberOf(wanted) - 1;
  goTo((by > 0 ? students.slice(at + 1) : students.slice(0, at).reverse()).find(inShare));
}

function nextUnmarked() {
  const at = numberOf(wanted);
  goTo([...cohort.students.slice(at), ...cohort.students.slice(0, at)]
    .find(each => inShare(each) && isUnmarked(each)));
}

function toggleNames() {
  hiding = !hiding;
  sessionStorage.setItem("hiding", hiding ? "yes" : "no");
  shown = null;
  refresh(true);
}

const plain = text => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

// A state is searched only if no name fits, or "Mark" would find all who are marked.
function drawStudents() {
  const query = plain($("#find").value);
  const isNamed = (student, index) => plain(labelOf(student, index + 1)).includes(query);
  const anyNamed = cohort.students.some((each, index) => inShare(each) && isNamed(each, index));
  $("#students").replaceChildren(...cohort.students.map((student, index) => {
    const label = labelOf(student, index + 1);
    const [tag, state] = student.attention ? ["span.tag.warning", "needs attention"]
      : student.marked ? ["span.tag.good", "marked"]
        : ["span.tag", student.work ? "to do" : "no work"];
    const onclick = () => {
      $("#class").close();
      goTo(student);
    };
    const fits = anyNamed ? isNamed(student, index) : state.includes(query);
    return inShare(student) && fits && make("li", {},
      make("button", {onclick}, make("span", {}, label), make("small", {}, student.total),
        make(tag, {}, state)));
  }).filter(Boolean));
}

function openClass() {
  $("#find").value = "";
  drawStudents();
  $("#class").showModal();
}

// Each row has its keys, what they do, and an action for each key. Only those that `move` work
// while a student is loading, so that a quick key never lands on the one before.
const KEYS = [
  {keys: "n p", move: true, does: "next and previous student",
    run: [() => step(1), () => step(-1)]},
  {keys: "u", move: true, does: "next unmarked", run: [nextUnmarked]},
  {keys: "g", move: true, does: "go to a student, or choose a share", run: [openClass]},
  {keys: "j k", does: "down and up a line", run: [1, -1].map(by => () => files.moveCursor(by))},
  {keys: "J K", does: "choose a range", run: [1, -1].map(by => () => files.moveCursor(by, true))},
  {keys: "] [", does: "next and previous file", run: [1, -1].map(by => () => files.moveFile(by))},
  {keys: "c", does: "write a comment", run: [() => comments.compose()]},
  {keys: "1…9", does: "reuse a comment, or take it off again", run: []},
  {keys: "s", does: "find a comment to reuse", run: [comments.searchBank]},
  {keys: "e x", does: "edit or remove the comment on this line",
    run: [comments.editAtCursor, comments.removeAtCursor]},
  {keys: "m", does: "type the marks; Enter goes to the next", run: [cells.focusMarks]},
  {keys: "f", does: "full marks for blank items, less comments' costs", run: [cells.giveFullMarks]},
  {keys: "r", does: "reviewed", run: [cells.toggleReviewed]},
  {keys: "o", does: "override", run: [cells.focusOverride]},
  {keys: "h", does: "hide or show names", run: [toggleNames]},
  {keys: "Escape", does: "leave a field, or choose no line", run: [files.clearCursor]},
  {keys: "?", does: "this list", run: [() => $("#help").showModal()]},
];

function onKey(event) {
  if (!cohort || event.metaKey || $("dialog[open]") ||
      ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"))) {
    return;
  }
  // A field keeps the focus for a moment after its dialog has closed.
  if (event.target.matches("input:not([type=checkbox]), textarea, select") &&
      !event.target.closest("dialog")) {
    return event.key === "Escape" && event.target.blur();
  }
  const row = KEYS.find(({keys}) => keys.split(" ").includes(event.key));
  const action = row ? row.run[row.keys.split(" ").indexOf(event.key)]
    : !event.repeat && comments.reuseByKey(event.key);
  if (action && (shown === wanted || (row && row.move))) {
    event.preventDefault();
    action();
  }
}

// On a narrow screen the marks come after the source.
let sourceScroll = 0;
const isAtMarks = () => $("#panel").getBoundingClientRect().top < innerHeight / 2;

function flip() {
  if (isAtMarks()) {
    scrollTo(0, sourceScroll);
  } else {
    sourceScroll = scrollY;
    $("#panel").scrollIntoView();
  }
}

function wireClassDialog() {
  $("#find").oninput = drawStudents;
  $("#find").onkeydown = event => {
    if (event.key === "Enter" && $("#students button")) {
      event.preventDefault();
      $("#students button").click();
    }
  };
  $("#share").onchange = () => {
    drawStudents();
    showProgress();
  };
  $("#marker").onchange = () => {
    server.marker = $("#marker").value.trim() || cohort.marker;
    sessionStorage.setItem("marker", server.marker);
    refresh(true);
  };
}

function wire() {
  const clicks = {previous: () => step(-1), next: () => step(1), unmarked: nextUnmarked,
    position: openClass, hide: toggleNames, full: cells.giveFullMarks, flip,
    keys: () => $("#help").showModal()};
  Object.entries(clicks).forEach(([id, action]) => ($(`#${id}`).onclick = action));
  document.querySelectorAll("[data-close]").forEach(element =>
    (element.onclick = () => element.closest("dialog").close()));
  $("#help dl").append(...KEYS.flatMap(({keys, does}) =>
    [make("dt", {}, ...keys.split(" ").map(key => make("kbd", {}, key))), make("dd", {}, does)]));
  wireClassDialog();
  addEventListener("keydown", onKey);
  addEventListener("scroll", () => ($("#flip").textContent = isAtMarks() ? "Source" : "Marks"));
  addEventListener("beforeunload", event => {
    if (hasUnsaved() || cells.isTyping() || $("#composer").open) {
      event.preventDefault();
    }
  });
  new ResizeObserver(() => document.documentElement.style.setProperty(
    "--top", `${$("#top").offsetHeight}px`)).observe($("#top"));
  server.afterSave = () => refresh(true);
}

async function poll() {
  if (!document.hidden) {
    await refresh(false);
  }
  setTimeout(poll, POLL_MS);
}

async function start() {
  const answer = await view(() => ({}));
  if (answer) {
    showClass(answer.class);
    version = answer.version;
    wire();
    const share = cohort.students.filter(inShare);
    goTo(cohort.students[location.hash.slice(1) - 1] || share.find(isUnmarked) || share[0]);
    setTimeout(poll, POLL_MS);
  }
}

start();
