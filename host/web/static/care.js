// A player's own care. To set it takes one tap, and to take it back takes two.

import { byId, element, say, word } from "./dom.js";
import { tap } from "./moves.js";
import { notice, send } from "./sending.js";

let [seat, shown, lifting] = [null, "", null];

export function showCare(next) {
  seat = next;
  say("tally", word("tally", { count: seat.drinks.toLocaleString(seat.language) }));
  say("rest", word(seat.resting ? "back_in" : "sit_out"));
  const { language, no_alcohol, clothes_on, under_age, limit } = seat;
  const settings = JSON.stringify([language, no_alcohol, clothes_on, under_age, limit]);
  if (settings === shown) return; // or a list that is open would close at each move
  [shown, lifting] = [settings, null];
  drawSwitches();
  drawLimits();
}

async function set(key) {
  if (await send("move", { taps: [key] })) notice("answer_kept");
  else drawLimits();
}

function drawSwitches() {
  const kinds = ["no_alcohol", "clothes_on", ...(seat.under_age ? ["under_age"] : [])];
  const askAbout = (kind) => () => ((lifting = kind), drawSwitches());
  const drawn = kinds.flatMap((kind) => [
    element("button",
      { role: "switch", "aria-checked": String(seat[kind]), click: seat[kind] ? askAbout(kind) : () => set(kind) },
      word(kind), element("b", { "aria-hidden": "true" }, word(seat[kind] ? "switch_on" : "switch_off"))),
    kind === lifting && element("div", { class: "pair", role: "group", "aria-label": word("really_lift") },
      element("button", { click: () => set(`lift ${kind}`) }, word("yes_lift")),
      element("button", { class: "main", click: askAbout(null) }, word("keep"))),
  ]);
  byId("switches").replaceChildren(...drawn.filter(Boolean));
}

function drawLimits() {
  const named = (count) => word(["water_only", "drinks_1"][count] ?? "drinks", { count });
  const counts = Array.from({ length: Math.max(seat.highest_limit, seat.limit) + 1 }, (_, n) => n);
  byId("limit").replaceChildren(
    element("option", { value: "lift limit" }, word("no_limit")),
    ...counts.map((count) => element("option", { value: `limit ${count}` }, named(count))),
  );
  byId("limit").value = seat.limit === null ? "lift limit" : `limit ${seat.limit}`;
}

byId("limit").addEventListener("change", ({ target }) => set(target.value));
byId("rest").addEventListener("click", () => tap(seat.resting ? "back_in" : "sit_out"));
for (const id of ["pass", "pass-a-drink"]) byId(id).addEventListener("click", () => tap("pass"));
