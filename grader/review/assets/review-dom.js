// Builds elements from text alone, and hides a student's name wherever that text has it.

export const $ = selector => document.querySelector(selector);

// make("p.soft", {title: "…"}, "text", child). Children that are null or false are left out.
export function make(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  element.append(...children.filter(Boolean));
  return element;
}

export const button = (label, onclick) => make("button", {type: "button", onclick}, label);

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

let hidden = null;

// From now on, `mask` covers the ids of these students and the words of their names.
export function hideNames(students) {
  const words = students
    .flatMap(each => [each.id, each.team, ...`${each.name || ""} ${each.id}`.split(/[\s,_]+/)])
    .filter(word => word && word.length > 1)
    .sort((a, b) => b.length - a.length)
    .map(word => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const letter = "[\\p{Script=Latin}\\p{N}]";
  const pattern = `(?<!${letter})(?:${words.join("|")})(?!${letter})`;
  hidden = words.length > 0 ? new RegExp(pattern, "giu") : null;
}

export const mask = text => (hidden ? text.replace(hidden, "▒▒▒") : text);
