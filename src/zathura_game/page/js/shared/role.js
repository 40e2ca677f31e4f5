// What this screen is, in a room with a TV. `role` fires when that changes.

import { settings } from "./settings.js";

export const role = { tv: false, console: false };

/** The TV has the only sound and voice. */
export function isSilent() {
  return settings.muted || role.console;
}
