/** Asking the server what is new, for as long as the page is in sight. */

import { fetchFromApp } from "../common/host.js";
import { OUR_HEADERS } from "../common/network.js";

const PATIENCE_MS = 4000;

/**
 * A drop of the network is passed over in silence, since the next try is soon.
 * @param {string} path
 * @param {object} plan
 * @param {number} plan.everyMs
 * @param {() => object} [plan.body]  What to post.
 * @param {(answer: any) => unknown} plan.onAnswer
 * @param {() => void} plan.onRefusal  What is asked for is gone, or no longer this device's.
 * @param {(up: boolean) => void} [plan.onLink]
 * @returns {() => Promise<void>} Asks at once.
 */
export function poll(path, { everyMs, body, onAnswer, onRefusal, onLink }) {
  let [timer, asked] = [0, 0];
  const headers = { ...OUR_HEADERS, "Content-Type": "application/json" };
  async function ask() {
    clearTimeout(timer);
    if (document.hidden) return;
    const number = ++asked;
    const sending = body && { method: "POST", body: JSON.stringify(body()) };
    const init = { headers, signal: AbortSignal.timeout(PATIENCE_MS), ...sending };
    const response = await fetchFromApp(path, init).catch(() => null);
    const answer = await response?.json().catch(() => null);
    if (number !== asked) return;
    timer = setTimeout(ask, everyMs);
    onLink?.(Boolean(response?.ok));
    if (response?.ok && answer) onAnswer(answer);
    else if (["not-found", "stale"].includes(answer?.code)) onRefusal();
  }
  document.addEventListener("visibilitychange", ask);
  ask();
  return ask;
}
