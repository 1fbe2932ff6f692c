/** In a race a tap shows at once. The guess is laid over the true view until the server answers. */

/** @typedef {import("../types.js").Offer} Offer */
/** @typedef {import("../types.js").TableEvent} TableEvent */
/** @typedef {import("../types.js").View} View */

/**
 * The movement that an offer should cause, or null if there is none left to make.
 * @param {View} view @param {Offer} offer @param {string} [from]
 * @returns {Extract<TableEvent, {type: "move"}> | null}
 */
export function movement(view, { card, zone, to }, from) {
  const source =
    from ??
    zone ??
    Object.keys(view.zones).find((name) => card && view.zones[name]?.cards.includes(card));
  const cards = view.zones[source ?? ""]?.cards.filter((each) => !card || each === card) ?? [];
  return to && source && cards.length ? { type: "move", from: source, to, cards } : null;
}

/** @param {View} view @param {Offer} offer @param {string} from @returns {View} */
export function guessed(view, offer, from) {
  const move = movement(view, offer, from);
  if (!move) return view;
  const cardsOf = (/** @type {string} */ zone) => view.zones[zone]?.cards ?? [];
  const zones = {
    ...view.zones,
    [move.from]: { cards: cardsOf(move.from).filter((card) => !move.cards.includes(card)) },
    [move.to]: { cards: [...cardsOf(move.to), ...move.cards] },
  };
  return { ...view, zones };
}
