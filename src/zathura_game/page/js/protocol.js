// Written by `python -m scripts.page_types`. Change the Python types, and run it again.

/**
 * @typedef {object} Act
 * @property {"act"} type
 * @property {number} number
 * @property {string} act
 */

/**
 * @typedef {object} Ping
 * @property {"ping"} type
 */

/** @typedef {"cheer" | "laugh" | "gasp" | "grumble" | "thanks"} Reaction */

/**
 * @typedef {object} React
 * @property {"react"} type
 * @property {number} seat
 * @property {Reaction} reaction
 */

/**
 * @typedef {object} Televise
 * @property {"televise"} type
 * @property {number | null} shown
 */

/** @typedef {"earth" | "tsouris" | "next_token"} Destination */

/** @typedef {"any" | "leader" | "last"} Partner */

/** @typedef {"you" | "everyone" | "others" | "leader" | "last" | "pick"} Who */

/** @typedef {"move" | "jump" | "spin_again" | "lose_turn" | "trade" | "damage" | "navigate" | "zorgons" | "robot" | "robot_guard" | "none" | "choose" | "steal" | "repair"} Effect */

/**
 * @typedef {object} StepOfOption
 * @property {number} [spaces]
 * @property {Destination | number} [to]
 * @property {Partner} [with]
 * @property {Who} [who]
 * @property {Effect} effect
 */

/**
 * @typedef {object} CardOption
 * @property {string} text
 * @property {StepOfOption[]} steps
 */

/**
 * @typedef {object} Step
 * @property {number} [spaces]
 * @property {Destination | number} [to]
 * @property {Partner} [with]
 * @property {Who} [who]
 * @property {Effect} effect
 * @property {CardOption[]} [options]
 */

/**
 * @typedef {object} Card
 * @property {number} [spaces]
 * @property {Destination | number} [to]
 * @property {Partner} [with]
 * @property {Who} [who]
 * @property {string} id
 * @property {string} text
 * @property {number} count
 * @property {string} [picture]
 * @property {boolean} [first]
 * @property {string} [drawing]
 * @property {Effect} [effect]
 * @property {Step[]} [steps]
 */

/** @typedef {"fire" | "astronaut" | "reprogram"} Token */

/**
 * @typedef {object} AllButCards
 * @property {number} format
 * @property {string} name
 * @property {string} [author]
 * @property {string} [language]
 * @property {number[]} spinner
 * @property {string} safe_chance
 * @property {string} orb_chance
 * @property {number} house_pieces
 * @property {number} robot_setback
 * @property {number} robot_start
 * @property {number} spiral_start
 * @property {string[]} track
 * @property {Record<Token, number>} tokens
 */

/**
 * @typedef {object} Edition
 * @property {number} format
 * @property {string} name
 * @property {string} [author]
 * @property {string} [language]
 * @property {number[]} spinner
 * @property {string} safe_chance
 * @property {string} orb_chance
 * @property {number} house_pieces
 * @property {number} robot_setback
 * @property {number} robot_start
 * @property {number} spiral_start
 * @property {string[]} track
 * @property {Record<Token, number>} tokens
 * @property {Card[]} cards
 */

/** @typedef {"race" | "zathura" | "spiral" | "earth" | "house" | "spinner" | "console" | "reloading" | "die" | "colors" | "red" | "blue" | "white" | "z" | "taken" | "fire" | "astronaut" | "reprogram" | "zorgons" | "robot" | "guard" | "pad" | "help" | "trade" | "nap" | "choose" | "steal" | "repair" | "tsouris" | "lever" | "star" | "meteor" | "rocket"} Topic */

/**
 * @typedef {object} Paragraph
 * @property {string} text
 * @property {"rulebook" | "ruling" | "house_rule"} source
 */

/**
 * @typedef {object} Chapter
 * @property {Topic} topic
 * @property {string} title
 * @property {Paragraph[]} paragraphs
 */

/**
 * @typedef {object} Briefing
 * @property {number} number
 * @property {string} key
 * @property {string} title
 * @property {boolean} together
 * @property {string} before
 * @property {string} after
 * @property {string[]} aims
 */

