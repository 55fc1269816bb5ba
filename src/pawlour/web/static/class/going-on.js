/** A pupil's pages take each other's place, so that Back never leads to the last child's. */

import { visit } from "../common/host.js";

let going = false;

/**
 * Until the next page has loaded, further taps make nothing more.
 * @param {() => Promise<{url: string | null} | null>} make
 * @returns {Promise<boolean>} Whether it is on its way.
 */
export async function goOn(make) {
  if (going) return true;
  going = true;
  const url = (await make())?.url;
  if (url) visit(url, { replace: true });
  else going = false;
  return going;
}
