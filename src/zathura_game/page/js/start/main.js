// The start page.

/** @import { Options } from "../shared/types.js" */
import { goTo, request } from "../shared/api.js";
import { offerHowToPlay } from "../shared/dialogs.js";
import { part, partOf } from "../shared/dom.js";
import { MAX_RECORD_MEGABYTES, onFile } from "../shared/files.js";
import { recall } from "../shared/memory.js";
import { attempt, notice } from "../shared/notice.js";
import { ignoreHeldKeys } from "../shared/presses.js";
import { readAloudField, youngReaderField } from "../shared/settings-fields.js";
import { askForCode, useCodeInAddress } from "./codes.js";
import { listSavedGames } from "./saved.js";

ignoreHeldKeys();
offerHowToPlay();

part("play-now").addEventListener("click", () =>
  attempt(async () => {
    /** @type {Options} */
    const { default_name, default_bot, bot_names, colors } = await request("GET", "options");
    const players = [default_name, ...bot_names.slice(0, 2)].map((name, seat) => ({
      name,
      color: colors[seat],
      bot: seat === 0 ? null : default_bot,
    }));
    await goTo(await request("POST", "tables", { players }));
  }),
);

part("pass-and-play").addEventListener("click", () =>
  attempt(async () => {
    // The request is first, because a browser never tries a failed import again.
    const options = await request("GET", "options");
    (await import("./setup.js")).openSetup(options);
  }),
);

part("play-with-friends").addEventListener("click", () =>
  attempt(async () => goTo(await request("POST", "lobbies", { name: recall("name") }))),
);

part("enter-code").addEventListener("click", askForCode);
useCodeInAddress();
addEventListener("hashchange", useCodeInAddress);

part("every-game").addEventListener("click", () =>
  attempt(async () => {
    const { tables } = await request("GET", "home/tables");
    (await import("./every-game.js")).showEveryGame(tables);
  }),
);
request("GET", "options").then(({ owner }) => (part("every-game").hidden = !owner), notice);

onFile(partOf(HTMLInputElement, "record-file"), MAX_RECORD_MEGABYTES, async (file) =>
  goTo(await request("POST", "records", file)),
);

part("young-players").append(readAloudField(), youngReaderField());

listSavedGames();
// The Back button can bring this page back as it was, with an old list.
addEventListener("pageshow", (event) => event.persisted && listSavedGames());
