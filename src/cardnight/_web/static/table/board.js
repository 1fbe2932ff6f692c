/** Draws any table from its layout. Nothing here knows one game from another. */
import { classes, counted, h } from "../dom.js";
import { cardElement, cardName, sorted } from "./cards.js";
import { meterElement } from "./meters.js";

/** @typedef {import("../types.js").Card} Card */
/** @typedef {import("../types.js").Item} Item */
/** @typedef {import("../types.js").Spot} Spot */
/** @typedef {import("../types.js").View} View */
/**
 * @typedef {object} Touch What can be tapped.
 * @property {(zone: string, card: string) => (() => void) | null} card
 * @property {(zone: string) => (() => void) | null} pile
 * @property {(card: string) => boolean | null} chosen Null where a tap acts at once.
 */

/** @type {Touch} */
const NO_TOUCH = { card: () => null, pile: () => null, chosen: () => null };
const WRAPS_AFTER = 13;
const MOST_IN_A_ROW = 7;

/**
 * @param {View} view
 * @param {{touch?: Touch, since?: number, notes?: (seat: number) => import("../dom.js").Leaf[]}} [extras]
 */
export function board(view, { touch = NO_TOUCH, since = 0, notes = () => [] } = {}) {
  const { seating, seats, centre } = view.layout;
  const drawn = new Set(); // partners share piles, which are drawn once

  /** @param {Item} item @param {boolean} inReach @returns {HTMLElement | false} */
  function itemElement(item, inReach) {
    if (item.type === "spot") {
      if (drawn.has(item.zone)) return false;
      drawn.add(item.zone);
      return spotElement(item, view, inReach ? touch : NO_TOUCH, inReach && view.seat !== null);
    }
    if (item.type !== "group") return meterElement(item, view.names, since);
    const parts = item.items.map((part) => itemElement(part, inReach)).filter(Boolean);
    const across = parts.length > MOST_IN_A_ROW ? Math.ceil(parts.length / 2) : parts.length;
    const piles = item.items.every(
      (part) => part.type === "spot" && part.places === 1 && (part.shape === "pile" || part.keys),
    );
    return (
      parts.length > 0 &&
      h(
        `div.group.${item.shape}`,
        {
          role: "group",
          "aria-label": item.label || null,
          class: piles && item.shape === "row" && "slots",
          style: `--across: ${across}`,
        },
        item.label && h("span.label", { "aria-hidden": "true" }, item.label),
        parts,
      )
    );
  }

  /** @param {number} seat @param {boolean} near */
  function seatElement(seat, near) {
    const { items, idle } = /** @type {(typeof seats)[0]} */ (seats[seat]);
    const firstBig = items.findIndex((item) => ["spot", "group", "track"].includes(item.type));
    const parts = items.map((item) => itemElement(item, seat === view.seat));
    const split = firstBig < 0 ? parts.length : firstBig;
    const [mine, active] = [seat === view.seat, view.to_act.includes(seat)];
    const flags = {
      near,
      mine,
      active,
      idle,
      winner: view.result?.winners.includes(seat),
      brief: firstBig < 0,
    };
    return h(
      "section.seat",
      { "data-key": seat, class: classes(flags), "aria-label": view.names[seat] },
      h(
        "header",
        null,
        h("span.name", null, h("bdi", null, view.names[seat]), mine && h("small", null, " (you)")),
        active && h("span.unseen", null, "to play"),
        notes(seat),
        parts.slice(0, split),
      ),
      firstBig >= 0 && h("div.items", null, parts.slice(split)),
    );
  }

  const middle = () =>
    centre.length > 0 &&
    h(
      "div.centre",
      null,
      centre.map((item) => itemElement(item, true)),
    );
  const size = seats.length > 7 ? "crowded" : seats.length > 4 ? "busy" : "roomy";
  const props = { class: size, "data-key": seating };
  if (seating === "lanes") {
    const holds = (/** @type {number} */ seat) =>
      seat === view.seat &&
      !!seats[seat]?.items.some((item) => item.type === "group" && item.shape === "hand");
    const order = [...seats.keys()].sort((one, other) => Number(holds(one)) - Number(holds(other)));
    return h(
      "div.board.lanes",
      props,
      middle(),
      h(
        "div.seats",
        null,
        order.map((seat) => seatElement(seat, holds(seat))),
      ),
    );
  }
  const first = view.seat ?? 0;
  const [bottom, ...rest] = [...seats.keys()].map((n) =>
    seatElement((first + n) % seats.length, n === 0),
  );
  const side = seating === "ring" ? Math.floor(rest.length / 3) : 0;
  return h(
    `div.board.${seating}`,
    { ...props, style: `--others: ${rest.length}` },
    h(
      "div.others",
      null,
      h("div.left", null, rest.slice(0, side)),
      h("div.top", null, rest.slice(side, rest.length - side)),
      h("div.right", null, rest.slice(rest.length - side)),
    ),
    middle(),
    bottom,
  );
}

