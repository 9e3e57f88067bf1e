// Playing cards, drawn on a face of 100 by 140. No font is relied on for a suit.

import { element, shape, word } from "./dom.js";

// Each fills a square of 20 round the origin.
const SUITS = {
  H: "M0 9C-3 5-10 1-10-4a5.2 5.2 0 0 1 10-2A5.2 5.2 0 0 1 10-4C10 1 3 5 0 9Z",
  D: "M0-10Q3.4-4.4 8 0Q3.4 4.4 0 10Q-3.4 4.4-8 0Q-3.4-4.4 0-10Z",
  S: "M0-10C3-6 9.5-2.5 9.5 2.2A4.5 4.5 0 0 1 1 4.2Q1.3 8 3.6 10H-3.6Q-1.3 8-1 4.2A4.5 4.5 0 0 1-9.5 2.2C-9.5-2.5-3-6 0-10Z",
  C: "M-3-1.8A4.7 4.7 0 1 1 3-1.8A4.7 4.7 0 1 1 1 4.3Q1.3 8 3.6 10H-3.6Q-1.3 8-1 4.3A4.7 4.7 0 1 1-3-1.8Z",
};
// The heights of the pips, from 0 to 1: those in the two outer columns, then those between.
const PIPS = {
  2: [[], [0, 1]],
  3: [[], [0, 0.5, 1]],
  4: [[0, 1], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [[0, 0.5, 1], [0.25, 0.75]],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  10: [[0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]],
};
const HATS = {
  K: "M38 39L35 23l8 7 7-10 7 10 8-7-3 16Z",
  Q: "M39 38L37 28l7 4 6-9 6 9 7-4-2 10Q50 34 39 38Z",
  J: "M37 40Q35 27 52 27Q58 20 67 21Q65 27 60 30Q65 33 63 40Z",
};
const HAIR = {
  K: "M38 38H62L64 55H36Z",
  Q: "M39 36H61Q64 48 68 60H32Q36 48 39 36Z",
  J: "M38 38H62Q66 50 61 52H39Q34 50 38 38Z",
};
const UPSIDE_DOWN = "rotate(180 50 70)";

export const isRed = (card) => card.suit === "H" || card.suit === "D";

export function nameOf(card) {
  if (!card) return word("face_down");
  return card.suit ? word("card", { rank: card.rank, suit: word(`suit_${card.suit}`) }) : card.rank;
}

export function suitSign(suit) {
  return shape("svg", { viewBox: "-11 -11 22 22", class: "suit" }, pip(suit, 0, 0, 1));
}

/** With null, a card that lies face down. A `bold` one is for a small size: a rank and one pip. */
export function cardElement(card, bold = false) {
  const face = card && shape("svg", { viewBox: "0 0 100 140", class: "face" }, printed(card, bold));
  const classes = `card ${card ? "up" : ""} ${card && isRed(card) ? "red" : ""}`;
  const turning = element("div", { class: "turning" }, element("div", { class: "back" }), face);
  return element("div", { class: classes, role: "img", "aria-label": nameOf(card) }, turning);
}

function printed({ rank, suit }, bold) {
  if (!suit) return [lettered(rank, 50, 96, 74, 80)]; // a real card, of which only the rank was said
  if (bold) return [lettered(rank, 50, 66, 66, 76), pip(suit, 50, 104, 2.4)];
  const corner = () => [lettered(rank, 14, 26, 25, 21), pip(suit, 14, 38, 0.78)];
  const corners = [...corner(), shape("g", { transform: UPSIDE_DOWN }, corner())];
  if (rank === "A") return [...corners, pip(suit, 50, 70, 2.7)];
  return [...corners, ...(rank in PIPS ? pips(rank, suit) : court(rank, suit))];
}

function lettered(rank, x, y, size, widest) {
  const squeezed = rank.length > 1 && { textLength: widest, lengthAdjust: "spacingAndGlyphs" };
  return shape("text", { x, y, "font-size": size, ...squeezed }, rank);
}

function pip(suit, x, y, size, inverted = false) {
  const transform = `translate(${x} ${y}) scale(${size} ${inverted ? -size : size})`;
  return shape("path", { d: SUITS[suit], transform });
}

function pips(rank, suit) {
  const [outer, inner] = PIPS[rank];
  const column = (x, heights) => heights.map((at) => pip(suit, x, 29 + 82 * at, 0.98, at > 0.5));
  return [...column(35, outer), ...column(50, inner), ...column(65, outer)];
}

function court(rank, suit) {
  const part = (kind, d) => shape("path", { class: kind, d });
  const figure = () => [
    part("hair", HAIR[rank]),
    part("robe", "M27 70Q28 57 43 55H57Q72 57 73 70Z"),
    part("gold", "M41 55L50 70L59 55Z"),
    part("skin", "M41 37H59V47Q59 57 50 58Q41 57 41 47Z"),
    rank === "K" && part("hair", "M41 48Q50 53 59 48Q59 61 50 64Q41 61 41 48Z"),
    part("line", "M45.5 44v1M54.5 44v1M47.5 52q2.5 1.5 5 0"),
    part(rank === "J" ? "robe" : "gold", HATS[rank]),
    shape("g", { class: "badge" }, pip(suit, 35.5, 65, 0.34)),
  ];
  const frame = shape("rect", { class: "frame", x: 27, y: 16, width: 46, height: 108, rx: 2 });
  return [frame, ...figure().filter(Boolean), shape("g", { transform: UPSIDE_DOWN }, figure())];
}
