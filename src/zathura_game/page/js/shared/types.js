// The wire protocol of docs/protocol.md, as types.

/** @typedef {{name: string, color: string, bot: string | null}} Player */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} text
 * @property {string} effect
 * @property {number} count
 * @property {number} [spaces]
 * @property {string} [to]
 */

/**
 * @typedef {object} Edition
 * @property {string} name
 * @property {number[]} spinner
 * @property {string} safe_chance
 * @property {string} orb_chance
 * @property {number} house_pieces
 * @property {number} robot_setback
 * @property {number} robot_start
 * @property {number} spiral_start
 * @property {string[]} track
 * @property {Card[]} cards
 */

/**
 * @typedef {object} Prompt
 * @property {string} kind
 * @property {number} actor
 * @property {boolean} out_of_turn
 * @property {string} text
 * @property {{act: string, label: string}[]} options
 */

/**
 * @typedef {object} View
 * @property {number} number
 * @property {number} turn
 * @property {number[]} ships
 * @property {boolean[]} held
 * @property {boolean[]} owes_turn
 * @property {string[][]} tokens
 * @property {number} robot
 * @property {number} house
 * @property {number[]} token_spaces
 * @property {number} cards_left
 * @property {number | "zorgons" | null} winner
 * @property {boolean} stopped
 * @property {Prompt | null} prompt
 * @property {string | null} suggested
 * @property {boolean} [orb_open] set by the page alone, between the spin and the win
 */

/**
 * An event and its sentence. Each kind has only the fields that docs/library.md lists for it.
 * @typedef {object} Line
 * @property {string} kind
 * @property {string} text
 * @property {number} seat
 * @property {number} other
 * @property {number} start
 * @property {number} end
 * @property {number} space
 * @property {number} number
 * @property {number} left
 * @property {string} token
 * @property {string} card
 * @property {string} card_text
 * @property {string} cause
 * @property {string} threat
 * @property {string} harm
 * @property {string} errand
 * @property {number} helpers
 * @property {boolean} lost
 * @property {boolean} safe
 * @property {boolean} opened
 */

/** @typedef {{lines: Line[], view: View}} Frame */

/** @typedef {Player & {stand_in: boolean, away: boolean, host: boolean}} Seat */

/**
 * @typedef {object} Seating
 * @property {"seating"} type
 * @property {number} protocol
 * @property {number} version
 * @property {boolean} started
 * @property {string | null} code
 * @property {string} edition its name
 * @property {string[]} house_rules
 * @property {Seat[]} players
 * @property {number[]} yours
 * @property {boolean} hosting
 * @property {string | null} next_table
 */

/** @typedef {Pick<Seating, "players" | "yours">} Cast as much of it as a replay has */

/**
 * @typedef {object} Table
 * @property {"table"} type
 * @property {Seating} seating
 * @property {Edition} edition
 * @property {Line[]} story
 * @property {View} view
 */

/** @typedef {{type: "moves", frames: Frame[]}} Moves */
/** @typedef {{type: "refused", why: string, message: string}} Refused */
/** @typedef {Seating | Table | Moves | Refused | {type: "pong"}} Message */

/**
 * @typedef {object} Options
 * @property {{key: string, name: string, spaces: number, house_pieces: number}[]} editions
 * @property {{key: string, title: string, explanation: string}[]} house_rules
 * @property {string[]} colors
 * @property {string} default_name
 * @property {string} default_bot
 * @property {string[]} bots
 * @property {string[]} bot_names
 * @property {string[]} addresses where other devices can reach this server
 * @property {boolean} owner whether this is the computer that started it
 */

export {};
