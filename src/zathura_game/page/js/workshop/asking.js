// What the Workshop asks of the host. presenter/workshop/ answers.

/** @import { DraftCard, Edition, Opened, Supplies, TrialReport, Verdict } from "../protocol.js" */
import { host } from "../host.js";

/** An edition that is being made, and may have mistakes. @typedef {Omit<Edition, "cards"> & {cards: DraftCard[]}} Design */

/**
 * @typedef {object} Jobs
 * @property {(nothing: {}) => Omit<Supplies, "built_in" | "blank"> & {built_in: Record<string, Design>, blank: Design}} supplies
 * @property {(file: Blob) => Opened} open
 * @property {(request: {edition: Edition}) => Design} draft
 * @property {(request: {draft: Design}) => Verdict} check
 * @property {(request: {draft: Design}) => Edition} finish
 * @property {(request: {draft: Design, source: string}) => string} write
 * @property {(request: {draft: Design, origin: Design | null}) => TrialReport} try
 */

/** @typedef {ReturnType<Jobs["supplies"]>} Stock */

/**
 * @template {keyof Jobs} Name
 * @param {Name} job
 * @param {Parameters<Jobs[Name]>[0]} request
 * @param {(ahead: number) => void} [onWait] while it is in a server's queue
 * @returns {Promise<ReturnType<Jobs[Name]>>}
 */
export function ask(job, request, onWait) {
  return host.workshop(
    job,
    request instanceof Blob ? request : new Blob([JSON.stringify(request)]),
    onWait,
  );
}