/**
 * @typedef {object} Guide
 * @property {Record<Topic, string>} topics
 * @property {Topic[][]} spaces
 * @property {Chapter[]} how_to_play
 * @property {Briefing | null} mission
 * @property {string | null} title
 */

/**
 * @typedef {object} Board
 * @property {number[]} ships
 * @property {boolean[]} held
 * @property {Token[][]} tokens
 * @property {number} robot
 * @property {number} house
 * @property {number} house_shown
 * @property {boolean} orb_open
 * @property {number | "zorgons" | null} winner
 * @property {number} turn
 * @property {boolean[]} owes_turn
 * @property {number[]} token_spaces
 * @property {number} cards_left
 * @property {number} used_cards
 * @property {number} used_tokens
 */

/**
 * @typedef {object} Option
 * @property {string} act
 * @property {string} label
 * @property {string} [detail]
 * @property {Step[]} [steps]
 */

/** @typedef {"spin" | "card" | "token" | "roll" | "orb" | "lever" | "defend" | "offer" | "accept" | "roller" | "trade" | "choose" | "ship" | "steal" | "take"} Ask */

/**
 * @typedef {object} Prompt
 * @property {Ask} kind
 * @property {number} actor
 * @property {boolean} out_of_turn
 * @property {boolean} is_chance
 * @property {string} text
 * @property {Option[]} options
 */

/**
 * @typedef {object} View
 * @property {number[]} ships
 * @property {boolean[]} held
 * @property {Token[][]} tokens
 * @property {number} robot
 * @property {number} house
 * @property {number} house_shown
 * @property {boolean} orb_open
 * @property {number | "zorgons" | null} winner
 * @property {number} turn
 * @property {boolean[]} owes_turn
 * @property {number[]} token_spaces
 * @property {number} cards_left
 * @property {number} used_cards
 * @property {number} used_tokens
 * @property {number} number
 * @property {boolean} stopped
 * @property {Prompt | null} prompt
 * @property {string | null} suggested
 */

/** @typedef {"spin" | "card" | "star" | "robot"} Cause */

/** @typedef {"red" | "blue" | "white"} Color */

/** @typedef {"zorgons" | "robot_attack" | "robot_in_the_way"} Threat */

/** @typedef {"attack" | "return" | "retreat" | "guard" | "skip_tsouris"} Errand */

/** @typedef {"card" | "navigation" | "zorgons"} Harm */

/** @typedef {"quiet_card" | "on_tsouris" | "on_earth" | "on_final_space" | "no_token_ahead" | "nothing_to_guard" | "nobody_to_trade_with" | "nobody_ahead" | "nobody_behind" | "already_leading" | "star_spent" | "safe_on_earth" | "safe_on_spiral" | "safe_on_tsouris" | "no_trade_on_tsouris" | "skipped_on_tsouris" | "no_trade_on_one_space" | "odd_spin" | "no_order_at_orb" | "quiet_step" | "already_there" | "already_owes_turn" | "nothing_to_steal" | "house_is_whole"} Reason */

/**
 * @typedef {object} Told
 * @property {string} text
 * @property {number} at
 * @property {Partial<Board>} after
 * @property {Topic} [tip]
 */

