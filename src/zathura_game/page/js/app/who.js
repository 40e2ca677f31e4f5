// Whom this device plays for, in a game by message.

/** @import { Player, SeatingMessage } from "../protocol.js" */
import { button } from "../shared/buttons.js";
import { askWhich } from "../shared/dialogs.js";
import { html, named, shipArt } from "../shared/dom.js";
import { listing, tr } from "../shared/words.js";
import { changeItems } from "./store.js";

/** @param {string} id @param {number} seat */
export function playFor(id, seat) {
  return changeItems([id], ({ by_message }) => by_message && (by_message.yours = [seat]));
}

/**
 * @param {{players: Player[]}} game
 * @param {number} [awaited] the seat whose move it is, which is the likeliest answer
 * @returns {Promise<number | undefined>}
 */
export function askWho({ players }, awaited) {
  const people = [...players.keys()].filter((seat) => !players[seat].bot);
  const why =
    awaited === undefined
      ? tr("This device will remember who you are.")
      : tr("It is {name}'s move. This device will remember who you are.", {
          name: players[awaited].name,
        });
  return askWhich(
    tr("Who are you?"),
    why,
    people.map((seat) => [
      seat,
      [shipArt(players[seat]), named(players[seat].name)],
      { class: seat === awaited && "bright", autofocus: seat === (awaited ?? people[0]) },
    ]),
  );
}

/** In the header, where it is always in sight. @param {string} id @param {SeatingMessage} seating */
export function sayWho(id, seating) {
  const names = listing(seating.yours.map((seat) => seating.players[seat].name));
  const ask = async () => {
    const seat = await askWho(seating);
    if (seat !== undefined && !seating.yours.includes(seat)) await playFor(id, seat);
  };
  const label = names
    ? [html("b", {}, tr("You: {names}", { names })), html("u", {}, tr("Not you?"))]
    : [tr("Who are you?")];
  document.body.classList.add("saying-who");
  document.getElementById("who")?.remove();
  document
    .getElementById("settings")
    ?.before(button(label, ask, { id: "who", class: !names && "bright" }));
}
