// A student's files, and the choice of lines in them.
import {$, make, mask} from "./review-dom.js";

let files = [];
// The lines from `anchor` to `head` of files[file], counted from 1; or null.
let cursor = null;

export const selectionEvents = {onchange: () => {}};

// {file, first, last}, or null if no line is chosen.
export function selection() {
  return cursor && {file: files[cursor.file].name, first: Math.min(cursor.anchor, cursor.head),
    last: Math.max(cursor.anchor, cursor.head)};
}

function drawLine(pieces, index) {
  const code = make("code");
  for (let i = 0; i < pieces.length; i += 2) {
    const text = mask(pieces[i + 1]);
    code.append(pieces[i] ? make(`span.${pieces[i]}`, {}, text) : text);
  }
  const line = make("div.line", {}, code);
  line.dataset.line = index + 1;
  return line;
}

// A file is drawn when it is first opened or commented on.
function linesOf(file) {
  if (!file.drawn) {
    file.drawn = file.lines.map(drawLine);
    file.drawn.forEach(line => file.body.append(line));
    for (const remark of file.remarks.slice().reverse()) {
      const line = file.drawn[Math.min(remark.line, file.drawn.length) - 1];
      const tone = remark.title === "Warning" ? "warning" : "bad";
      if (line) {
        line.classList.add("faulty");
        line.after(make(`p.remark.${tone}`, {}, make("b", {}, `${mask(remark.title)}. `),
          mask(remark.text || "")));
      }
    }
  }
  return file.drawn;
}

function choose(next, reveal) {
  document.querySelectorAll(".chosen").forEach(line => line.classList.remove("chosen"));
  cursor = next;
  if (cursor) {
    const file = files[cursor.file];
    const {first, last} = selection();
    file.element.open = true;
    linesOf(file).slice(first - 1, last).forEach(line => line.classList.add("chosen"));
    if (reveal) {
      file.drawn[cursor.head - 1].scrollIntoView({block: reveal});
    }
  }
  selectionEvents.onchange();
}

function lineNumberAt(file, node) {
  const line = node && (node.closest ? node : node.parentElement).closest(".line");
  return line && file.body.contains(line) ? Number(line.dataset.line) : 0;
}

// A click chooses a line, and Shift or dragging over the text chooses a range.
function onClick(file, event) {
  const index = files.indexOf(file);
  const text = getSelection();
  const dragged = !event.shiftKey && !text.isCollapsed && lineNumberAt(file, text.anchorNode);
  const head = (dragged && lineNumberAt(file, text.focusNode)) || lineNumberAt(file, event.target);
  if (head) {
    const extending = event.shiftKey && cursor && cursor.file === index;
    choose({file: index, anchor: extending ? cursor.anchor : dragged || head, head});
  }
}

function openLink(file, token, ...children) {
  const name = encodeURIComponent(mask(file.name.split("/").pop()));
  return make("a", {href: `../${token}/${file.content}/${name}`, target: "_blank",
    rel: "noopener"}, ...children);
}

function makeFile(file, token) {
  file.drawn = null;
  file.body = make(file.code ? "div.lines" : "div.lines.text", {
    onclick: event => onClick(file, event),
    onmousedown: event => !event.shiftKey,
  });
  file.body.style.setProperty("--lines", file.lines.length);
  file.element = make("details.file", {open: file.role !== "other", ontoggle: () => linesOf(file)},
    make("summary", {}, make("span", {}, mask(file.name)),
      file.role === "other" && file.code && make("small", {}, "in no part"),
      openLink(file, token, "Open")),
    file.body);
  if (file.element.open) {
    linesOf(file);
  }
  return file.element;
}

export function showFiles(work, token) {
  const isShown = file => file.lines && file.lines.length > 0;
  const others = work.files.filter(file => !isShown(file));
  files = work.files.filter(isShown);
  $("#files").replaceChildren(...files.map(file => makeFile(file, token)));
  $("#documents").hidden = others.length === 0;
  $("#documents ul").replaceChildren(...others.map(file => make("li", {},
    file.content ? openLink(file, token, mask(file.name))
      : `${mask(file.name)} (too large to open here)`)));
  choose(null);
}

// Marks those lines and puts `element` after them. False if they are not on the page.
export function attach({file: name, first, last}, element) {
  const file = files.find(each => each.name === name);
  if (!file || last > file.lines.length) {
    return false;
  }
  file.element.open = true;
  linesOf(file).slice(first - 1, last).forEach(line => line.classList.add("commented"));
  let before = file.drawn[last - 1];
  while (before.nextElementSibling && !before.nextElementSibling.matches(".line")) {
    before = before.nextElementSibling;
  }
  before.after(element);
  return true;
}

export function goToLine(name, number) {
  const file = files.findIndex(each => each.name === name);
  if (file >= 0) {
    const line = Math.max(1, Math.min(number, files[file].lines.length));
    choose({file, anchor: line, head: line}, "center");
  }
}

function firstInSight() {
  const top = $("#top").getBoundingClientRect().bottom;
  const isBelow = element => element.getBoundingClientRect().bottom > top + 40;
  const file = Math.max(0, files.findIndex(each => each.element.open && isBelow(each.element)));
  const line = Math.max(0, linesOf(files[file]).findIndex(isBelow)) + 1;
  return {file, anchor: line, head: line};
}

export function moveCursor(step, extending) {
  if (!cursor) {
    return files.length > 0 && choose(firstInSight(), "nearest");
  }
  let {file} = cursor;
  let head = cursor.head + step;
  if (head < 1 || head > files[file].lines.length) {
    if (extending || !files[file + step]) {
      return;
    }
    file += step;
    head = step > 0 ? 1 : files[file].lines.length;
  }
  choose({file, anchor: extending ? cursor.anchor : head, head}, "nearest");
}

export function moveFile(step) {
  const file = cursor ? cursor.file + step : 0;
  if (files[file]) {
    choose({file, anchor: 1, head: 1}, "start");
  }
}

export const clearCursor = () => choose(null);
