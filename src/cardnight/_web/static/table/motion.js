/** Cards move from where they were to where they go. The events say which; nothing is guessed. */

/** @typedef {import("../types.js").TableEvent} TableEvent */

const FLIGHT_MS = 260;
const DEALING_MS = 450;
/** Not a place: a card dealt here was only picked at random. */
const LOT = "lot";
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Redraw the stage, and fly the cards that these events moved.
 * @param {HTMLElement} stage
 * @param {TableEvent[]} events
 * @param {() => void} redraw
 */
export function withMotion(stage, events, redraw) {
  if (calm.matches || document.hidden) return redraw();
  const flights = flightsOf(events).map((flight) => ({ ...flight, start: startOf(stage, flight) }));
  redraw();
  const flown = new Set();
  const stagger = Math.min(50, DEALING_MS / flights.length);
  // Latest first, since the last card to arrive in a zone is the last one in it.
  for (const [order, { to, card, start, from }] of [...flights.entries()].reverse()) {
    const element = cardsIn(stage, to, card).findLast((each) => !flown.has(each));
    const origin = start ?? zoneBox(stage, from);
    if (!element || !origin) continue;
    flown.add(element);
    fly(element, origin, from === "deck" ? order * stagger : 0);
  }
  for (const event of events) {
    if (event.type !== "turn") continue;
    const all = cardsIn(stage, event.zone);
    const named = all.filter((each) => event.cards.includes(each.getAttribute("data-card")));
    for (const element of event.cards.length < all.length ? named : all)
      element.animate({ scale: ["0 1", "1 1"] }, FLIGHT_MS);
  }
}

/** A card that passes through a zone in one go flies straight to its last. @param {TableEvent[]} events */
function flightsOf(events) {
  /** @type {{from: string, to: string, card: string}[]} */
  let flights = [];
  for (const event of events) {
    if (event.type === "shuffle") flights = [];
    if (event.type !== "deal" && event.type !== "move") continue;
    event.cards.forEach((face, n) => {
      const card = face ?? "back";
      if (event.type === "deal") {
        const to = String(event.to[n % event.to.length]);
        if (to !== LOT) flights.push({ from: "deck", to, card });
        return;
      }
      const earlier =
        face && flights.find((flight) => flight.card === card && flight.to === event.from);
      if (earlier) earlier.to = event.to;
      else flights.push({ from: event.from, to: event.to, card });
    });
  }
  return flights;
}

/** @param {HTMLElement} stage @param {string} zone @param {string} [card] */
function cardsIn(stage, zone, card) {
  const all = [...stage.querySelectorAll(`[data-zone="${zone}"] .card`)];
  const same = all.filter((element) => element.getAttribute("data-card") === card);
  return card === undefined
    ? all
    : same.length
      ? same
      : all.filter((each) => each.matches(".back"));
}

/** @param {HTMLElement} stage @param {string} zone */
function zoneBox(stage, zone) {
  return stage.querySelector(`[data-zone="${zone}"] .place`)?.getBoundingClientRect();
}

/** @param {HTMLElement} stage @param {{from: string, to: string, card: string}} flight */
function startOf(stage, { from, to, card }) {
  // In a race the card may be at its end already, moved there when it was tapped.
  const there =
    from !== "deck" &&
    card !== "back" &&
    stage.querySelector(`[data-zone="${to}"] [data-card="${card}"]`);
  return (there || cardsIn(stage, from, card).at(-1))?.getBoundingClientRect();
}

/** @param {Element} element @param {DOMRect} start @param {number} delay */
function fly(element, start, delay) {
  for (const running of element.getAnimations()) running.cancel();
  const end = element.getBoundingClientRect();
  const [x, y] = [start.left - end.left, start.top - end.top];
  if (!end.width || Math.hypot(x, y) < 1) return;
  element.animate(
    {
      transform: [`translate(${x}px, ${y}px) scale(${start.width / end.width})`, "none"],
      zIndex: [5, 5],
      transformOrigin: ["0 0", "0 0"],
    },
    { duration: FLIGHT_MS, delay, easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards" },
  );
}
