// The link to the host: whole views as they change, over a connection that mends itself.

const SILENCE_MS = 11000; // two heartbeats missed
const RETRY_MS = 1000;

/**
 * Calls `show` with each view, and `linked` with whether the host can be heard.
 * Returns a function that connects afresh, at whatever `address` then gives.
 */
export function follow(address, show, linked) {
  let source, timer;

  function connectIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(() => (linked(false), connect()), ms);
  }

  function connect() {
    source?.close();
    source = new EventSource(address());
    source.onmessage = ({ data }) => {
      connectIn(SILENCE_MS);
      const view = JSON.parse(data);
      if (view.table) show(view);
      linked(true);
    };
    source.onerror = () => (source.close(), connectIn(RETRY_MS));
    connectIn(SILENCE_MS);
  }

  // After a screen lock, a connection may look open and be dead.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("online", connect);
  connect();
  return connect;
}
