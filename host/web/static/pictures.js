// Where each game's cards lie. A picture is measured in units of which a card is 5 by 7.
// It shows what the view holds, and works nothing out.

import { element, shape } from "./dom.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

// A picture's items are placed by their centres. One keeps its element for as long as its key lasts.
const card = (slot, it, x, y, size = 1, turn = 0) => ({
  key: `${slot} ${it?.rank}${it?.suit} ${size}`, card: it ?? null, x, y, size, turn,
});
const thing = (key, make, x, y, width, height) => ({ key, make, x, y, width, height });

function label(text, x, y, width, kind = "") {
  const make = () => element("div", { class: `label ${kind}` }, element("span", {}, text));
  return thing(`label ${kind} ${text} ${x} ${y}`, make, x, y, width, 2);
}

function deck(x, y, size = 1) {
  return [2, 1, 0].map((depth) => card(`deck ${depth}`, null, x + depth / 7, y + depth / 7, size));
}

/** The places of so many things in a row, round a middle. */
const spread = (count, middle, step) =>
  Array.from({ length: count }, (_, at) => middle + (at - (count - 1) / 2) * step);

function row(slot, cards, x, y, size) {
  const places = spread(cards.length, x, 5.5 * size);
  return cards.map((it, at) => card(`${slot} ${at}`, it, places[at], y, size));
}

function rankStrip(gone, x, y, width) {
  const out = gone?.facts.ranks ?? [];
  const ranks = RANKS.map((it) => element(out.includes(it) ? "s" : "span", {}, it));
  const make = () => element("div", { class: "ranks", "aria-label": gone?.label }, ranks);
  return thing(`ranks ${out}`, make, x, y, width, 2);
}

function cup(kings, x, y) {
  const level = 54 - (46 * kings.facts.kings) / kings.facts.all;
  const bowl = "M8 4H52Q54 44 34 54V68Q44 70 46 76H14Q16 70 26 68V54Q6 44 8 4Z";
  const make = () =>
    shape("svg", { viewBox: "0 0 60 80", class: "cup" },
      shape("clipPath", { id: "bowl" }, shape("path", { d: bowl })),
      shape("rect", { y: level, width: 60, height: 54 - level, "clip-path": "url(#bowl)" }),
      shape("path", { d: bowl }));
  return thing(`cup ${level}`, make, x, y, 4.5, 6);
}

