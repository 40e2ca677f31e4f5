// Not a module, and in the syntax of 2015, so that an old browser can say that it is too old.
// These came with Safari 15.4, Chrome 108 and Firefox 121.

if (
  !window.HTMLDialogElement ||
  !window.structuredClone ||
  !Array.prototype.findLast ||
  !CSS.supports("selector(:has(a))") ||
  !CSS.supports("height: 1dvh")
) {
  sayItIsTooOld(/** @type {HTMLElement} */ (document.getElementById("too-old")));
}

/** @param {HTMLElement} sentence */
function sayItIsTooOld(sentence) {
  sentence.removeAttribute("hidden");
  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(
    "js/too-old.js",
    "words/",
  );
  const root = navigator.language.split("-")[0];
  fetch(`${folder}languages.json`)
    .then((answer) => answer.json())
    .then((/** @type {string[]} */ tags) => tags.filter((tag) => tag.split("-")[0] === root)[0])
    .then((tag) => fetch(`${folder}${tag || "en"}.json`))
    .then((answer) => answer.json())
    .then((words) => {
      sentence.dir = words.direction;
      sentence.textContent = words.sentences[String(sentence.textContent)] || sentence.textContent;
    })
    .catch(console.warn);
}
