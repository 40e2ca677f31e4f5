// Getting another device here: a link, a QR code and a code to read aloud.

import { drawQr, linkRow } from "../lobby/invitation.js";
import { button } from "../shared/buttons.js";
import { showDialog } from "../shared/dialogs.js";
import { fill, html } from "../shared/dom.js";
import { role } from "../shared/role.js";
import { listing, marked, tr } from "../shared/words.js";
import { BESIDE_TV } from "../table/tv.js";
import { address, request } from "../transports/http.js";

const ON_THIS_COMPUTER = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
const TROUBLE = marked(
  "Phones must be on the same Wi-Fi as this computer, and guest Wi-Fi usually keeps devices apart. If a firewall asks about Python, allow it on private networks.",
);

/** @param {string} link */
async function qrCode(link) {
  /** @type {{rows: string[]}} */
  const { rows } = await request("POST", "qr", { text: link });
  return drawQr(rows);
}

/** The address by which another device finds this server, if any can. */
async function whereWeAre() {
  /** @type {{addresses: string[], owner: boolean}} */
  const { addresses, owner } = await request("GET", "site");
  const reachable = addresses.length > 0 || !ON_THIS_COMPUTER;
  return { addresses, owner, reachable, site: (ON_THIS_COMPUTER && addresses[0]) || address("") };
}

/**
 * @param {string} site
 * @param {string | null} code
 */
function codeToType(site, code) {
  const digits = code?.match(code.length % 4 ? /.{3}/g : /.{4}/g)?.join(" ");
  if (!digits) return [];
  return [
    html("p", {}, tr("Or go to {site} and enter this code:", { site })),
    html("p", { class: "code", dir: "ltr" }, digits),
  ];
}

/**
 * For the corner of a screen that only watches. It stays empty if no other device could follow it.
 * @param {HTMLElement} place
 * @param {string} id
 * @param {string | null} code
 */
export async function showWayToWatch(place, id, code) {
  const path = `games/${id}`;
  const { reachable, site } = await whereWeAre();
  if (!reachable) return;
  const title = html("h2", {}, tr("Watch on your own screen"));
  const toType = code
    ? codeToType(site, code)
    : [html("p", { dir: "ltr", translate: "no" }, site + path)];
  place.replaceChildren(title, await qrCode(site + path), ...toType);
}

/**
 * @param {HTMLElement} place
 * @param {string} label the name of the link
 * @param {string} path from the start of the site
 * @param {string | null} code
 */
export async function showInvitation(place, label, path, code) {
  const { addresses, owner, reachable, site } = await whereWeAre();
  // Whoever scans a TV is in the room with it.
  const scanned = site + path + (role.tv && !path.includes("#") ? BESIDE_TV : "");

  const phones = (/** @type {string} */ method) => async () => {
    await request(method, "home/phones");
    await showInvitation(place, label, path, code);
  };
  const advice = [];
  if (owner && !reachable) {
    advice.push(
      html("p", {}, tr("For now, only this computer can join.")),
      button(tr("Let phones in"), phones("PUT"), { class: "bright big" }),
    );
  } else if (!reachable) {
    advice.push(
      html(
        "p",
        {},
        tr("Only this computer can join. To let phones in, start the server with --lan."),
      ),
    );
  }
  const more =
    ON_THIS_COMPUTER && addresses.length > 1
      ? tr("Other addresses to try: {addresses}", { addresses: addresses.slice(1).join(" ") })
      : "";
  place.classList.add("invitation");
  fill(
    place,
    ...advice,
    reachable && (await qrCode(scanned)),
    linkRow(label, site + path),
    ...codeToType(site, code),
    (owner || more) && html("small", {}, tr(TROUBLE), " ", more),
    owner && reachable && button(tr("Shut phones out"), phones("DELETE")),
  );
}

/**
 * @param {string[]} whose
 * @param {string} ticket
 */
export async function handOver(whose, ticket) {
  const place = html("div");
  // After the #, the ticket is never sent as part of an address, so no log can hold it.
  await showInvitation(place, tr("Hand-over link"), `#${ticket}`, ticket);
  const how = tr(
    "Open this in the browser that will play for {names}. It works once, for an hour.",
    { names: listing(whose) },
  );
  showDialog(tr("Hand over"), html("p", {}, how), place);
}
