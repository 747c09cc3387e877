// Comments: those on this student's work, those on offer for reuse, and the form that writes one.
import {$, button, count, make, mask} from "./review-dom.js";
import {attach, selection, selectionEvents} from "./review-files.js";
import {discard, newId, save} from "./review-server.js";

// J and K choose lines.
const KEYS = "1234567890ABCDEFGHILMNOPQRSTUVWXYZ";

const form = $("#composer form");
let bank = [];
let placed = [];
let student = null;
let draft = null;

function where(lines) {
  if (!lines || !lines.file) {
    return "the work as a whole";
  }
  const {file, first, last} = lines;
  return `${mask(file)}, ${first === last ? `line ${first}` : `lines ${first} to ${last}`}`;
}

const costTag = ({cost, item}) =>
  cost > 0 && make("span.cost", {}, `−${cost}${item ? ` ${item}` : ""}`);

function sendFor(who, label, changes) {
  return save({key: who.key, slot: changes[0].id, label: `${label} for ${who.label}`, changes});
}

const send = (label, change) => sendFor(student, label, [change]);

const placing = (comment, lines, replaces) =>
  ({change: "place", id: newId(), comment, replaces, ...lines});

function remove(each) {
  send(`removing “${each.comment.text}”`,
    {change: "remove", id: newId(), comment: each.comment.id, replaces: [each.id]});
}

function isAt(each, lines) {
  return lines ? each.file === lines.file && each.first === lines.first && each.last === lines.last
    : !each.file;
}

// Puts it on the chosen lines, or takes it off them.
function toggle(comment) {
  const lines = selection();
  const there = placed.find(each => each.comment.id === comment.id && !each.stale &&
    isAt(each, lines));
  if (there) {
    remove(there);
  } else {
    send(`“${comment.text}” on ${where(lines)}`, placing(comment.id, lines));
  }
}

function drawRivals(comment) {
  const keep = ({text, cost, item}) => button(`Keep “${mask(text)}”, costing ${cost}`,
    () => send(`the comment “${text}”`, {change: "comment", id: newId(), comment: comment.id,
      text, cost, item, once: comment.once, replaces: comment.seen}));
  return comment.others.length > 0 && make("p.bad", {},
    `${comment.others.map(other => other.by).join(", ")} also changed this comment. `,
    ...[comment, ...comment.others].map(keep));
}

function drawPlaced(each) {
  const {comment} = each;
  const move = () => send(`moving “${comment.text}”`, placing(comment.id, selection(), [each.id]));
  return make(each.stale ? "div.placed.warning" : "div.placed", {},
    each.stale && make("p.stale", {},
      `The source has changed since this was put on ${where(each)}.`),
    each.stale && each.quote && make("pre", {}, mask(each.quote)),
    make("p.words", {}, mask(comment.text)),
    drawRivals(comment),
    make("p.about", {},
      each.charged > 0 ? costTag(comment) : comment.cost > 0 && make("small", {}, "counted above"),
      make("small.by", {}, each.by),
      each.stale && button("Move to the chosen lines", move),
      button("Edit", () => compose(comment)), button("Remove", () => remove(each))));
}

function drawOffer(comment, index) {
  const use = make("button.use", {onclick: () => toggle(comment)},
    make("kbd", {}, KEYS[index] || " "), make("span.words", {}, mask(comment.text)),
    costTag(comment));
  use.setAttribute("aria-pressed", placed.some(each => each.comment.id === comment.id));
  return make("li", {}, use, button("Edit", () => compose(comment)));
}

function drawBank() {
  const query = $("#search").value.toLowerCase();
  $("#search").hidden = bank.length < 6 && !query;
  $("#bank").replaceChildren(...bank.map((comment, index) =>
    comment.text.toLowerCase().includes(query) && drawOffer(comment, index)).filter(Boolean));
}

export function buildComposer(columns) {
  const bearers = columns.filter(column => column.item && column.kind !== "question");
  form.bearer.append(...bearers.map(column => make("option", {value: column.item}, column.item)),
    make("option", {value: ""}, "the total"));
}

export function showComments(offered, marks, who) {
  bank = offered;
  placed = marks.comments;
  student = who;
  document.querySelectorAll(".placed").forEach(element => element.remove());
  document.querySelectorAll(".commented").forEach(line => line.classList.remove("commented"));
  for (const each of placed) {
    const element = drawPlaced(each);
    if (each.stale || !attach(each, element)) {
      $("#general").append(element);
    }
  }
  drawBank();
}

// Changes `comment` for all who have it, or with none writes a new one on the chosen lines.
export function compose(comment) {
  draft = {comment, lines: selection(), student};
  $("#composer-title").textContent = comment ? "Edit comment" : `Comment on ${where(draft.lines)}`;
  $("#composer-note").textContent = comment && comment.uses > 1
    ? `This changes it for the ${count(comment.uses, "student")} who have it.` : "";
  $("#composer-error").textContent = "";
  form.words.value = comment ? comment.text : "";
  form.cost.value = comment && comment.cost > 0 ? comment.cost : "";
  form.reuse.checked = !(comment && comment.once);
  if (comment && comment.cost > 0) {
    form.bearer.value = comment.item || "";
  }
  $("#composer").showModal();
}

const setWaiting = waiting => (form.inert = waiting);

async function submit(event) {
  event.preventDefault();
  const {comment, lines} = draft;
  const cost = Number(form.cost.value.replace(",", "."));
  if (!(cost >= 0 && cost < Infinity)) {
    $("#composer-error").textContent = "The cost is a number of marks to take off, such as 0.5.";
    return;
  }
  // Nothing is chosen if the comment's item has left the rubric.
  if (cost > 0 && form.bearer.selectedIndex < 0) {
    $("#composer-error").textContent = "Choose what the cost comes off.";
    return;
  }
  const id = newId();
  const text = form.words.value;
  const wording = {change: "comment", id, comment: comment ? comment.id : id, text, cost,
    item: (cost > 0 && form.bearer.value) || null, once: !form.reuse.checked,
    replaces: comment ? comment.seen : []};
  setWaiting(true);
  const result = await sendFor(draft.student, `the comment “${text}”`,
    comment ? [wording] : [wording, placing(id, lines)]);
  setWaiting(false);
  if (result.refused) {
    discard(id);
    $("#composer-error").textContent = `Not saved: ${result.error}`;
    form.words.focus();
  } else {
    $("#composer").close();
  }
}

export function reuseByKey(key) {
  const comment = key.length === 1 && bank[KEYS.indexOf(key)];
  return comment && (() => toggle(comment));
}

function atCursor() {
  const lines = selection();
  return placed.filter(each => (lines
    ? each.file === lines.file && each.first <= lines.last && each.last >= lines.first
    : !each.file)).pop();
}

export const editAtCursor = () => atCursor() && compose(atCursor().comment);
export const removeAtCursor = () => atCursor() && remove(atCursor());

export function searchBank() {
  $("#search").hidden = false;
  $("#search").focus();
}

form.onsubmit = submit;
form.words.onkeydown = event => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    form.requestSubmit();
  }
};
$("#write").onclick = $("#write-here").onclick = () => compose();
$("#search").oninput = drawBank;
$("#search").onkeydown = event => {
  if (event.key === "Enter" && $("#bank .use")) {
    $("#bank .use").click();
    $("#search").value = "";
    $("#search").blur();
  }
};
selectionEvents.onchange = () => {
  $("#target").textContent = `For ${where(selection())}.` +
    (selection() ? "" : " Click a line to comment on it.");
};