/**
 * @typedef {Told & (
 *   | {kind: "turn_began"; seat: number}
 *   | {kind: "turn_passed"; seat: number; lost: boolean}
 *   | {kind: "all_held"; seat: number}
 *   | {kind: "spun"; seat: number; number: number}
 *   | {kind: "ship_moved"; seat: number; start: number; end: number; cause: Cause}
 *   | {kind: "places_traded"; seat: number; other: number; start: number; end: number}
 *   | {kind: "token_taken"; seat: number; space: number; token: Token}
 *   | {kind: "caught"; seat: number}
 *   | {kind: "freed"; seat: number; by: number}
 *   | {kind: "lever_pressed"; seat: number}
 *   | {kind: "console_reloaded"}
 *   | {kind: "card_drawn"; seat: number; card: string; card_text: string; picture?: string; card_language?: string; built_in?: boolean}
 *   | {kind: "option_chosen"; seat: number; card: string; step: number; option: number}
 *   | {kind: "ship_picked"; seat: number; other: number}
 *   | {kind: "token_stolen"; seat: number; other: number; token: Token}
 *   | {kind: "turn_lost"; seat: number}
 *   | {kind: "navigation_began"; seat: number; color: Color}
 *   | {kind: "roller_picked"; seat: number; roller: number}
 *   | {kind: "rolled"; seat: number; safe: boolean}
 *   | {kind: "threatened"; seat: number; threat: Threat}
 *   | {kind: "token_played"; seat: number; token: Token; defended: number; threat: Threat}
 *   | {kind: "token_kept"; seat: number}
 *   | {kind: "defenseless"; seat: number; threat: Threat; helpers: number}
 *   | {kind: "help_offered"; seat: number; token: Token}
 *   | {kind: "help_refused"; seat: number}
 *   | {kind: "help_declined"; seat: number}
 *   | {kind: "robot_moved"; start: number; end: number; errand: Errand}
 *   | {kind: "piece_lost"; left: number; harm: Harm}
 *   | {kind: "piece_regained"; left: number}
 *   | {kind: "orb_spun"; seat: number; opened: boolean}
 *   | {kind: "won"; seat: number}
 *   | {kind: "zorgons_won"}
 *   | {kind: "nothing_happened"; seat: number; reason: Reason}
 *   | {kind: "opening"}
 *   | {kind: "stopped"}
 * )} Line
 */

/**
 * @typedef {object} Frame
 * @property {string} move
 * @property {number} actor
 * @property {Line[]} lines
 * @property {View} view
 */

/** @typedef {"red" | "blue" | "green" | "yellow" | "purple" | "pink"} ShipColor */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {ShipColor} color
 * @property {string | null} bot
 * @property {string} [face]
 */

/**
 * @typedef {object} SeatView
 * @property {string} name
 * @property {ShipColor} color
 * @property {string | null} bot
 * @property {string} [face]
 * @property {boolean} stand_in
 * @property {boolean} away
 * @property {boolean} host
 * @property {boolean} replaceable
 */

/**
 * @typedef {object} SeatingMessage
 * @property {"seating"} type
 * @property {number} protocol
 * @property {number} version
 * @property {boolean} started
 * @property {string | null} code
 * @property {string} edition
 * @property {string | null} edition_key
 * @property {string[]} house_rules
 * @property {SeatView[]} players
 * @property {number[]} yours
 * @property {boolean} hosting
 * @property {boolean} may_start
 * @property {number | null} tv
 * @property {number} removed
 * @property {string | null} next_table
 */

/**
 * @typedef {object} TableMessage
 * @property {"table"} type
 * @property {SeatingMessage} seating
 * @property {Edition} edition
 * @property {Guide} guide
 * @property {Line[]} story
 * @property {View} view
 */

/**
 * @typedef {object} MovesMessage
 * @property {"moves"} type
 * @property {Frame[]} frames
 */

/** @typedef {"stale" | "not_yours" | "illegal" | "not_saved" | "malformed" | "too_fast" | "not_found"} Why */

/**
 * @typedef {object} RefusedMessage
 * @property {"refused"} type
 * @property {Why} why
 * @property {string} message
 */

/**
 * @typedef {object} ReactionMessage
 * @property {"reaction"} type
 * @property {number} seat
 * @property {Reaction} reaction
 */

/**
 * @typedef {object} PongMessage
 * @property {"pong"} type
 */

/** @typedef {SeatingMessage | TableMessage | MovesMessage | RefusedMessage | ReactionMessage | PongMessage} Message */

/**
 * @typedef {object} Setup
 * @property {Player[]} players
 * @property {number} first
 * @property {string | Edition} edition
 * @property {string[]} house_rules
 */

/**
 * @typedef {object} Offering
 * @property {string} key
 * @property {string} title
 * @property {string} explanation
 */

/**
 * @typedef {object} Options
 * @property {Offering[]} editions
 * @property {Offering[]} house_rules
 * @property {Offering[]} bots
 * @property {Record<ShipColor, string>} colors
 * @property {string[]} bot_names
 * @property {number} min_players
 * @property {number} max_players
 * @property {Setup} play_now
 * @property {number} max_record_megabytes
 * @property {number} max_edition_megabytes
 */

