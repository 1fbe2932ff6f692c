/** Who is up and who is down, how to settle, and the games so far. */
import { button, counted, form, h, signed } from "../dom.js";
import { act, app } from "./app.js";
import { field, instant } from "./fields.js";

/** @typedef {import("../types.js").RoomMessage} RoomMessage */

/** @param {RoomMessage} room */
export function ledgerPanel({ ledger, code }) {
  const row = (/** @type {RoomMessage["ledger"][0]} */ { name, chips, wins, games }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h("bdi", null, name)),
      h("td", { class: chips > 0 ? "up" : chips < 0 && "down" }, signed(chips)),
      h("td", null, wins),
      h("td", null, games),
    );
  const head = h(
    "tr",
    null,
    ["Player", "Chips", "Wins", "Games"].map((title) => h("th", { scope: "col" }, title)),
  );
  return h(
    "section.panel",
    { "data-key": "ledger" },
    h("h2", null, "Ledger"),
    ledger.length
      ? [
          h("table.ledger", null, h("thead", null, head), h("tbody", null, ledger.map(row))),
          h("p.muted", null, "Chips come from poker, and wins from the other games."),
          !app.television &&
            h("a.button", { href: `/t/${code}/ledger.csv`, download: true }, "Download CSV"),
        ]
      : h("p.muted", null, "It fills in as games finish."),
  );
}

/** @param {RoomMessage} room */
export function settlePanel({ transfers, chip_value, hosting }) {
  const value = h("input", {
    name: "value",
    value: chip_value,
    inputmode: "decimal",
    placeholder: "0.00",
    autocomplete: "off",
  });
  const line = (/** @type {RoomMessage["transfers"][0]} */ { payer, payee, chips, money }) =>
    h(
      "li.line",
      null,
      h("span", null, h("bdi", null, payer), " pays ", h("bdi", null, payee)),
      h(
        "span",
        null,
        money && h("b", null, money),
        money ? ` (${counted(chips, "chip")})` : counted(chips, "chip"),
      ),
    );
  return (
    transfers.length > 0 &&
    h(
      "section.panel",
      { "data-key": "settle" },
      h("h2", null, "Settle up"),
      h("ul.people", null, transfers.map(line)),
      hosting &&
        instant(
          form(
            "form.options",
            (fields) => act({ type: "SetChipValue", ...fields }),
            field("Value of a chip", "In any currency.", value),
          ),
        ),
    )
  );
}

/** @param {RoomMessage} room */
export function gamesPanel({ games, code, hosting }) {
  const item = (/** @type {RoomMessage["games"][0]} */ { number, name, status, reason }) => {
    const voiding = () =>
      confirm(`Void game ${number}, ${name}? It will not count, and any chips are returned.`) &&
      act({ type: "Void", number });
    return h(
      "li.line",
      { "data-key": number },
      h(
        "span",
        null,
        h("b", null, `${number}. ${name}`),
        h("small", null, status === "finished" ? reason : status === "void" ? "Void" : "In play"),
      ),
      reason &&
        h(
          "a.button",
          { href: `/t/${code}/games/${number}`, "aria-label": `Replay game ${number}` },
          "Replay",
        ),
      hosting &&
        status !== "void" &&
        button("Void", voiding, "danger", { "aria-label": `Void game ${number}` }),
    );
  };
  return (
    games.length > 0 &&
    h(
      "section.panel",
      { "data-key": "games" },
      h("h2", null, "Games"),
      h("ul.people.history", null, games.map(item).reverse()),
    )
  );
}
