// Not `crypto.subtle`, which plain HTTP lacks.

/** FNV-1a, as letters and digits. @param {string} text */
export function checksum(text) {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(36) + text.length.toString(36);
}