/**
 * @typedef {object} Problem
 * @property {string} detail
 * @property {string} [message]
 * @property {(string | number)[]} [place]
 */

/** @typedef {"here" | "backup" | "link" | "tab"} Source */

/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {Player[]} players
 * @property {number} moves
 * @property {number} last_played
 * @property {boolean} started
 * @property {boolean} finished
 * @property {string[]} hidden
 * @property {Source | null} came_from
 */

/** @typedef {"first_flight" | "lifesaver" | "neighbor" | "mechanic" | "liberator" | "big_heart" | "guardian" | "last_piece" | "no_scratch" | "wisher" | "pathfinder" | "comeback"} Badge */

/**
 * @typedef {object} Summary
 * @property {number[]} ships
 * @property {number} final
 * @property {number} house
 * @property {number} house_pieces
 * @property {number | null} waiting_for
 * @property {number[]} yours
 */

/**
 * @typedef {object} Opened
 * @property {Edition} edition
 * @property {string} source
 */

/**
 * @typedef {object} CheckedEdition
 * @property {Edition} edition
 * @property {string} source
 * @property {Record<string, string>} facts
 * @property {string | null} warning
 */

/**
 * @typedef {object} Replay
 * @property {Player[]} players
 * @property {Edition} edition
 * @property {Guide} guide
 * @property {Line[]} story
 */

/**
 * @typedef {object} Standing
 * @property {number} number
 * @property {number[]} ships
 * @property {number} house
 */

/**
 * @typedef {object} TurningPoint
 * @property {number} number
 * @property {number} round
 * @property {number} seat
 * @property {string} text
 */

/** @typedef {"rescues" | "saves" | "comeback" | "freeing" | "tokens" | "grit" | "leap" | "crew"} Feat */

/**
 * @typedef {object} Award
 * @property {Feat} feat
 * @property {string} text
 * @property {number} number
 */

/**
 * @typedef {object} Honors
 * @property {Award[]} awards
 * @property {boolean[]} stars
 */

/**
 * @typedef {object} Outcome
 * @property {string} label
 * @property {number} chance
 * @property {number[]} by_seat
 */

/**
 * @typedef {object} Tally
 * @property {string} title
 * @property {Outcome[]} outcomes
 */

/**
 * @typedef {object} Recap
 * @property {Standing[]} race
 * @property {number[]} rounds
 * @property {number | null} entered
 * @property {TurningPoint[]} turning_points
 * @property {Tally[]} luck
 */

/**
 * @typedef {object} Chances
 * @property {number} number
 * @property {number[]} sides
 */

/**
 * @typedef {object} Instruction
 * @property {string} does
 * @property {string} [option]
 * @property {Step[]} [steps]
 */

/**
 * @typedef {object} CardFace
 * @property {Card} card
 * @property {string} text
 * @property {string | null} picture
 * @property {Instruction[]} instructions
 * @property {string} language
 * @property {boolean} built_in
 */

/**
 * @typedef {object} Dice
 * @property {number} chance
 * @property {string} good
 * @property {string} bad
 * @property {string} how
 * @property {[string, string][]} rows
 */

/**
 * @typedef {object} Box
 * @property {Edition} edition
 * @property {CardFace[]} faces
 * @property {Chapter[]} rules
 * @property {Dice} die
 * @property {Dice} planet
 */

/** @typedef {"spin" | "card" | "roll" | "orb"} Control */

/**
 * @typedef {object} OneEdition
 * @property {string | Edition} edition
 */

/**
 * @typedef {object} Press
 * @property {string | Edition} edition
 * @property {string[]} used
 * @property {Control} control
 */

/**
 * @typedef {object} Pressed
 * @property {string[]} used
 * @property {string} text
 * @property {number} [number]
 * @property {boolean} [good]
 * @property {boolean} [reloaded]
 */

/**
 * @typedef {object} DraftCard
 * @property {string} id
 * @property {string} text
 * @property {number} count
 * @property {string} [picture]
 * @property {boolean} [first]
 * @property {string} [drawing]
 * @property {Step[]} steps
 */

