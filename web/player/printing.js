// Offers each chosen pack as a PDF on either paper, or says why it cannot.

import { byId, make } from "./dom.js";
import { BUILT_FOR, NAMES, PDFS } from "./language-list.js";
import { ENGLISH, say, spoken } from "./words.js";

const PAPERS = { a4: "printOnA4", letter: "printOnLetter" };

/** `path` is the pack's on the flash. The build names each PDF after it. */
function drawLinks({ path, name }) {
  return Object.entries(PAPERS).map(([paper, words]) => {
    const file = `${path.replace(/\.deck$/, "")}-${paper}.pdf`;
    const usual = BUILT_FOR ?? ENGLISH;
    const translated = `print/${spoken.language}/${file}`;
    const href = PDFS.includes(translated) ? translated : `print/${file}`;
    const remark = href === translated || usual === spoken.language ? "" : ` (${NAMES[usual]})`;
    const link = make("a.choice.main", say(words, { pack: name }) + remark);
    return Object.assign(link, { href: href.split("/").map(encodeURIComponent).join("/"), target: "_blank" });
  });
}

async function check() {
  if (!byId("print").open) return;
  const answer = await fetch(byId("papers").firstChild.href, { method: "HEAD", cache: "no-store" }).catch(() => null);
  const problem = !answer ? "printOffline" : answer.status === 404 && "printMissing";
  byId("print-problem").textContent = problem ? say(problem) : "";
  byId("papers").hidden = Boolean(problem);
}

for (const change of ["online", "offline"]) addEventListener(change, check);
// The PDF opens in a tab of its own, and the game should be waiting on the way back.
byId("papers").addEventListener("click", ({ target }) => target.href && byId("print").close());

export function offerPrint(packs) {
  byId("papers").replaceChildren(...packs.flatMap(drawLinks));
  byId("print").showModal();
  check();
}
