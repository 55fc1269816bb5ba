/** The memory aid: what anyone at the table could have remembered. */

/**
 * By seat, the Cat-egories that it asked for or was handed, and has not given up or laid since.
 * @param {import("../../kit/types.js").Json[]} history
 * @param {number} players
 * @returns {string[][]}
 */
export function askedInPublic(history, players) {
  const asked = Array.from({ length: players }, () => new Set());
  for (const { type, seat, to, category } of history) {
    if (type === "asked") asked[seat].add(category);
    if (type === "gave") asked[to].add(category);
    if (["gave", "laid", "swapped"].includes(type)) asked[seat].delete(category);
  }
  return asked.map((categories) => [...categories]);
}