/** @param {Spot} spot @param {View} view @param {Touch} touch @param {boolean} showKeys */
function spotElement(spot, view, touch, showKeys) {
  const { cards, wild = [], caption } = view.zones[spot.zone] ?? { cards: [] };
  const face = (/** @type {Card} */ card) =>
    cardElement(card, card !== null && wild.includes(card));
  const keys = showKeys && spot.keys !== spot.label ? spot.keys : "";
  const places =
    spot.shape === "pile" ? [pile(spot, cards, face, touch)] : row(spot, cards, face, touch, keys);
  const flags = { minor: spot.minor, long: places.length > WRAPS_AFTER };
  return h(
    `div.spot.${spot.shape}`,
    {
      "data-key": spot.zone,
      "data-zone": spot.zone,
      class: classes(flags),
      style: `--count: ${places.length}`,
    },
    h("div.cards", null, places),
    spot.label && h("span.label", { "aria-hidden": spot.shape === "pile" && "true" }, spot.label),
    spot.shape !== "pile" &&
      cards.includes(null) &&
      h("span.unseen", null, `${counted(cards.filter((card) => !card).length, "card")} face down`),
    caption && h("span.caption", null, caption),
  );
}

/** @param {Spot} spot @param {Card[]} cards @param {(card: Card) => HTMLElement} face @param {Touch} touch */
function pile(spot, cards, face, touch) {
  const top = cards.at(-1);
  const holds =
    top === undefined
      ? "empty"
      : `${counted(cards.length, "card")}${top ? `, ${cardName(top)} on top` : ""}`;
  const name = `${/^\d*$/.test(spot.label) ? `Pile ${spot.label}`.trim() : spot.label}: ${holds}`;
  const onclick = touch.pile(spot.zone);
  // The card beneath is drawn too, so that it shows while the top one is still on its way.
  const [under, over] = cards.length > 1 ? cards.slice(-2).map(face) : [null, ...cards.map(face)];
  under?.setAttribute("aria-hidden", "true");
  return h(
    onclick ? "button.place" : "span.place",
    { onclick, role: !onclick && "group", "aria-label": name, class: cards.length > 1 && "deep" },
    under,
    over,
    cards.length > 1 &&
      !spot.keys &&
      !(spot.minor && !spot.label) &&
      h("span.depth", { "aria-hidden": "true" }, cards.length),
  );
}

/**
 * @param {Spot} spot @param {Card[]} cards @param {(card: Card) => HTMLElement} face
 * @param {Touch} touch @param {string} keys
 */
function row(spot, cards, face, touch, keys) {
  const shown = spot.shape === "fan" ? sorted(cards) : cards;
  return Array.from({ length: Math.max(shown.length, spot.places) }, (_, index) => {
    const card = shown[index];
    const onclick = card ? touch.card(spot.zone, card) : null;
    const chosen = card && onclick ? touch.chosen(card) : null;
    const element = card === undefined ? null : face(card);
    const name = onclick && card ? cardName(card) : null;
    if (name) for (const attribute of ["role", "aria-label"]) element?.removeAttribute(attribute);
    return h(
      onclick ? "button.place" : "span.place",
      {
        "data-key": card ?? index,
        onclick,
        "aria-label": name,
        title: name && element?.title,
        "aria-pressed": chosen === null ? null : String(chosen),
        "aria-keyshortcuts": onclick && keys[index],
      },
      element,
      keys[index] && card && h("kbd", { "aria-hidden": "true" }, keys[index]),
    );
  });
}
