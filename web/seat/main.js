// A phone as one player's seat: joins the table, and then follows the game.

import { stayAwake } from "../shared/awake.js";
import { byId } from "../shared/dom.js";
import { fillInIcons } from "../shared/icons.js";
import { ignoreDoubleTaps } from "../shared/phone/taps.js";
import { followViewport } from "../shared/phone/viewport.js";
import { poll } from "../shared/polling.js";
import { watchPreferences } from "../shared/preferences.js";
import { fillInWords } from "../shared/words.js";
import { JoinForm } from "./join.js";
import { isSeated } from "./line.js";
import { Seat } from "./seat.js";
import { toggleTable } from "./table.js";

const options = byId("options", "dialog");
const seat = new Seat((why) => form.open(why));
const form = new JoinForm(() => seat.refresh().catch(() => seat.lose()));

byId("show-table").addEventListener("click", toggleTable);
byId("show-options").addEventListener("click", () => options.showModal());
byId("close-options").addEventListener("click", () => options.close());
byId("leave").addEventListener("click", () => {
  options.close();
  seat.leave();
});
addEventListener("hashchange", () => location.reload()); // a new scan

fillInIcons();
fillInWords();
followViewport();
ignoreDoubleTaps();
watchPreferences(() => {});
stayAwake(true); // A locked phone could not say that it is its owner's turn.
if (!isSeated()) form.open("");
poll(
  () => seat.refresh(),
  () => seat.lose(),
);