/**
 * @typedef {object} Design
 * @property {number} format
 * @property {string} name
 * @property {string} [author]
 * @property {string} [language]
 * @property {number[]} spinner
 * @property {string} safe_chance
 * @property {string} orb_chance
 * @property {number} house_pieces
 * @property {number} robot_setback
 * @property {number} robot_start
 * @property {number} spiral_start
 * @property {string[]} track
 * @property {Record<Token, number>} tokens
 * @property {DraftCard[]} cards
 */

/**
 * @typedef {object} OneDraft
 * @property {Design} draft
 * @property {Design | null} [origin]
 * @property {string} [source]
 * @property {DraftCard[]} [before]
 */

/**
 * @typedef {object} OneCard
 * @property {Design} draft
 * @property {number} card
 */

/**
 * @typedef {object} SavedEdition
 * @property {string} id
 * @property {number} format
 * @property {number} revision
 * @property {number} changed
 * @property {string[]} hidden
 * @property {Source | null} came_from
 * @property {"edition"} kind
 * @property {Record<string, number>} edits
 * @property {boolean} is_draft
 * @property {Edition} edition
 * @property {Edition | null} origin
 * @property {string} source
 */

/**
 * @typedef {object} Wrapping
 * @property {SavedEdition} saved
 */

/**
 * @typedef {object} GiftText
 * @property {string} text
 */

/**
 * @typedef {object} StepKind
 * @property {Step} step
 * @property {string} title
 * @property {boolean} takes_who
 * @property {string | null} caution
 */

/**
 * @typedef {object} Limits
 * @property {number} min_spaces
 * @property {number} max_spaces
 * @property {number} min_spiral_start
 * @property {number} max_faces
 * @property {number} max_number
 * @property {number} max_cards
 * @property {number} max_steps
 * @property {number} min_options
 * @property {number} max_options
 * @property {number} max_drawing
 * @property {number} max_marks
 * @property {number} max_shapes
 */

/**
 * @typedef {object} Supplies
 * @property {Record<string, Design>} built_in
 * @property {Design} blank
 * @property {Limits} limits
 * @property {string[]} always_white
 * @property {StepKind[]} steps
 * @property {Record<Who, string>} who
 * @property {Record<string, string>} pictures
 */

/**
 * @typedef {object} Wording
 * @property {string} id
 * @property {string} text
 * @property {string[]} options
 * @property {string} note
 */

/**
 * @typedef {object} Verdict
 * @property {Problem | null} mistake
 * @property {Wording[]} wordings
 * @property {DraftCard[]} reworded
 */

/**
 * @typedef {object} Finding
 * @property {string} topic
 * @property {string} title
 * @property {string[]} answers
 * @property {string} comparison
 */

/**
 * @typedef {object} CardFinding
 * @property {DraftCard} card
 * @property {string} text
 */

/**
 * @typedef {object} TrialReport
 * @property {string[]} names
 * @property {string} basis
 * @property {string[]} warnings
 * @property {Finding[]} findings
 * @property {CardFinding[][]} cards
 */

/** @typedef {"abandoned" | "removed" | "thrown_away"} Mark */

/** @typedef {"ask" | "offer" | "refuse" | "sensible"} HelpAnswer */

/**
 * @typedef {object} ByMessage
 * @property {string} seed
 * @property {HelpAnswer[]} help_answers
 * @property {number[]} [answers_given]
 * @property {number[]} yours
 */

/**
 * @typedef {object} SeatKey
 * @property {string} table
 * @property {string} key
 */

/**
 * @typedef {object} LiveSeat
 * @property {string | null} holder
 * @property {number} claims
 * @property {number[]} stood_in
 * @property {number} changes
 */

/**
 * @typedef {object} Live
 * @property {string} secret
 * @property {string} holder
 * @property {LiveSeat[]} seats
 * @property {string[]} barred
 */

/**
 * @typedef {object} Request
 * @property {number} number
 * @property {string} command
 * @property {Record<string, unknown>} given
 */

/**
 * @typedef {object} Hosting
 * @property {string} host
 * @property {number} version
 * @property {Record<string, [number, boolean]>} answered
 * @property {Request[]} requests
 */

