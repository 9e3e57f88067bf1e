// Making elements, and fitting their text. Text is only ever set as text, and never parsed.

import words from "./words.js";

const SVG = "http://www.w3.org/2000/svg";
const FITTING_STEPS = 7;

export const byId = (id) => document.getElementById(id);

/** An attribute that is false or null is left out, and one that is a function is a listener. */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function shape(tag, attributes = {}, ...children) {
  return filled(document.createElementNS(SVG, tag), attributes, children);
}

function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== false && value != null) made.setAttribute(name, value);
  }
  made.append(...children.flat().filter((child) => child || child === 0));
  return made;
}

/** An element with nothing to say is hidden. */
export function say(id, text) {
  const target = byId(id);
  if (target.textContent !== (text || "")) target.textContent = text || "";
  target.hidden = !text;
}

/** One of the page's own phrases, in the page's language. */
export function word(key, facts = {}) {
  return words[document.documentElement.lang][key].replace(/\{(\w+)\}/g, (_, slot) => facts[slot]);
}

export function speak(language) {
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-word]")) {
    each.textContent = word(each.dataset.word);
  }
}

/** Set --fit on a box to the largest share, up to 1, at which all that is in it can be seen. */
export function fit(box) {
  const fitsAt = (share) => {
    box.style.setProperty("--fit", share);
    return box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1;
  };
  let [low, high] = [0.15, 1];
  if (fitsAt(high)) return;
  for (let step = 0; step < FITTING_STEPS; step++) {
    const middle = (low + high) / 2;
    [low, high] = fitsAt(middle) ? [middle, high] : [low, middle];
  }
  fitsAt(low);
}
