// Draw a picture. What was in the last one stays where it is, and a new card turns over.

import { cardElement } from "./cards.js";

const SMALLEST_FULL_FACE = 0.8;
const drawn = new Map(); // the element of each item, by its key

export function draw(board, picture, { bold = false } = {}) {
  const items = picture?.items ?? [];
  board.parentElement.hidden = !picture;
  board.style.setProperty("--width", picture?.width ?? 1);
  board.style.setProperty("--height", picture?.height ?? 1);
  for (const [key, old] of drawn) {
    if (items.some((item) => item.key === key)) continue;
    old.remove();
    drawn.delete(key);
  }
  items.forEach((item, layer) => {
    if (!drawn.has(item.key)) {
      const made = item.make?.() ?? cardElement(item.card, bold || item.size < SMALLEST_FULL_FACE);
      drawn.set(item.key, board.appendChild(made));
    }
    const { x, y, width = 5 * item.size, height = 7 * item.size, turn = 0 } = item;
    Object.assign(drawn.get(item.key).style, {
      left: `${x - width / 2}em`,
      top: `${y - height / 2}em`,
      width: `${width}em`,
      height: `${height}em`,
      transform: `rotate(${turn}deg)`,
      zIndex: layer,
    });
  });
}

/** Make the picture as large as its box allows. Call it once all else is in its place. */
export function fitPicture(board) {
  const [box, size] = [board.parentElement, (side) => board.style.getPropertyValue(`--${side}`)];
  const unit = Math.min(box.clientWidth / size("width"), box.clientHeight / size("height"));
  board.style.fontSize = `${unit}px`;
}
