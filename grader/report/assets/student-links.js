// Makes Previous and Next follow the class's table as it was sorted and searched. Pages opened from
// disk share no storage in every browser, so that view of the table travels in each link.
"use strict";

const bar = document.querySelector("nav.staff");

function readView() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (!given.has("order")) {
    return history.state;
  }
  const section = document.getElementById(given.get("at"));
  if (section) {
    section.scrollIntoView();
  }
  given.delete("at");
  history.replaceState(null, "", location.pathname);
  return given.toString();
}

function neighbour(label, name, view) {
  const link = document.createElement("a");
  link.href = `./${encodeURIComponent(name)}.html#${view}`;
  link.textContent = `${label}: ${name}`;
  return link;
}

function follow(view) {
  const settings = new URLSearchParams(view);
  const order = settings.get("order").split("/");
  const at = order.indexOf(bar.dataset.student);
  if (at < 0) {
    return;
  }
  document.getElementById("neighbours").replaceChildren(
    at > 0 ? neighbour("Previous", order[at - 1], view) : "",
    `${at + 1} of ${order.length}`,
    at + 1 < order.length ? neighbour("Next", order[at + 1], view) : ""
  );
  bar.querySelectorAll(".tab").forEach((tab) => (tab.hash = view));
  settings.delete("order");
  document.getElementById("class").hash = settings.toString();
  history.replaceState(view, "");
  addEventListener("hashchange", () => history.replaceState(view, ""));
}

const tableView = readView();
if (tableView) {
  follow(tableView);
}
