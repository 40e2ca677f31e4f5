// The start page.

import { goTo, request } from "../shared/api.js";
import { offerHowToPlay } from "../shared/dialogs.js";
import { part, partOf } from "../shared/dom.js";
import { recall } from "../shared/memory.js";
import { attempt, notice } from "../shared/notice.js";
import { ignoreHeldKeys } from "../shared/presses.js";
import { askForCode, useCodeInAddress } from "./codes.js";
import { showEveryGame } from "./every-game.js";
import { listSavedGames } from "./saved.js";
import { openSetup, playNowSetup } from "./setup.js";

const MAX_RECORD_BYTES = 5 * 2 ** 20;

ignoreHeldKeys();
offerHowToPlay();

part("play-now").addEventListener("click", () =>
  attempt(async () => {
    const setup = playNowSetup(await request("GET", "options"));
    await goTo(await request("POST", "tables", setup));
  }),
);

part("pass-and-play").addEventListener("click", () =>
  attempt(async () => openSetup(await request("GET", "options"))),
);

part("play-with-friends").addEventListener("click", () =>
  attempt(async () => goTo(await request("POST", "lobbies", { name: recall("name") }))),
);

part("enter-code").addEventListener("click", askForCode);
useCodeInAddress();
addEventListener("hashchange", useCodeInAddress);

part("every-game").addEventListener("click", () => attempt(showEveryGame));
request("GET", "options").then(({ owner }) => (part("every-game").hidden = !owner), notice);

const recordFile = partOf(HTMLInputElement, "record-file");
recordFile.addEventListener("change", () =>
  attempt(async () => {
    const [file] = recordFile.files ?? [];
    if (!file) return;
    try {
      if (file.size > MAX_RECORD_BYTES) {
        throw new Error("That file is over the limit of 5 MB. Check that it is the right file.");
      }
      await goTo(await request("POST", "records", file));
    } finally {
      recordFile.value = ""; // so that the same file can be chosen again, once it is mended
    }
  }),
);

listSavedGames();
// The Back button can bring this page back as it was, with an old list.
addEventListener("pageshow", (event) => event.persisted && listSavedGames());
