// The page's one way to whatever runs the game: a server, or Python in a worker.

/** @import { Host, Lobbies } from "./host-types.js" */
/** @import { Services } from "./protocol.js" */

/** @type {Host} */
export let host;
/** The app has none until live play is loaded. @type {Lobbies} */
export let lobbies;

/** @param {Host} chosen */
export function useHost(chosen) {
  host = chosen;
}

/** @param {Lobbies} chosen */
export function useLobbies(chosen) {
  lobbies = chosen;
}

/**
 * services/registry.py answers.
 * @template {keyof Services} Name
 * @param {Name} name
 * @param {Parameters<Services[Name]>[0]} [request]
 * @param {(ahead: number) => void} [onWait] while it is in a server's queue
 * @returns {Promise<ReturnType<Services[Name]>>}
 */
export function ask(name, request, onWait) {
  const file = request instanceof Blob ? request : new Blob([JSON.stringify(request ?? {})]);
  return host.serve(name, file, onWait);
}

/**
 * Asks until it has an answer, and then not again until the language changes.
 * @template T
 * @param {() => Promise<T>} question
 */
export function kept(question) {
  /** @type {Promise<T> | undefined} */
  let answer;
  addEventListener("language", () => (answer = undefined));
  return () =>
    (answer ??= question().catch((error) => {
      answer = undefined;
      throw error;
    }));
}

export const offerings = kept(() => ask("options"));
export const briefings = kept(() => ask("missions"));
