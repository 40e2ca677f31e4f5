// All that the page needs from whatever runs the game: a server, or Python in a worker.

/** @import { Chances, CheckedEdition, Guide, Listing, Message, Options } from "./protocol.js" */
/** @import { Job } from "./protocol.js" */
/** @import { Reaction, Recap, Replay, SeatingMessage, Setup, SummedUp, View } from "./protocol.js" */
/** @import { Box, Edition, Press, Pressed } from "./protocol.js" */

/**
 * Where in the page someone is. A replay with no id asks for a record.
 * @typedef {{screen: "start"}
 *   | {screen: "workshop" | "console"}
 *   | {screen: "table", id: string}
 *   | {screen: "replay", id?: string, from?: number}} Place
 */

/**
 * A screen's line to its table. The first message on it is `table`, or `seating` in a lobby.
 * @typedef {object} Connection
 * @property {(number: number, act: string) => void} act
 * @property {(seat: number, reaction: Reaction) => void} [react] shows it on the other screens
 * @property {() => void} close
 */

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} onMessage
 * @property {(sentence: string, forGood: boolean) => void} onLost shown until the next message
 */

/**
 * What a host adds to a table's screen.
 * @typedef {object} TableExtras
 * @property {(seating: SeatingMessage) => void} [onSeating]
 * @property {(view: View, seating: SeatingMessage, place: HTMLElement) => void} [onWaiting]
 *   the screen has caught up, and waits for a seat that is played elsewhere. `place` is the
 *   console's tray, which is emptied when the game moves on.
 * @property {(view: View, seating: SeatingMessage, place: HTMLElement) => void} [onEnding]
 */

/**
 * Every promise that fails does so with a `Problem` from shared/problem.js, which is fit to show.
 * @typedef {object} Host
 * @property {(place: Place) => string} addressOf a whole URL
 * @property {(address: URL) => Place} placeAt
 * @property {() => Promise<Options>} options
 * @property {(id?: string) => Promise<Guide>} guide a table's, or else the standard game's
 * @property {(also: string[]) => Promise<Listing[]>} games this browser's unfinished games, and
 *   those of `also` that are its own and finished. None is abandoned, and the latest is first.
 * @property {(finished: boolean) => Promise<SummedUp[]>} summaries of this browser's finished
 *   games, or of those under way. It is slower than `games`, but otherwise like it.
 * @property {(setup: Setup) => Promise<string>} newGame resolves to its id, as do the next two
 * @property {(record: Blob) => Promise<string>} continueRecord
 * @property {(id: string) => Promise<string>} playAgain
 * @property {(id: string, abandoned: boolean) => Promise<unknown>} abandon
 * @property {(id: string, listener: Listener) => Connection} connect
 * @property {(id: string) => Promise<Blob>} record
 * @property {(id: string) => string} [recordAddress] where a plain link finds the same
 * @property {(file: Blob) => Promise<CheckedEdition>} checkEdition
 * @property {(edition: string | Edition) => Promise<Box>} box
 * @property {(press: Press) => Promise<Pressed>} press works a console that has no game
 * @property {(job: Job, request: Blob) => Promise<any>} workshop js/workshop/asking.js has the types
 * @property {(record: Blob) => Promise<Replay>} replay
 * @property {(record: Blob) => Promise<Recap>} recap
 * @property {(record: Blob) => Promise<Chances[]>} chances
 * @property {(signal: AbortSignal) => void} furnishStart adds the host's own controls to the start
 *   screen, and gives Play with friends its job. The signal says when the screen is left.
 * @property {(id: string, signal: AbortSignal) => TableExtras} furnishTable
 * @property {(id: string) => number | undefined} [unseenFrom] the number of moves after which a
 *   table that is opened should be played out, and not only shown
 */

/** @type {Host} */
export let host;

/** @param {Host} chosen */
export function useHost(chosen) {
  host = chosen;
}
