// Offers each chosen pack as a PDF on either paper, or says why it cannot.

import { all, byId, fill, make, targetOf } from "../shared/dom.js";
import { say, spoken } from "../shared/words.js";

const dialog = byId("print", "dialog");

/** @param {{ path: string, name: string }} pack the build names each PDF after its path on the flash */
function drawLinks({ path, name: pack }) {
  const papers = { a4: say("{pack} on A4", { pack }), letter: say("{pack} on Letter", { pack }) };
  return Object.entries(papers).map(([paper, words]) => {
    const file = `print/${spoken.language}/${path.replace(/\.deck$/, "")}-${paper}.pdf`;
    const href = file.split("/").map(encodeURIComponent).join("/");
    return Object.assign(make("a.choice.main", words), { href, target: "_blank" });
  });
}

async function check() {
  if (!dialog.open) return;
  const first = all("a", byId("papers"))[0].getAttribute("href") ?? "";
  const answer = await fetch(first, { method: "HEAD", cache: "no-store" }).catch(() => null);
  const offline = say(
    "The PDF is too large to keep offline, and the site cannot be reached. Connect, and try again.",
  );
  const missing = say("This site has no PDF of that pack. Choose another pack in Settings.");
  const problem = !answer ? offline : answer.status === 404 ? missing : "";
  byId("print-problem").textContent = problem;
  byId("papers").hidden = Boolean(problem);
}

for (const change of ["online", "offline"]) addEventListener(change, check);
// The PDF opens in a tab of its own, and the game should be waiting on the way back.
byId("papers").addEventListener("click", (event) => targetOf(event).matches("a") && dialog.close());

/** @param {{ path: string, name: string }[]} packs */
export function offerPrint(packs) {
  fill(byId("papers"), ...packs.flatMap(drawLinks));
  dialog.showModal();
  check();
}
