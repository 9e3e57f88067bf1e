// A countdown, run on this page between the host's views.

import { byId } from "./dom.js";

const TICK_MS = 100;
let ticking;

/** `now` is the host's clock as it sent the view. */
export function showCountdown(countdown, now) {
  const [clock, arrived] = [byId("clock"), performance.now()];
  clearInterval(ticking);
  clock.hidden = !countdown;
  if (!countdown) return;

  function draw() {
    const since = (performance.now() - arrived) / 1000;
    const running = countdown.ends_at === null ? Infinity : countdown.ends_at - now - since;
    const left = Math.max(Math.min(running, countdown.seconds), 0);
    const whole = Math.max(Math.ceil(left - 0.005), 0);
    const seconds = String(whole % 60).padStart(2, "0");
    clock.firstElementChild.textContent = whole < 60 ? whole : `${Math.floor(whole / 60)}:${seconds}`;
    clock.style.setProperty("--left", left / (countdown.whole ?? countdown.seconds));
    clock.classList.toggle("long", whole >= 60);
  }

  draw();
  if (countdown.ends_at !== null) ticking = setInterval(draw, TICK_MS);
}
