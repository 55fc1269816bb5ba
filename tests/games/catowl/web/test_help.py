"""Help at a Catowl table, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.games.catowl.web.staging import Counter, seat

pytestmark = pytest.mark.browser


def test_a_child_with_no_words_tries_again_and_sees_her_points(server, new_tab):
    server.seed(4)
    tab = new_tab(words=False)
    tab.start("catowl", options={"cards": 6}, seats=[{"help": 11}, {}])
    expect(seat(tab, 0).get_by_role("img", name="2 points", exact=True)).to_be_visible()
    tab.play(choose=Counter(tab, slips=1), most=40)
    assert tab.context.request.get("/api/records").json()[0]["scores"] == [5, 3]
