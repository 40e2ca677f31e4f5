// Holds the page to what Safari 15.4 can do. All other linting is Biome's.

import css from "@eslint/css";
import data from "@mdn/browser-compat-data/forLegacyNode";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

const SAFARI = "15.4";
const PAGE = "src/zathura_game/page";
/** Newer things, which the page uses only after it has checked that they are there. */
const GUARDED = ["audioSession", "wakeLock"];

/** Whether MDN says that our oldest Safari has a feature, with no prefix or flag. */
function isSupported({ __compat }) {
  return [__compat?.support.safari_ios].flat().some((support) => {
    if (!support?.version_added || support.prefix || support.alternative_name) return false;
    const version = Number.parseFloat(support.version_added.replace("≤", ""));
    return !support.flags && version <= Number(SAFARI);
  });
}

const plain = (name) => name.replace(/_static$/, "");

function supported(features) {
  return Object.keys(features).filter((name) => isSupported(features[name]));
}

/**
 * Without types, a linter cannot tell whose member `.requestSubmit` is. So these are the names
 * that Safari has on no object at all, less the single words, which may well be our own.
 */
function missingMembers() {
  const owners = [...Object.values(data.api), ...Object.values(data.javascript.builtins)];
  const present = new Set([...owners.flatMap(supported).map(plain), ...GUARDED]);
  const names = new Set(owners.flatMap(Object.keys).map(plain));
  return [...names].filter((name) => !present.has(name) && /^[a-z]+[A-Z][^_]*$/.test(name));
}

/** Such as `AbortSignal.timeout`, whose owner is named where it is used. */
function missingStatics() {
  return Object.entries(data.api).flatMap(([object, members]) =>
    Object.keys(members)
      .filter((name) => name.endsWith("_static") && !isSupported(members[name]))
      .map((name) => ({ object, property: plain(name), message })),
  );
}

const message = `Safari ${SAFARI} lacks this. If you check for it first, add it to GUARDED.`;
const refuse = (selector, why) => ({ selector, message: why });

export default [
  {
    files: [`${PAGE}/**/*.js`],
    plugins: { compat, "es-x": es },
    settings: {
      browsers: [`ios_saf ${SAFARI}`, `safari ${SAFARI}`],
      lintAllEsApis: true,
      polyfills: GUARDED.map((name) => `navigator.${name}`),
    },
    rules: {
      ...es.configs["flat/restrict-to-es2022"].rules,
      ...es.configs["flat/no-new-in-esnext"].rules,
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "compat/compat": "error",
      "no-restricted-properties": [
        "error",
        ...missingStatics(),
        ...missingMembers().map((property) => ({ property, message })),
      ],
    },
  },
  {
    // Python needs a newer browser than the page does, and app/support.js checks for one first.
    files: [`${PAGE}/js/app/worker.js`],
    settings: { polyfills: ["DecompressionStream"] },
  },
  {
    files: [`${PAGE}/**/*.css`],
    plugins: { css },
    language: "css/css",
    rules: {
      // What every browser had by 2021, and those later things that MDN gives our oldest Safari.
      "css/use-baseline": [
        "error",
        {
          available: 2021,
          allowProperties: [
            ...["accent-color", "color-scheme", "contain", "outline", "paint-order"],
            ...["rotate", "scale", "translate"],
            // These have a prefix in Safari, or are for a mode that it does not have.
            ...["text-size-adjust", "user-select", "forced-color-adjust"],
            // Without these, a page is only slower or plainer.
            ...["content-visibility", "resize", "scrollbar-gutter", "text-align-last"],
            "page-break-before",
          ],
          allowAtRules: ["page"], // where it is ignored, the print dialog has the paper
          allowPropertyValues: { "align-self": ["start", "end"], "overflow-wrap": ["anywhere"] },
          allowMediaConditions: ["forced-colors"],
          allowSelectors: ["backdrop", "focus-visible", "has"],
          allowUnits: ["dvh", "svh"],
        },
      ],
      "no-restricted-syntax": [
        "error",
        refuse("FeatureRange", "Use min-width or max-width: ranges need Safari 16.4."),
        refuse("Condition > Identifier[name='or']", "Use a comma: `or` needs Safari 16.4."),
        refuse("Rule Rule, Rule Atrule", "Nesting needs Safari 16.5."),
        refuse(
          "Block:has(> [property='user-select']):not(:has(> [property='-webkit-user-select']))",
          "Safari needs -webkit-user-select as well.",
        ),
      ],
    },
  },
];