/**
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {number} format
 * @property {number} revision
 * @property {number} changed
 * @property {string[]} hidden
 * @property {Source | null} came_from
 * @property {"game"} kind
 * @property {string | Edition} edition
 * @property {string[]} house_rules
 * @property {Player[]} players
 * @property {string[]} moves
 * @property {boolean} finished
 * @property {string | null} next_table
 * @property {ByMessage | null} by_message
 * @property {SeatKey} [seat_key]
 * @property {number[][]} [stood_in]
 * @property {Live} [live]
 * @property {Hosting} [lobby]
 */

/**
 * @typedef {object} Setting
 * @property {string} id
 * @property {number} format
 * @property {number} revision
 * @property {number} changed
 * @property {string[]} hidden
 * @property {Source | null} came_from
 * @property {"setting"} kind
 * @property {unknown} value
 */

/** @typedef {SavedGame | SavedEdition | Setting} Item */

/**
 * @typedef {object} SetAside
 * @property {string} id
 * @property {string} name
 */

/**
 * @typedef {object} Editions
 * @property {SavedEdition[]} editions
 * @property {SetAside[]} set_aside
 */

/**
 * @typedef {object} Arrival
 * @property {"new" | "newer" | "same" | "older" | "fork"} outcome
 * @property {SavedGame | SavedEdition | Setting} item
 * @property {(SavedGame | SavedEdition | Setting)[]} changes
 * @property {boolean} brings_back
 * @property {string | null} other
 * @property {number} known_moves
 */

/**
 * @typedef {object} Backup
 * @property {(SavedGame | SavedEdition | Setting)[]} items
 * @property {SetAside[]} set_aside
 */

/**
 * @typedef {object} Addition
 * @property {"game" | "edition" | "setting"} kind
 * @property {string} id
 * @property {"new" | "newer" | "same" | "older" | "fork"} outcome
 * @property {boolean} brings_back
 */

/**
 * @typedef {object} Restored
 * @property {Addition[]} additions
 * @property {SetAside[]} set_aside
 * @property {string[]} refusals
 */

/**
 * @typedef {object} SeenCard
 * @property {Card} card
 * @property {string | null} picture
 */

/**
 * @typedef {object} Entry
 * @property {number} format
 * @property {string} fingerprint
 * @property {number} final
 * @property {number | "zorgons" | null} winner
 * @property {number[]} rescues
 * @property {Badge[][]} badges
 * @property {string | null} mission
 * @property {boolean[]} stars
 * @property {string[]} built_in_cards
 * @property {SeenCard[]} own_cards
 */

/**
 * @typedef {object} Pilot
 * @property {string} name
 * @property {ShipColor} color
 * @property {string | null} bot
 * @property {string} [face]
 * @property {string} id
 * @property {boolean} is_nameless
 * @property {number} games
 * @property {number} wins
 * @property {number} rescues
 * @property {Badge[]} badges
 */

/**
 * @typedef {object} LoggedGame
 * @property {string} id
 * @property {Player[]} players
 * @property {number} moves
 * @property {number} last_played
 * @property {boolean} started
 * @property {boolean} finished
 * @property {string[]} hidden
 * @property {Source | null} came_from
 * @property {number} final
 * @property {number | "zorgons" | null} winner
 * @property {string[]} copies
 * @property {boolean} together
 * @property {Badge[][]} new_badges
 * @property {string[]} new_cards
 */

/**
 * @typedef {object} Logbook
 * @property {Pilot[]} pilots
 * @property {SeenCard[]} cards
 * @property {LoggedGame[]} games
 * @property {number} count
 * @property {Record<string, boolean[]>} stars
 * @property {LoggedGame[]} removed_games
 * @property {number} removed_count
 * @property {string[]} removed_names
 * @property {Listing[]} set_aside
 */

/**
 * @typedef {object} Progress
 * @property {(SeatingMessage | TableMessage | MovesMessage | RefusedMessage | ReactionMessage | PongMessage)[]} messages
 * @property {"save" | "think" | null} errand
 * @property {SavedGame} game
 * @property {boolean} may_think
 */

/**
 * @typedef {object} Newcomers
 * @property {number | null} awaited
 * @property {number[]} seen
 */

/**
 * @typedef {object} TakenIn
 * @property {Restored} restored
 * @property {(SavedGame | SavedEdition | Setting)[]} changes
 */

