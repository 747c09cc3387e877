// Talks to cgrade. Requests take turns, so a view always has the changes that were made before it.
// A change that could not be saved stays on the page until it is saved or discarded.
import {$, button, make} from "./review-dom.js";

const PATIENCE_MS = 30000;
const GONE = "cgrade review is not answering. If it has stopped, start it again, and go on at " +
  "the address that it prints.";

let turn = Promise.resolve();
let saving = 0;
let warnings = [];
let viewFailure = null;
const unsaved = new Map();

// `edited` has the keys of the students that changes were sent for, and `afterSave` is called once
// each has been answered.
export const server = {marker: null, edited: new Set(), afterSave: () => {}};

export const isSaving = () => saving > 0;
export const hasUnsaved = () => saving > 0 || unsaved.size > 0;
export const isUnsaved = slot => unsaved.has(slot);

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, byte => byte.toString(16).padStart(2, "0")).join("");
}

async function send(address, options) {
  let response;
  let text;
  try {
    response = await fetch(address, {signal: AbortSignal.timeout(PATIENCE_MS), ...options});
    text = await response.text();
  } catch (failure) {
    return {error: GONE};
  }
  return response.ok ? {value: JSON.parse(text)} : {error: text, refused: response.status < 500};
}

function inTurn(job) {
  const result = turn.then(job);
  turn = result.catch(() => {});
  return result;
}

export function discard(slot) {
  unsaved.delete(slot);
  showState();
}

function unsavedAlert([slot, {edit, error}]) {
  const drop = () => {
    discard(slot);
    server.afterSave();
  };
  return make("p.bad", {},
    make("span", {}, make("b", {}, "Not saved: "), `${edit.label}. ${error}`),
    button("Try again", () => save(edit)), button("Discard", drop));
}

function showState() {
  const state = unsaved.size > 0 ? "Not saved" : saving > 0 ? "Saving…" : "Saved";
  $("#state").textContent = state;
  $("#state").className = unsaved.size > 0 ? "bad" : saving > 0 ? "" : "good";
  $("#alerts").replaceChildren(
    ...Array.from(unsaved, unsavedAlert),
    ...(viewFailure && unsaved.size === 0 ? [make("p.bad", {}, viewFailure)] : []),
    ...warnings.map(text => make("p.warning", {}, text)));
}

// An edit has the student's `key`, its `changes`, a `label` for people, and a `slot`: a later edit
// of the same slot takes its place. Gives {} or {error, refused}.
export async function save(edit) {
  const body = JSON.stringify({by: server.marker, key: edit.key, changes: edit.changes});
  server.edited.add(edit.key);
  saving++;
  showState();
  const result = await inTurn(() => send("change", {method: "POST", body}));
  saving--;
  unsaved.delete(edit.slot);
  if (result.error) {
    unsaved.set(edit.slot, {edit, error: result.error});
  }
  showState();
  server.afterSave();
  return result;
}

// `parameters` is called when its turn comes, and may give null to ask for nothing after all.
export function view(parameters) {
  return inTurn(async () => {
    const query = parameters();
    const result = query ? await send(`view?${new URLSearchParams(query)}`) : {};
    const failure = query ? result.error : viewFailure;
    const changed = result.value && result.value.class;
    if (changed || failure !== viewFailure) {
      warnings = changed ? changed.warnings : warnings;
      viewFailure = failure;
      showState();
    }
    return result.value;
  });
}
