// What a phone sends to the host, and the token by which it is known.

import { byId, say, word } from "./dom.js";

const NOTICE_MS = 6000;
const PATIENCE_MS = 8000;
let [token, noticeEnds] = [""];

try {
  token = localStorage.getItem("token") ?? "";
} catch {
  // With storage blocked, the seat lasts until the page is closed.
}

export const eventsAddress = () => `events?token=${encodeURIComponent(token)}`;

export function notice(key) {
  say("notice", key && word(key));
  clearTimeout(noticeEnds);
  noticeEnds = setTimeout(() => say("notice", ""), NOTICE_MS);
}

/** True if the host took it. Otherwise the player is told why not. It is never sent twice. */
export async function send(path, fields) {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), PATIENCE_MS);
  try {
    const body = JSON.stringify({ ...fields, token });
    const response = await fetch(path, { method: "POST", body, signal: waiting.signal });
    const reply = await response.json();
    if (reply.token) keep(reply.token);
    notice(reply.refusal ? `refused_${reply.refusal}` : reply.answer && `answer_${reply.answer}`);
    if (reply.answer) byId("care").open = true;
    return !reply.refusal;
  } catch {
    notice("not_sent");
    return false;
  }
}

function keep(given) {
  token = given;
  try {
    localStorage.setItem("token", token);
  } catch {
    // As above.
  }
}
