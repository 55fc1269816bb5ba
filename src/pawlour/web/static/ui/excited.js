/** Guards against excited hands: a burst of taps is one tap, and holding or pinching does nothing. */

const BURST_MS = 350;
const BURST_PX = 24;

export function ignoreBursts() {
  let last = { time: -BURST_MS, x: 0, y: 0 };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const control = /** @type {Element} */ (event.target);
    if (event.detail === 0 || control.closest("[data-repeatable], label, input")) return;
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < BURST_PX;
    if (near && event.timeStamp - last.time < BURST_MS) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    last = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/**
 * What `touch-action` leaves open: the long-press menu, dragging, and Safari's own pinch.
 * @param {HTMLElement} table
 */
export function holdStill(table) {
  const zoomed = () => (visualViewport?.scale ?? 1) > 1.01;
  for (const type of ["contextmenu", "dragstart", "selectstart", "gesturestart"]) {
    table.addEventListener(type, (event) => zoomed() || event.preventDefault());
  }
  // Someone who has zoomed in on purpose must be able to pan, and to zoom out again.
  visualViewport?.addEventListener("resize", () => table.classList.toggle("zoomed", zoomed()));
}
