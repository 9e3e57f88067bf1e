// A seat page: first the names to choose from, and then the table in small and the seat's own.

import { showCare } from "./care.js";
import { showCountdown } from "./clock.js";
import { byId, element, say, speak, word } from "./dom.js";
import { follow } from "./link.js";
import { showMoves } from "./moves.js";
import { pictureOf } from "./pictures.js";
import { eventsAddress, notice, send } from "./sending.js";
import { draw, fitPicture } from "./stage.js";

const BUZZ_MS = 80;
let [view, isChoosing] = [null, false];

function show(next) {
  const { table, seat, waiting } = next;
  speak(seat?.language ?? table.language);
  if (view?.seat && !seat) notice("shut_out");
  else if (view?.waiting && !waiting && view.seat?.name === seat?.name) notice("no_yes");
  if (seat && table.up === seat.name && view?.table.up !== seat.name) navigator.vibrate?.(BUZZ_MS);
  const isLobbyAsItWas = view && lobbyOf(view) === lobbyOf(next);
  isChoosing &&= view.seat?.name === seat?.name;
  view = next;
  say("title", table.title ?? "Barkeep");
  say("name", seat?.name);
  say("emergency", table.advice);
  byId("waiting").hidden = !waiting;
  byId("lobby").hidden = Boolean(seat) && !isChoosing;
  byId("seat").hidden = !byId("lobby").hidden;
  if (!isLobbyAsItWas) showNames();
  if (seat) showSeat(table, seat);
}

const lobbyOf = ({ table, taken }) => JSON.stringify([table.seats, table.language, taken]);

function showNames() {
  const buttons = view.table.seats.map((name) => {
    const isTaken = view.taken.includes(name);
    return element("button", { class: !isTaken && "main", click: () => takeSeat(name) },
      element("bdi", {}, name), isTaken && element("small", {}, word("on_a_phone")));
  });
  byId("names").replaceChildren(...buttons);
}

function showSeat(table, seat) {
  const [picture, rest] = pictureOf(table);
  draw(byId("board"), picture, { bold: true });
  showCountdown(table.countdown, view.now);
  say("cue", table.cue);
  say("news", table.news);
  say("notes", rest.map((row) => row.label).join(" · "));
  const due = seat.due.map(({ kind, serving }) => element("li", {}, word(`due_${kind}`, { serving })));
  byId("due").replaceChildren(...due);
  byId("owed").hidden = !due.length;
  byId("owed").classList.toggle("past", !seat.is_due_now);
  byId("felt").hidden = Boolean(table.advice) || !(picture || table.news || table.cue || table.countdown);
  say("question", table.over ? word("night_over") : seat.question || table.question);
  byId("question").classList.toggle("yours", seat.choices.length > 0);
  showMoves(seat, table.cue);
  showCare(seat);
  fitPicture(byId("board"));
}

let taking = false;
async function takeSeat(name) {
  if (taking) return; // a second tap would come back with a second token
  taking = true;
  const isTaken = await send("seat", { name });
  taking = false;
  isChoosing &&= name !== view.seat?.name;
  if (isTaken) reconnect();
}

function onSubmit(id, submit) {
  byId(id).addEventListener("submit", (event) => (event.preventDefault(), submit()));
}

onSubmit("adding", () => byId("new-name").value.trim() && takeSeat(byId("new-name").value));
onSubmit("typing", async () => {
  const line = byId("line").value;
  byId("line").value = "";
  if (line.trim() && !(await send("move", { prompt: view.seat.prompt, line }))) byId("line").value ||= line;
});
byId("change-seat").addEventListener("click", () => ((isChoosing = true), show({ ...view })));

addEventListener("resize", () => fitPicture(byId("board")));
speak("en");
const reconnect = follow(eventsAddress, show, (linked) => (byId("unlinked").hidden = linked || view?.table.over));
