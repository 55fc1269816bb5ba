// A grown-up who stands by, and passes each gate by reading its words.
(() => {
  const numbers = [
    "one two three four five six seven eight nine".split(" "),
    "uno dos tres cuatro cinco seis siete ocho nueve".split(" "),
  ];
  globalThis.gatesPassed = 0;
  new MutationObserver(() => {
    const words = document.querySelector("dialog[open] .gate-words")?.textContent.split(", ");
    if (!words) return;
    globalThis.gatesPassed += 1;
    for (const word of words) {
      const key = String(Math.max(...numbers.map((list) => list.indexOf(word))) + 1);
      document.querySelector("dialog.gate").dispatchEvent(new KeyboardEvent("keydown", { key }));
    }
  }).observe(document, { childList: true, subtree: true });
})();
