// All that the page needs from whatever runs the game: a server, or Python in a worker.

/** @import { Addition, Editions, Guide, Item, Listing, Logbook, Mark, Message } from "./protocol.js" */
/** @import { Player, Reaction, Restored, SeatingMessage, Services, Setting } from "./protocol.js" */
/** @import { Setup, Summary, View } from "./protocol.js" */
/** @import { Backup } from "./shelf/parts.js" */

/**
 * Where in the page someone is. A replay with no id asks for a record.
 * @typedef {{screen: "start"}
 *   | {screen: "workshop" | "console" | "missions"}
 *   | {screen: "table", id: string}
 *   | {screen: "replay", id?: string, from?: number}} Place
 */

/**
 * A screen's line to its table. The first message on it is `table`, or `seating` in a lobby.
 * @typedef {object} Connection
 * @property {(number: number, act: string) => void} act
 * @property {(seat: number, reaction: Reaction) => void} [react] shows it on the other screens
 * @property {(shown: number | null) => void} [televise] tells them how far this TV has got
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
 * What lobby/ needs of a host whose tables seat several devices.
 * @typedef {object} Lobbies
 * @property {(id: string, command: string, given?: object) => Promise<number>} command one of
 *   table/commands.py. Its news comes over the connection, in the seating of this version.
 * @property {(id: string) => Promise<Guide>} guide
 * @property {(id: string) => Promise<string>} latest the last table that Play again has led to
 * @property {(place: HTMLElement, id: string, code: string | null) => Promise<void>} invite
 * @property {Lobbies["invite"]} inviteWatchers
 * @property {(id: string, seat: number, name: string) => Promise<void>} handOver
 */

/**
 * Every promise that fails does so with a `Problem` from shared/problem.js, which is fit to show.
 * @typedef {object} Host
 * @property {(place: Place) => string} addressOf a whole URL
 * @property {(address: URL) => Place} placeAt
 * @property {(name: keyof Services, request: Blob, onWait?: (ahead: number) => void) => Promise<any>} serve
 * @property {Shelf} shelf
 * @property {(setup: Setup) => Promise<string>} newGame resolves to its id, as do the next two
 * @property {(record: Blob) => Promise<string>} continueRecord
 * @property {(host: Partial<Player>, edition?: string) => Promise<string | undefined>} [openLobby]
 *   resolves to nothing if whoever is asked about the internet says no
 * @property {(id: string) => Promise<string>} playAgain
 * @property {(id: string, listener: Listener) => Connection} connect
 * @property {(id: string) => Promise<Blob>} record
 * @property {(id: string) => Promise<Blob>} loggedRecord the same, without any name that was removed
 * @property {(id: string) => string} [recordAddress] where a plain link finds the same
 * @property {(signal: AbortSignal) => void} furnishStart adds the host's own controls to the start
 *   screen. The signal says when the screen is left.
 * @property {(id: string, signal: AbortSignal) => TableExtras} furnishTable
 * @property {(signal: AbortSignal) => HTMLElement} [reminder] to back up what has just been made
 * @property {(id: string) => number | undefined} [unseenFrom] the number of moves after which a
 *   table that is opened should be played out, and not only shown
 */

export {};
