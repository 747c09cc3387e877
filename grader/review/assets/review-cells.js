// The fields for the cells of the marks sheet: the rubric's items, the override and the rest.
import {$, button, make} from "./review-dom.js";
import {isUnsaved, newId, save} from "./review-server.js";

// The sheet's own columns, in the order shown.
const FIXED = {
  "comment": {label: "Overall comment", type: "lines", withItems: true},
  "reviewed": {label: "Reviewed", type: "tick", withItems: true, key: "r"},
  "deduction": {label: "Deduction", type: "number", hint: "Taken off before lateness"},
  "override": {label: "Override", type: "number", hint: "The final mark", key: "o"},
  "extension": {label: "Extension", type: "text", hint: "2 (days), 36h or a date"},
  "handed in": {label: "Handed in", type: "text", hint: "Such as 2027-01-15 23:59"},
  "excused": {label: "Excused", type: "tick"},
};

let fields = [];
let student = null;
// The ids of this tab's own changes to each cell, which its next change replaces too.
const mine = new Map();

const slotOf = field => `${student.key} ${field.column.name}`;

function describeItem(column) {
  const limits = {marks: `/ ${column.most}`, deduct: `≤ ${column.most}`};
  const cost = column.kind === "question" && column.most > 0 ? ` (No costs ${column.most}.)` : "";
  const text = column.text === column.item ? "" : column.text || "";
  const label = column.kind === "deduct" ? `${column.item} (take off)` : column.item;
  return {label, type: column.kind === "question" ? "answer" : "number",
    withItems: true, hint: text + cost, limit: limits[column.kind]};
}

function makeInput(type) {
  if (type === "answer") {
    return make("select", {}, ...["", "yes", "no"].map(word => make("option", {}, word)));
  }
  if (type === "lines") {
    return make("textarea", {rows: 2});
  }
  return make(`input.${type}`, type === "tick" ? {type: "checkbox"}
    : {autocomplete: "off", inputMode: type === "number" ? "decimal" : "text"});
}

// It replaces what the field showed when the marker began to type, and nothing that came later.
function commit(field, value) {
  const slot = slotOf(field);
  const {seen, sheet, of_team: ofTeam} = field.cell;
  const cell = `${ofTeam ? "team" : "own"} ${slot}`;
  const own = mine.get(cell) || [];
  const id = newId();
  mine.set(cell, [...own, id]);
  field.typing = false;
  save({key: student.key, slot, label: `${field.column.name} “${value}” for ${student.label}`,
    changes: [{change: "entry", id, column: field.column.name, value, sheet, of_team: ofTeam,
      replaces: [...new Set([...seen, ...own])]}]});
}

function valueOf({type, input, cell}) {
  return type !== "tick" ? input.value : input.checked ? "yes" : cell.inherited ? "no" : "";
}

// Enter goes on to the next item, and after the last gives the keys back to the page.
function onKey(field, event) {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    const next = field.column.item && fields[fields.indexOf(field) + 1];
    field.input.blur();
    if (next && next.column.item) {
      focus(next);
    }
  }
}

function makeField(column, index) {
  const field = {column, index, ...(column.item ? describeItem(column) : FIXED[column.name])};
  const input = makeInput(field.type);
  input.id = `cell-${column.name.replace(/\W/g, "-")}-${index}`;
  input.name = column.name;
  input.oninput = () => (field.typing = true);
  input.onchange = () => commit(field, valueOf(field));
  input.onblur = () => (field.typing = false);
  input.onkeydown = event => onKey(field, event);
  field.input = input;
  field.remarks = make("div.remarks");
  field.element = make(`div.cell.${field.type}`, {},
    make("label", {htmlFor: input.id}, field.label, field.key && make("kbd", {}, field.key),
      field.hint && make("small", {}, field.hint)),
    make("span.value", {}, input, field.limit), field.remarks);
  return field;
}

export function buildCells(columns) {
  const rank = field => Object.keys(FIXED).indexOf(field.column.item ? "" : field.column.name);
  fields = columns.map(makeField).sort((a, b) => rank(a) - rank(b));
  for (const field of fields) {
    $(field.withItems ? "#items" : "#adjustments").append(field.element);
  }
  $("#full").hidden = !columns.some(column => column.kind === "marks");
}

function remarksOn(field) {
  const {cell, column} = field;
  const keep = (label, entry) => button(label, () => commit(field, entry.value));
  const [entry] = cell.standing;
  if (cell.dispute) {
    return [make("p.bad", {}, `${cell.dispute}. `,
      ...cell.standing.map(each => keep(`Keep ${each.value}`, each)))];
  }
  const less = column.kind === "deduct" ? "more off" : "off";
  // A deduction, an extension or a comment is easily meant for the one member on the page.
  const seemsPersonal = !column.item && field.type !== "tick";
  return [
    cell.costs > 0 && make("p", {}, `Comments take ${cell.costs} ${less}`,
      cell.score === null ? " this." : `: it counts as ${Math.abs(cell.score)}.`),
    cell.stale && make("p.warning", {}, "Entered for earlier source. ",
      entry && keep("Confirm", entry)),
    cell.sheet_replaced && make("p", {}, `In place of the sheet's “${cell.sheet}”.`),
    cell.of_team && (entry || seemsPersonal) && make("p", {}, "For the whole team."),
  ].filter(Boolean);
}

function showField(field, cell, handedIn) {
  const {input, column} = field;
  const entry = cell.dispute ? null : cell.standing[0];
  field.cell = cell;
  if (field.type === "tick") {
    input.checked = Boolean(entry && entry.yes);
  } else if (field.type === "answer") {
    input.value = entry ? (entry.yes ? "yes" : "no") : "";
  } else {
    const preset = column.name === "handed in" ? handedIn : column.preset;
    const value = entry ? entry.value : "";
    if (input.value !== value) {
      input.value = value;
    }
    input.placeholder = cell.inherited || (preset === 0 || preset ? preset : "");
  }
  input.title = entry ? `Entered by ${entry.by}` : "";
  field.remarks.replaceChildren(...remarksOn(field));
}

// A field keeps what is being typed in it, and what could not be saved.
export function showCells(marks, who) {
  const same = student && student.key === who.key;
  student = who;
  for (const field of fields) {
    const failed = isUnsaved(slotOf(field));
    field.input.setAttribute("aria-invalid", failed);
    if (!same || !(field.typing || failed)) {
      field.typing = false;
      showField(field, marks.cells[field.index], marks.handed_in);
    }
  }
}

function focus(field) {
  field.input.focus();
  if (field.type === "number") {
    field.input.select();
  }
}

const named = name => fields.find(field => !field.column.item && field.column.name === name);
const isBlank = field => !field.input.value && !field.input.placeholder && !field.cell.dispute;

export const isTyping = () => fields.some(field => field.typing);
export const focusMarks = () => focus(fields[0]);
export const focusOverride = () => focus(named("override"));
export const toggleReviewed = () => named("reviewed").input.click();

export function giveFullMarks() {
  for (const field of fields.filter(each => each.column.kind === "marks" && isBlank(each))) {
    field.input.value = field.column.most;
    commit(field, field.input.value);
  }
}
