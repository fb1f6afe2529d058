// What the table shows with no game on it: the standings, and the code by which phones join.

import { make } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { qrCode } from "../shared/qr.js";
import { say } from "../shared/words.js";

/** The table's code. It comes only in the address, since a reply that had it would give it away. */
const CODE = new URLSearchParams(location.hash.slice(1)).get("code");
/** The static site has no server, and a seat's frame is already seated. */
export const HAS_SEATS = !frameElement && (!location.hash || Boolean(CODE));

/**
 * @param {string} title
 * @param {string} more
 */
export const messagePiece = (title, more) =>
  make("div.message", icon("lens"), make("h2", title), make("p", more));

/** @param {string[]} joined */
export function joinPiece(joined = []) {
  if (!HAS_SEATS) return null;
  const address = new URL("seat", location.href).href;
  const link = CODE ? `${address}#${CODE}` : address;
  const how = say("Scan this, or open {address}", { address: address.replace("http://", "") });
  return make(
    "section.join",
    make("h2", say("Play on your phone")),
    Object.assign(make("a", qrCode(link), make("p", how)), { href: link }),
    CODE ? make("b", say("Table code: {number}", { number: CODE })) : codeForm(),
    joined.length && make("ul", ...joined.map((name) => make("li", icon("phone"), name))),
  );
}

/** With the code typed here once, a scan is enough for everyone else. */
function codeForm() {
  const field = make("input");
  field.setAttribute("autocapitalize", "none");
  const form = make("form", make("label", say("Type the code that the handheld shows"), field));
  form.onclick = (event) => event.stopPropagation();
  form.onsubmit = (event) => {
    event.preventDefault();
    location.hash = `code=${encodeURIComponent(field.value.trim())}`;
  };
  return form;
}

/** @param {Standing[]} standings the best first */
export function standingsPiece(standings) {
  const most = Math.max(1, standings[0].wins);
  const rows = standings.map(({ name, wins, words }) => {
    const place = 1 + standings.filter((other) => other.wins > wins).length;
    const leads = place === 1 && wins > 0;
    const bar = make("i");
    bar.style.width = `${(100 * wins) / most}%`;
    const rank = make("span.rank", leads ? icon("trophy") : String(place));
    return make(leads ? "li.leads" : "li", bar, rank, make("b", name), make("span", words));
  });
  return make("section.standings", make("h2", say("Standings")), make("ol", ...rows));
}