/**
 * @typedef {object} Lacking
 * @property {string[]} lacking
 */

/**
 * @typedef {object} Bundle
 * @property {string} digest
 */

/**
 * @typedef {object} Post
 * @property {string} table
 * @property {boolean} passes
 * @property {string | null} bundle
 */

/**
 * @typedef {object} News
 * @property {string} secret
 * @property {string} holder
 * @property {string[]} tables
 * @property {Record<string, unknown>} requests
 * @property {Record<string, (string | null)[]>} parts
 */

/**
 * @typedef {object} Heard
 * @property {SavedGame | null} game
 * @property {SavedGame | null} other_way
 * @property {string | null} lacks
 * @property {boolean} again
 * @property {string | null} problem
 */

/**
 * @typedef {object} Invitation
 * @property {string} secret
 * @property {[number, number] | null} ticket
 * @property {boolean} beside_tv
 */

/**
 * @typedef {object} Services
 * @property {() => Options} options
 * @property {() => Guide} guide
 * @property {() => Briefing[]} missions
 * @property {(file: Blob) => CheckedEdition} check_edition
 * @property {(record: Blob) => Replay} replay
 * @property {(record: Blob) => Recap} recap
 * @property {(record: Blob) => Honors} honors
 * @property {(record: Blob) => Chances[]} chances
 * @property {(request: OneEdition) => Box} box
 * @property {(request: Press) => Pressed} press
 * @property {() => Supplies} supplies
 * @property {(file: Blob) => Opened} open_edition
 * @property {(request: OneEdition) => Design} as_draft
 * @property {(request: OneDraft) => Verdict} check_draft
 * @property {(request: OneDraft) => Edition} finish_draft
 * @property {(request: OneDraft) => string} write_draft
 * @property {(request: OneCard) => Replay} try_card
 * @property {(request: Wrapping) => string} wrap_gift
 * @property {(request: GiftText) => SavedEdition} open_gift
 * @property {(request: OneDraft) => TrialReport} try_draft
 */

/**
 * @typedef {object} Calls
 * @property {(screen: number, saved: SavedGame, act: Act | null, present: string[]) => Progress} play
 * @property {(screen: number, answer: SavedGame | string) => Progress} resume
 * @property {(saved: SavedGame) => string} think
 * @property {(saved: SavedGame) => string} record
 * @property {(saved: SavedGame) => Newcomers} newcomers
 * @property {(saved: SavedGame) => string} fragment_for
 * @property {(text: string) => SavedGame} read_link
 * @property {(setup: Setup) => SavedGame} start
 * @property {(setup: Setup) => SavedGame} start_by_message
 * @property {(file: Blob) => SavedGame} carry_on
 * @property {(saved: SavedGame) => SavedGame} again
 * @property {(part: Blob, kin: (SavedGame | SavedEdition | Setting)[], source: Source) => TakenIn} take_in
 * @property {(game: SavedGame, kin: (SavedGame | SavedEdition | Setting)[]) => Arrival} merge_link
 * @property {(saved: SavedGame) => Summary | null} summary
 * @property {(saved: SavedGame) => Entry | null} entry
 * @property {(games: [Listing, unknown][], shown: number, tried: boolean) => Logbook | Lacking} logbook
 * @property {(host: Record<string, unknown>) => SavedGame} open_lobby
 * @property {(saved: SavedGame, name: string, given: Record<string, unknown>) => SavedGame} command
 * @property {(saved: SavedGame) => Guide} guide_for
 * @property {(saved: SavedGame) => Post} post_of
 * @property {(saved: SavedGame) => string[]} parts_of
 * @property {(kept: SavedGame | null, news: News) => Heard} hear
 * @property {(saved: SavedGame, seat: number | null, beside_tv: boolean) => string} invitation_to
 * @property {(text: string) => Invitation | null} read_invitation
 * @property {(saved: SavedGame, ticket: [number, number]) => SavedGame} claim
 * @property {(stored: unknown[]) => Editions} editions_among
 * @property {(games: Listing[], name: string, until: number | null) => Record<string, string[]>} marks_for_name
 */

export {};
