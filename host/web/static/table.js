// The table page. It shows the host's view, and can make no move.

import { showCountdown } from "./clock.js";
import { byId, element, fit, say, speak, word } from "./dom.js";
import { follow } from "./link.js";
import { FAN, pictureOf } from "./pictures.js";
import { draw, fitPicture } from "./stage.js";

const MOST_OFFERED = 7; // any more would be a list of every card, or every player
const MOST_IN_A_ROOMY_ROW = 5;
let [table, isLinked] = [null, false];

function show(view) {
  table = view.table;
  history.replaceState(null, "", `../${view.key}/`); // each night has its own
  speak(table.language);
  const [picture, rest] = pictureOf(table);
  const [progress] = rest.filter((row) => row.kind === "progress");
  document.body.dataset.game = table.game ?? "";
  draw(byId("board"), table.game ? picture : FAN);
  showCountdown(table.countdown, view.now);
  say("title", table.title ?? "Barkeep");
  say("heard", table.heard && `${table.words.heard}: ${table.heard}`);
  say("score-label", table.score && word("score", { label: table.score_label }));
  say("progress", progress?.label);
  byId("progress").style.setProperty("--done", progress?.facts.number / progress?.facts.all);
  say("card-rule", !table.cue && table.card_rule);
  say("cue", table.cue);
  say("news", table.news);
  byId("telling").hidden = !(progress || table.card_rule || table.cue || table.news);
  byId("felt").classList.toggle("cued", Boolean(table.cue));
  byId("felt").classList.toggle("counting", Boolean(table.countdown));
  showSeats();
  showAside(rest.filter((row) => row !== progress), view.joining);
  showQuestion();
  showEmergency();
  fitAll();
}

/** Clockwise: along the far side of the table, and back along the near side. */
function showSeats() {
  const seats = table.seats.map((name) => {
    const [isUp, rests, points] = [name === table.up, table.resting.includes(name), table.score?.[name]];
    return element("li", { class: rests && "resting", "aria-current": isUp && "true" },
      element("bdi", {}, name),
      rests ? element("small", {}, word("sitting_out")) : points != null && element("b", {}, points));
  });
  const half = Math.ceil(seats.length / 2);
  byId("far-seats").replaceChildren(...seats.slice(0, half));
  byId("near-seats").replaceChildren(...seats.slice(half));
  document.body.style.setProperty("--seats", Math.max(half, 4));
  document.body.classList.toggle("crowded", half > MOST_IN_A_ROOMY_ROW);
}

function showAside(rows, joining) {
  const isRule = (row) => row.kind === "made_rule" || row.kind === "card_rule";
  const [rules, notes] = [rows.filter(isRule), rows.filter((row) => !isRule(row))];
  const listed = (row) => element("li", {}, row.facts.rule ?? row.label);
  byId("notes").replaceChildren(...notes.map(listed));
  byId("rules").replaceChildren(...rules.map(listed));
  byId("rules-title").hidden = !rules.length;
  byId("remembered").hidden = !rows.length;
  document.querySelector("aside").classList.toggle("narrow", Boolean(table.game) && !rows.length);
  byId("joining").hidden = !joining;
  document.querySelector("aside").hidden = !rows.length && !joining;
  if (!joining) return;
  const [code, picture] = [byId("code"), `code.svg?for=${encodeURIComponent(joining.url)}`];
  code.hidden = !joining.url;
  if (joining.url && code.getAttribute("src") !== picture) code.src = picture;
  code.alt = joining.url ?? "";
  say("scan", word(joining.url ? "scan" : "no_network"));
  say("wifi", joining.url && word("same_wifi"));
  const addresses = joining.others.join(", ");
  say("addresses", addresses && !table.game && word("other_addresses", { addresses }));
}

function showQuestion() {
  const offered = table.over || table.offered.length > MOST_OFFERED ? [] : table.offered;
  say("question", table.over ? word("night_over") : table.question);
  byId("offered").replaceChildren(...offered.map((phrase) => element("li", {}, phrase)));
}

function showEmergency() {
  byId("emergency").hidden = !table.advice;
  say("emergency-title", table.words.emergency);
  say("advice", table.advice);
  say("emergency-question", table.question);
}

function showStatus() {
  const listening = table?.strict ? "listening_for_name" : "listening";
  const status = !isLinked ? "reconnecting" : table.listening ? listening : "not_listening";
  say("status", !table?.over && word(status));
  byId("status").dataset.status = status;
}

function fitAll() {
  for (const box of document.querySelectorAll("footer, #remembered, #telling, #emergency")) fit(box);
  fitPicture(byId("board"));
}

addEventListener("resize", fitAll);
follow(() => "events", show, (linked) => ((isLinked = linked), showStatus()));
