// The controls for the settings, on the start page and in a game.

import { say } from "../sound/voice.js";
import { showDialog } from "./dialogs.js";
import { explained, fieldset } from "./fields.js";
import { remember } from "./memory.js";
import { notice } from "./notice.js";
import { changeSettings, followSettings, settings } from "./settings.js";

const YOUNG = "Every card waits for a tap, or until it has been read aloud.";
const PACES = [
  ["young", "Young reader", YOUNG],
  ["usual", "Usual", "Time to watch every move."],
  ["quick", "Quick", "For those who know the game."],
];

/**
 * @param {string} type
 * @param {string[]} words a title and an explanation
 * @param {() => boolean} isOn
 * @param {(on: boolean) => unknown} set
 */
function setting(type, [title, explanation], isOn, set) {
  const field = explained({ type, name: type === "radio" && "pace" }, title, explanation);
  const input = /** @type {HTMLInputElement} */ (field.firstChild);
  followSettings(() => (input.checked = isOn()));
  input.addEventListener("change", () => set(input.checked));
  return field;
}

export function readAloudField() {
  return setting(
    "checkbox",
    ["Read aloud", "A voice reads the cards, the questions and the answers."],
    () => settings.readAloud,
    async (readAloud) => {
      changeSettings({ readAloud });
      if (readAloud && (await say("Hello! I will read to you.")) === "failed") {
        notice("This browser has no voice to read with. Try another, or install a voice.");
      }
    },
  );
}

export function youngReaderField() {
  return setting(
    "checkbox",
    ["Young reader's pace", YOUNG],
    () => settings.pace === "young",
    (on) => changeSettings({ pace: on ? "young" : "usual" }),
  );
}

/** @type {HTMLElement[] | undefined} */
let everyField;

export function openSettings() {
  everyField ??= [
    fieldset(
      "Pace",
      ...PACES.map(([pace, ...words]) =>
        setting(
          "radio",
          words,
          () => settings.pace === pace,
          () => changeSettings({ pace }),
        ),
      ),
    ),
    fieldset(
      "Help",
      readAloudField(),
      setting(
        "checkbox",
        ["Tips", "Each rule is explained once. Switch this off and on to see them again."],
        () => settings.tips,
        (tips) => {
          remember("tips", []);
          changeSettings({ tips });
        },
      ),
    ),
  ];
  showDialog("Settings", ...everyField);
}
