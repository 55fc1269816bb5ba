// A slow device shows the buttons before their modules have run. The last tap on one waits for them.
(() => {
  /** @type {HTMLElement | null} */
  let tapped = null;

  /** @param {Event} event */
  function hold(event) {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    tapped = button;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("click", hold, true);
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("click", hold, true);
    tapped?.click();
  });
})();