// Each is given the view, and `take`, which hands it the rows of one kind to draw.
const PICTURES = {
  "higher-or-lower"({ cards }, take) {
    const [[base], [left], [gone]] = ["base", "cards_left", "ranks_gone"].map(take);
    const [newest, older] = cards;
    return [22, 17, [
      ...deck(3.5, 5.8, 0.9),
      left && label(left.label, 3.5, 10.6, 7, "small"),
      older && card("pile", newest, 9.3, 6.4, 0.9, -7),
      card("pile", older ?? newest, 15.6, 6.2, 1.7),
      base && label(base.label, 15.6, 13.4, 13),
      rankStrip(gone, 11, 16, 22),
    ]];
  },

  stacks({ cards }, take) {
    const clues = ["higher_than", "lower_than", "guessed"].flatMap(take);
    const [[left], [gone]] = ["cards_left", "ranks_gone"].map(take);
    const places = spread(clues.length, 11, 22 / Math.max(clues.length, 1));
    return [22, 17, [
      ...deck(cards.length ? 6 : 11, 5.4, 1.45),
      label("?", cards.length ? 6 : 11, 5.4, 5, "secret"),
      cards[0] && card("last", cards[0], 16, 5.4, 1.45, 4),
      left && label(left.label, cards.length ? 6 : 11, 11.7, 10, "small"),
      ...clues.map((it, at) => label(it.label, places[at], 13.6, 21 / clues.length, "clue")),
      rankStrip(gone, 11, 16, 22),
    ]];
  },

  "same-color"({ cards }, take) {
    const [left] = take("pairs_left");
    return [21, 15.5, [
      card("first", cards[0], 5.6, 6.5, 1.7, -4),
      card("second", cards[1], 15.4, 6.5, 1.7, 4),
      left && label(left.label, 10.5, 14.4, 20),
    ]];
  },

  spit(_, take) {
    const [[one, other], [middle]] = ["row", "middle"].map(take);
    if (!middle) return [18, 12, [...deck(4.5, 6, 1.4), card("other", null, 13.5, 6, 1.4, 5)]];
    return [22, 22, [
      label(one.label, 11, 1, 22),
      ...row("one", one.cards, 11, 4.7, 0.72),
      ...row("middle", middle.cards, 11, 11, 0.79),
      ...row("other", other.cards, 11, 17.3, 0.72),
      label(other.label, 11, 21, 22),
    ]];
  },

  "kings-cup"({ cards }, take) {
    const [[kings], [left]] = ["kings", "cards_left"].map(take);
    const ring = Array.from({ length: left?.facts.cards ?? 0 }, (_, at) => {
      const turn = (at * 360) / 52, angle = (turn * Math.PI) / 180;
      return card(`ring ${at}`, null, 7 + 5.5 * Math.sin(angle), 7 - 5.5 * Math.cos(angle), 0.36, turn);
    });
    return [24, 16.5, [
      ...ring,
      kings && cup(kings, 7, 7),
      kings && label(kings.label, 7, 15.4, 13),
      card("drawn", cards[0], 19.4, 7, 1.75),
      left && label(left.label, 19.4, 15.4, 9, "small"),
    ]];
  },

  "ride-the-bus"({ cards }, take) {
    const [[bus], pyramid, hands] = ["bus", "pyramid_row", "hand"].map(take);
    if (bus) {
      const body = thing("bus", () => element("div", { class: "bus" }), 13, 6, 26, 11);
      return [26, 16.5, [body, ...row("bus", bus.cards, 13, 5.4, 1.05), label(bus.label, 13, 15.4, 26)]];
    }
    const rows = Math.min(hands.length, 3), start = pyramid.length ? 20 : 11.5;
    const heights = spread(rows, 10.2, 6.8);
    const held = hands.flatMap((hand, at) => {
      const [x, y] = [start + 14 * Math.floor(at / rows), heights[at % rows]];
      const dealt = hand.cards.map((it, n) => card(`hand ${at}`, it, x + 1.5 + 3.2 * n, y + 1, 0.6));
      return [label(hand.label, x + 6.3, y - 2.2, 12.6, "holder"), ...dealt];
    });
    const steps = pyramid.flatMap((it, at) => [
      ...row(`pyramid ${at}`, it.cards, 9.6, 2.6 + 5 * at, 0.66),
      label(`×${it.facts.sips}`, 1, 2.6 + 5 * at, 2.6),
    ]);
    const turned = !pyramid.length && card("turned", cards[0], 4.6, 10, 1.7);
    return [start + 14 * Math.ceil(hands.length / rows) - 1, 20.4, [turned, ...steps, ...held]];
  },
};

/** For a game that has no picture of its own. */
function cardsAlone({ cards }) {
  const width = 9.5 * cards.length;
  return cards.length ? [width, 13, row("cards", cards, width / 2, 6.5, 1.7)] : null;
}

/** The picture for a view, or null, and the rows of its board that the picture leaves out. */
export function pictureOf(table) {
  const taken = new Set();
  const take = (kind) => (taken.add(kind), table.board.filter((it) => it.kind === kind));
  const [width, height, items] = (PICTURES[table.game] ?? cardsAlone)(table, take) ?? [];
  const picture = items ? { width, height, items: items.filter(Boolean) } : null;
  return [picture, table.board.filter((it) => !taken.has(it.kind))];
}

/** For a table at which no game has begun. */
export const FAN = {
  width: 20,
  height: 14,
  items: [["A", "S"], ["K", "H"], ["Q", "C"], ["J", "D"]].map(([rank, suit], at) =>
    card("fan", { rank, suit }, 5.8 + 2.8 * at, 6.6 + (at - 1.5) ** 2 / 3, 1.4, 11 * (at - 1.5))),
};
