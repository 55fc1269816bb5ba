"""Solves puzzles in a browser, as a child does who taps the hint and follows the hand."""

GAME = "cats-back-home"
STILL = "#box[data-step]:not([data-busy])"
# What the hand points at, or the hint if it points at nothing. Null while the table is busy.
_NEXT_TAP = f"""(() => {{
  if (!document.querySelector("{STILL}")) return null;
  if (document.querySelector("#cover:not([hidden])")) return "solved";
  return document.querySelector("[data-pointed]")?.dataset.key ?? "hint";
}})()"""


def open_puzzle(tab, puzzle_id):
    tab.page.goto(f"/puzzles/{GAME}/{puzzle_id}")
    tab.page.locator(STILL).wait_for()


def solve_by_taps(tab):
    """From a puzzle's page, at any point of it, to the celebration. Gives the keys that it tapped.

    `tab.tap("next")` then opens the next puzzle, and `tab.tap("back")` the ladder.
    """
    # The last puzzle's page may not have gone yet.
    tab.until(f"document.querySelector('{STILL}') && document.querySelector('#cover[hidden]')")
    tapped = []
    while (key := tab.until(_NEXT_TAP)) != "solved":
        assert len(tapped) < 200, f"not solved after {tapped}; the prompt is {tab.prompt!r}"
        tab.tap(key)
        tapped.append(key)
    tab.until("document.querySelector('#cover[data-kind=solved]:not([inert])')")
    return tapped
