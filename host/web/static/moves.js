// A seat's moves, as buttons. The host lists them, and each tap names the prompt that it answers.

import { isRed, nameOf, suitSign } from "./cards.js";
import { byId, element, word } from "./dom.js";
import { send } from "./sending.js";

// New buttons may come up under a finger that was aimed at the old ones. So after any move, they wait.
const HOLD_MS = 450;
const FEW = 4; // buttons, which can be large
let [seat, ticked, rank, holdEnds] = [null, new Set(), null, null];

/** `cue` is the table's. The same names may be asked for again, about another. */
export function showMoves(own, cue) {
  const next = { ...own, cue };
  const isSame = (field) => JSON.stringify(seat?.[field]) === JSON.stringify(next[field]);
  const [hasMoved, sameChoices] = [seat && !isSame("step"), ["choices", "question", "cue"].every(isSame)];
  seat = next;
  if (!sameChoices) {
    [ticked, rank] = [new Set(), null];
    draw();
  }
  if (hasMoved) hold();
}

/** Send a move, or any other request that is about this moment. */
export async function tap(...taps) {
  if (holdEnds) return false;
  hold();
  return send("move", { prompt: seat.prompt, taps });
}

function hold() {
  clearTimeout(holdEnds);
  holdEnds = setTimeout(() => ((holdEnds = null), enable()), HOLD_MS);
  enable();
}

function enable() {
  for (const button of document.querySelectorAll("#moves button, #pass, #pass-a-drink, #rest")) {
    button.disabled = Boolean(holdEnds) || (button.id === "done" && !ticked.size);
  }
}

function draw() {
  const of = (kind) => seat.choices.filter((choice) => choice.kind === kind);
  const plain = (choice) => button(choice.label, () => tap(choice.key), { class: choice.kind });
  const groups = {
    cards: cardButtons(of("card")),
    players: seat.takes_several ? tickBoxes(of("player")) : of("player").map(plain),
    answers: of("main").map(plain),
    others: of("other").map(plain),
  };
  const filled = Object.entries(groups).filter(([, buttons]) => buttons.length);
  byId("moves").replaceChildren(...filled.map(([name, its]) => element("div", { class: `${name} ${its.length > FEW ? "many" : ""}` }, its)));
  enable();
}

function button(label, click, attributes = {}) {
  return element("button", { ...attributes, click }, label);
}

function tickBoxes(players) {
  const box = ({ key, label }) =>
    button(label, ({ currentTarget }) => {
      if (!ticked.delete(key)) ticked.add(key);
      currentTarget.setAttribute("aria-checked", ticked.has(key));
      enable();
    }, { role: "checkbox", "aria-checked": String(ticked.has(key)) });
  const done = async () => (await tap(...ticked)) && (ticked.clear(), draw());
  return players.length ? [...players.map(box), button(word("done"), done, { id: "done", class: "main" })] : [];
}

/** A card with a suit takes two taps: its rank, and then its suit. */
function cardButtons(choices) {
  const choose = (chosen) => () => ((rank = chosen), draw());
  if (rank) {
    const suits = choices.filter(({ card }) => card.rank === rank).map(({ key, card }) =>
      button([rank, suitSign(card.suit)], () => tap(key), { class: isRed(card) && "red", "aria-label": nameOf(card) }));
    return [...suits, button(word("back"), choose(null), { class: "back-out" })];
  }
  const byRank = new Map(choices.map((choice) => [choice.card.rank, choice]));
  return [...byRank].map(([its, { key, card }]) => button(its, card.suit ? choose(its) : () => tap(key)));
}
