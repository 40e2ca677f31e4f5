// All that the page needs from whatever runs the game: a server, or Python in a worker.

/** @import { Chances, CheckedEdition, Guide, Listing, Message, Options } from "./protocol.js" */
/** @import { Addition, Editions, Item, Job, Logbook, Mark, Restored, Setting } from "./protocol.js" */
/** @import { Backup } from "./shelf/parts.js" */
/** @import { Reaction, Recap, Replay, SeatingMessage, Setup, Summary, View } from "./protocol.js" */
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
 * All that this browser's people keep.
 * @typedef {object} Shelf
 * @property {() => Promise<Setting[]>} settings
 * @property {() => Promise<Editions>} editions
 * @property {() => Promise<unknown[]>} items all of them, for a backup
 * @property {() => boolean} isReady to check and merge without a wait
 * @property {(item: Item) => Promise<Addition | undefined>} keep undefined if it is unreadable
 * @property {(part: Backup, forReal: boolean) => Promise<Restored>} restore
 * @property {(id: string) => Promise<unknown>} erase an edition, for good
 * @property {(ids: string[], mark: Mark, on: boolean) => Promise<unknown>} mark
 * @property {(name: string, on: boolean, until?: number) => Promise<unknown>} markName
 * @property {(also: string[]) => Promise<Listing[]>} games the unfinished ones, and those of `also`
 *   that are finished. The latest is first.
 * @property {() => Promise<Record<string, Summary | null>>} summaries of the games under way, by
 *   id. One that does not replay has null.
 * @property {(pages: number, onWork?: (left: number) => void) => Promise<Logbook>} logbook
 */

/**
 * Every promise that fails does so with a `Problem` from shared/problem.js, which is fit to show.
 * @typedef {object} Host
 * @property {(place: Place) => string} addressOf a whole URL
 * @property {(address: URL) => Place} placeAt
 * @property {() => Promise<Options>} options
 * @property {(id?: string) => Promise<Guide>} guide a table's, or else the standard game's
 * @property {Shelf} shelf
 * @property {(setup: Setup) => Promise<string>} newGame resolves to its id, as do the next two
 * @property {(record: Blob) => Promise<string>} continueRecord
 * @property {(id: string) => Promise<string>} playAgain
 * @property {(id: string, listener: Listener) => Connection} connect
 * @property {(id: string) => Promise<Blob>} record
 * @property {(id: string) => Promise<Blob>} loggedRecord the same, without any name that was removed
 * @property {(id: string) => string} [recordAddress] where a plain link finds the same
 * @property {(file: Blob) => Promise<CheckedEdition>} checkEdition
 * @property {(edition: string | Edition) => Promise<Box>} box
 * @property {(press: Press) => Promise<Pressed>} press works a console that has no game
 * @property {(job: Job, request: Blob, onWait?: (ahead: number) => void) => Promise<any>} workshop
 *   js/workshop/asking.js has the types
 * @property {(record: Blob) => Promise<Replay>} replay
 * @property {(record: Blob) => Promise<Recap>} recap
 * @property {(record: Blob) => Promise<Chances[]>} chances
 * @property {(signal: AbortSignal) => void} furnishStart adds the host's own controls to the start
 *   screen, and gives Play with friends its job. The signal says when the screen is left.
 * @property {(id: string, signal: AbortSignal) => TableExtras} furnishTable
 * @property {(signal: AbortSignal) => HTMLElement} [reminder] to back up what has just been made
 * @property {(id: string) => number | undefined} [unseenFrom] the number of moves after which a
 *   table that is opened should be played out, and not only shown
 */

export {};
