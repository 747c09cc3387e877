// Colours comments, literals and keywords. It is done here so that a regrade does not pay for it.
"use strict";

const KEYWORDS =
  "auto bool break case catch char class const continue default delete do double else enum " +
  "extern float for goto if inline int long namespace new private protected public return " +
  "short signed sizeof static struct switch template this throw try typedef union unsigned " +
  "using virtual void while volatile constexpr explicit false friend noexcept nullptr operator " +
  "override true typename";

// Each group has the element of the same index in TAGS.
const TOKEN = new RegExp(
  [
    /(\/\/.*|\/\*[^]*?(?:\*\/|$))/.source,
    /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n]){1,4}')/.source,
    `(#[a-z]+|\\b(?:${KEYWORDS.replace(/ /g, "|")})\\b)`,
  ].join("|"),
  "g"
);
const TAGS = ["i", "u", "b"];

// Returns whether a block comment is still open after the line.
function colourLine(line, inComment) {
  const lead = inComment ? "/* " : "";
  const text = lead + line.textContent;
  const nodes = [];
  let done = lead.length;
  let open = false;
  for (const match of text.matchAll(TOKEN)) {
    const start = Math.max(match.index, done);
    const element = document.createElement(TAGS[match.slice(1).findIndex(Boolean)]);
    nodes.push(text.slice(done, start), element);
    done = match.index + match[0].length;
    element.textContent = text.slice(start, done);
    open = match[0].startsWith("/*") && !match[0].endsWith("*/");
  }
  line.replaceChildren(...nodes, text.slice(done));
  return open;
}

for (const listing of document.querySelectorAll("pre.code")) {
  let inComment = false;
  for (const line of listing.querySelectorAll("[data-line]")) {
    inComment = colourLine(line, inComment);
  }
}
