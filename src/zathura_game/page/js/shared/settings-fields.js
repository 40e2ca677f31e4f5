// The controls for the settings, on the start page and in a game.

import { hasVoice, prime, say } from "../sound/voice.js";
import { showDialog } from "./dialogs.js";
import { html } from "./dom.js";
import { explained, fieldset } from "./fields.js";
import { languageField } from "./language-choice.js";
import { notice } from "./notice.js";
import { changeSettings, followSettings, settings } from "./settings.js";
import { marked, tr } from "./words.js";

const PACES = [
  [
    "young",
    marked("Young reader"),
    marked("Every card waits for a tap, or until it has been read aloud."),
  ],
  ["usual", marked("Usual"), marked("Time to watch every move.")],
  ["quick", marked("Fast"), marked("For those who know the game.")],
];

/**
 * @param {string} type
 * @param {string[]} words a title and an explanation
 * @param {() => boolean} isOn
 * @param {(on: boolean) => unknown} set
 * @param {AbortSignal} signal
 */
function setting(type, [title, explanation], isOn, set, signal) {
  const field = explained({ type, name: type === "radio" && "pace" }, tr(title), tr(explanation));
  const input = /** @type {HTMLInputElement} */ (field.firstChild);
  followSettings(() => (input.checked = isOn()), signal);
  input.addEventListener("change", () => set(input.checked));
  return field;
}

/** @param {boolean} readAloud */
async function switchVoice(readAloud) {
  // Whoever asks for the voice wants to hear it, and needs the time to.
  const pace = readAloud ? "young" : settings.pace === "young" ? "usual" : settings.pace;
  changeSettings(readAloud ? { readAloud, pace, muted: false } : { readAloud, pace });
  prime();
  if (readAloud && (await say(tr("Hello! I will read to you."))) === "failed" && hasVoice()) {
    notice(tr("This browser has no voice to read with. Try another, or install a voice."));
  }
}

/** @param {AbortSignal} signal */
export function readAloudField(signal) {
  const words = [
    marked("Read aloud"),
    marked("A voice reads the cards, the questions and the answers."),
  ];
  return setting("checkbox", words, () => settings.readAloud, switchVoice, signal);
}

/** @param {AbortSignal} signal */
function tipsField(signal) {
  return setting(
    "checkbox",
    [
      marked("Tips"),
      marked("Each rule is explained once. Switch this off and on to see them again."),
    ],
    () => settings.tips,
    (tips) => changeSettings({ tips, seenTips: [] }),
    signal,
  );
}

/**
 * @param {"muted" | "music" | "reactions" | "rollForMe" | "allOpen"} name
 * @param {string[]} words
 * @param {AbortSignal} signal
 */
export function plainSwitch(name, words, signal) {
  const set = (/** @type {boolean} */ on) => changeSettings({ [name]: on });
  return setting("checkbox", words, () => settings[name], set, signal);
}

/** @param {...Node} first what the screen puts at the top */
export function openSettings(...first) {
  const open = new AbortController();
  const { signal } = open;
  const paces = PACES.map(([pace, ...words]) =>
    setting(
      "radio",
      words,
      () => settings.pace === pace,
      () => changeSettings({ pace }),
      signal,
    ),
  );
  showDialog(
    tr("Settings"),
    first.length > 0 && html("div", { class: "row" }, ...first),
    languageField(),
    fieldset(
      tr("Sound"),
      plainSwitch("muted", [marked("Mute"), marked("No sounds, music, voice or buzzing.")], signal),
      plainSwitch("music", [marked("Music"), marked("A tune that follows the game.")], signal),
      readAloudField(signal),
    ),
    fieldset(tr("Pace"), ...paces),
    fieldset(
      tr("At the table"),
      tipsField(signal),
      plainSwitch(
        "rollForMe",
        [
          marked("Roll for me"),
          marked("When someone else needs your roll of the die, it is made at once."),
        ],
        signal,
      ),
      plainSwitch(
        "reactions",
        [marked("Reactions"), marked("Show the pictures that players send each other.")],
        signal,
      ),
    ),
  ).addEventListener("close", () => open.abort());
}
