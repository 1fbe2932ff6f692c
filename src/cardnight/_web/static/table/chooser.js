/** Turns the server's offers into taps, buttons and keys, and holds a choice that is half made. */
import { button, counted, h } from "../dom.js";

/** @typedef {import("../types.js").Item} Item */
/** @typedef {import("../types.js").Offer} Offer */
/** @typedef {import("../types.js").Spot} Spot */
/** @typedef {import("../types.js").View} View */

export class Chooser {
  /** @type {Offer[]} */ offers = [];
  /** @type {string[]} */ picked = [];
  amount = 0;
  #question = "";

  /** @param {(offer: Offer, thenPile?: string) => void} make @param {() => void} redraw */
  constructor(make, redraw) {
    this.make = make;
    this.redraw = redraw;
  }

  /** @param {Offer[]} offers @param {string} question A half-made choice lasts while this is the same. */
  ask(offers, question) {
    this.offers = offers;
    if (question === this.#question && offers.length) return;
    this.#question = offers.length ? question : "";
    this.picked = [];
    this.amount = offers.find((offer) => offer.amounts)?.amounts?.[0] ?? 0;
  }

  /** @type {import("./board.js").Touch} */
  touch = {
    card: (zone, card) => {
      const picks = this.offers.find((offer) => offer.counts && offer.zone === zone);
      if (picks?.counts) return () => this.#toggle(card, Math.max(...(picks.counts ?? [])));
      const offer = this.offers.find((each) => each.card === card);
      if (!offer) return null;
      return offer.zone ? () => this.#toggle(card, 1) : () => this.make(offer);
    },
    pile: (zone) => {
      const offer = this.offers.find(
        (each) => each.zone === zone && !each.counts && each.card === this.picked[0],
      );
      if (offer) return () => this.make(offer);
      const implied = this.offers.find((each) => each.implied);
      return implied ? () => this.make(implied, zone) : null;
    },
    chosen: (card) => (this.offers.some((offer) => offer.to) ? null : this.picked.includes(card)),
  };

  /** What to do next, if a choice is half made. */
  get hint() {
    return this.picked.length && this.offers.some((offer) => offer.card && offer.zone)
      ? "Now tap where it goes."
      : "";
  }

  /** @param {string} card @param {number} most */
  #toggle(card, most) {
    const others = this.picked.filter((each) => each !== card);
    this.picked = others.length < this.picked.length ? others : [...others, card].slice(-most);
    this.redraw();
  }

  controls() {
    const ranged = this.offers.find(
      (offer) => offer.amounts && offer.amounts[0] < offer.amounts[1],
    );
    const buttons = this.offers.filter((offer) => offer.label).map((offer) => this.#button(offer));
    return { stepper: ranged?.amounts && this.#stepper(...ranged.amounts), buttons };
  }

  /** @param {Offer} offer */
  #button(offer) {
    const { move, label = "", counts, amounts, key } = offer;
    const props = { "data-key": move, "aria-keyshortcuts": key === " " ? "Space" : key };
    if (amounts)
      return button(
        `${label} ${this.amount}`,
        () => this.make({ move: `${move} ${this.amount}` }),
        "primary",
        props,
      );
    if (!counts) {
      const hint = key && h("kbd", { "aria-hidden": "true" }, key === " " ? "space" : key);
      return button(
        [label, hint],
        () => this.make(offer),
        offer.minor ? "aside" : "primary",
        props,
      );
    }
    const ready = counts.includes(this.picked.length);
    const text = ready
      ? `${label} ${counted(this.picked.length, "card")}`
      : `Tap ${counts.at(-1) === 1 ? "a card" : "cards"}`;
    const make = () => this.make({ move: [move, ...this.picked].join(" ") });
    return button(text, make, "primary", { ...props, disabled: !ready });
  }

  /** @param {number} least @param {number} most */
  #stepper(least, most) {
    const set = (/** @type {number} */ amount) => {
      this.amount = Math.max(least, Math.min(most, Math.round(amount)));
      this.redraw();
    };
    const oninput = (/** @type {Event} */ event) =>
      set(/** @type {HTMLInputElement} */ (event.target).valueAsNumber);
    return h(
      "div.stepper",
      null,
      button("−", () => set(this.amount - 1), "", { "aria-label": "One chip less" }),
      h("input", {
        type: "range",
        min: least,
        max: most,
        value: this.amount,
        oninput,
        "aria-label": "Amount",
      }),
      button("+", () => set(this.amount + 1), "", { "aria-label": "One chip more" }),
    );
  }

  /** What a key does in a race, if anything. @param {string} key @param {View} view */
  forKey(key, view) {
    const offer = this.offers.find((each) => each.key === key);
    if (offer) return () => this.make(offer);
    const own = view.seat === null ? [] : (view.layout.seats[view.seat]?.items ?? []);
    const spot = spotsOf([...view.layout.centre, ...own]).find((each) => each.keys.includes(key));
    if (!spot) return null;
    if (spot.shape === "pile") return this.touch.pile(spot.zone);
    const card = view.zones[spot.zone]?.cards[spot.keys.indexOf(key)];
    return card ? this.touch.card(spot.zone, card) : null;
  }
}

/** @param {Item[]} items @returns {Spot[]} */
export function spotsOf(items) {
  return items.flatMap((item) =>
    item.type === "group" ? spotsOf(item.items) : item.type === "spot" ? [item] : [],
  );
}
