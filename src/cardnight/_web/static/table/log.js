/** The log in plain words. Lines are only ever added, so a screen reader speaks each once. */
import { byId, h } from "../dom.js";

/** @typedef {import("../types.js").TableEvent} TableEvent */

const MOST_LINES = 500;
const log = byId("log");

/** @param {TableEvent[]} events */
export function linesOf(events) {
  return events.filter((event) => event.type === "say");
}

/** @param {TableEvent[]} events @param {boolean} afresh */
export function addToLog(events, afresh) {
  const following = afresh || log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  if (afresh) log.replaceChildren();
  log.append(
    ...linesOf(events)
      .slice(-MOST_LINES)
      .map((line) => h(line.result ? "p.result" : "p", null, line.text)),
  );
  while (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
  if (following) log.scrollTop = log.scrollHeight;
}

new ResizeObserver(() => {
  log.scrollTop = log.scrollHeight;
}).observe(log);
