"""Ways of playing Kooky Cats. Each sees only the board as its seat does."""

from mypy_extensions import i64

from pawlour.bots.players import BotPlayer
from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.event_log import NOBODY
from pawlour.engine.ints import IntList, has, members_of
from pawlour.engine.parts.bots import Policy
from pawlour.games.kooky_cats.bots.ask_values import best_request
from pawlour.games.kooky_cats.rules import codes, notes
from pawlour.games.kooky_cats.rules.board import KookyBoard
from pawlour.games.kooky_cats.rules.pieces import SET_SIZE, categories_held, count


class View:
    """One decision, in a player's words. Ties between cats or rivals fall by chance."""

    def __init__(self, board: KookyBoard, seat: int, moves: IntList, rng: Rng) -> None:
        self.board, self.seat, self.moves, self.rng = board, seat, moves, rng
        self.rivals = [(seat + step) % board.players for step in range(1, board.players)]
        self.cats = members_of(categories_held(board.hands.at(seat)) & ~board.ever_laid)

    def mine(self, cat: int) -> int:
        return count(self.board.hands.at(self.seat), cat)

    def any_of(self, choices: list[int]) -> int:
        return choices[self.rng.below(len(choices))]

    def best(self, scores: dict[int, int]) -> int:
        most = max(scores.values())
        return self.any_of([choice for choice, score in scores.items() if score == most])

    def biggest_pile(self, cats: list[int]) -> int:
        return self.best({cat: self.mine(cat) for cat in cats})

    def holder(self, cat: int) -> int:
        return self.board.known.chief_holder(cat, self.seat)

    def may_have(self, rival: int, cat: int) -> bool:
        return not self.board.known.surely_lacks(rival, cat)

    def requests(self, latest: int) -> list[tuple[int, int, int]]:
        """Who asked whom for what, in the latest so many notes, newest first."""
        told = self.board.known.notes
        return [
            (notes.seat_in(told.at(at)), notes.seat_in(told.at(at + 1)), notes.card_in(told.at(at)))
            for at in range(told.size - 2, max(-1, told.size - 2 - latest), -1)
            if notes.what_in(told.at(at)) == notes.ASKED
        ]

    def specials(self) -> list[int]:
        return [
            move
            for move in self.moves.to_list()
            if move >= codes.GIVE_NAP or move in (codes.HOLD_TONGUE, codes.ASK_BACK)
        ]


def ask(rival: int, cat: int) -> int:
    return codes.ASK + codes.pair(rival, cat)


class Person(BotPlayer):
    """Plays as `medium` does, but for the habits that a subclass gives her."""

    def __init__(self, policy: Policy) -> None:
        self.policy = policy

    def choose(self, seen: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        assert isinstance(seen, KookyBoard)
        view = View(seen, seat, moves, rng)
        special = self.special(view) if view.specials() else None
        if special is not None:
            return special
        if seen.asked != NOBODY:
            return codes.ANSWER
        return self.request(view) if view.cats else self.sensible_request(view)

    def special(self, view: View) -> int | None:
        move = self.policy.medium(view.board, view.seat, view.moves.copy(), view.rng)
        return move if move in view.specials() else None

    def request(self, view: View) -> int:
        return self.sensible_request(view)

    def sensible_request(self, view: View) -> int:
        return best_request(view.board, view.seat, view.rng.word(), False)


class Forgetful(Person):
    """Remembers the requests of the last round or so, and else asks anyone for anything."""

    def request(self, view: View) -> int:
        for asker, _asked, cat in view.requests(12):
            if asker != view.seat and cat in view.cats and view.may_have(asker, cat):
                return ask(asker, cat)
        return ask(view.any_of(view.rivals), view.any_of(view.cats))


class Greedy(Person):
    """Thinks only of her biggest pile, and plays each special as soon as she can."""

    def special(self, view: View) -> int | None:
        return view.any_of(view.specials())

    def request(self, view: View) -> int:
        cat = view.biggest_pile(view.cats)
        if view.holder(cat) != NOBODY:
            return ask(view.holder(cat), cat)
        return ask(view.best({each: view.board.hand_sizes.at(each) for each in view.rivals}), cat)


class Neighbourly(Person):
    """Asks the next player, unless she knows who has her cats."""

    def request(self, view: View) -> int:
        known = [cat for cat in view.cats if view.holder(cat) != NOBODY]
        if known:
            cat = view.biggest_pile(known)
            return ask(view.holder(cat), cat)
        hopeful = [cat for cat in view.cats if view.may_have(view.rivals[0], cat)]
        return ask(view.rivals[0], view.biggest_pile(hopeful or view.cats))


class Plain(Person):
    """Has not learnt the specials."""

    def special(self, view: View) -> int | None:
        return None


class Sloppy(Person):
    """A small child: `easy`, and one move in three is any move at all."""

    def choose(self, seen: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        return rng.pick(moves) if rng.below(3) == 0 else self.policy.easy(seen, seat, moves, rng)


class Shy(Person):
    """Draws, unless she is sure of the cats or has a pair."""

    def request(self, view: View) -> int:
        move = self.sensible_request(view)
        cat = codes.category_of(move)
        is_a_long_shot = view.holder(cat) == NOBODY and view.mine(cat) < 2
        return codes.DRAW if is_a_long_shot and view.board.stock.size else move


class Distracted(Person):
    """A grown-up with half an eye on the game: one request in four is for anything, of anyone."""

    def request(self, view: View) -> int:
        if view.rng.below(4):
            return self.sensible_request(view)
        return ask(view.any_of(view.rivals), view.any_of(view.cats))


class Hoarder(Person):
    """Likes a big hand: draws up to eight cards unless a set is sure, and saves her specials."""

    def special(self, view: View) -> int | None:
        return super().special(view) if view.board.stock.size < 12 else None

    def request(self, view: View) -> int:
        board = view.board
        for cat in view.cats:
            if view.mine(cat) + count(board.known.held_by_others(view.seat), cat) == SET_SIZE:
                return ask(view.holder(cat), cat)
        if board.stock.size and board.hand_sizes.at(view.seat) < 8:
            return codes.DRAW
        return self.sensible_request(view)


class TokenHunter(Person):
    """Follows only the cats that she has a token for, and her pairs."""

    def request(self, view: View) -> int:
        tokens = view.board.tokens.at(view.seat)
        dear = [cat for cat in view.cats if has(tokens, cat) or view.mine(cat) > 1]
        for cat in dear:
            if view.holder(cat) != NOBODY:
                return ask(view.holder(cat), cat)
        cat = view.best({cat: view.mine(cat) + 2 * has(tokens, cat) for cat in view.cats})
        hopeful = [rival for rival in view.rivals if view.may_have(rival, cat)]
        return ask(view.any_of(hopeful or view.rivals), cat)


class Vengeful(Person):
    """Remembers only what she was asked for herself, and goes after whoever asked her last."""

    def special(self, view: View) -> int | None:
        return max(view.specials())

    def request(self, view: View) -> int:
        hers = [(asker, cat) for asker, asked, cat in view.requests(90) if asked == view.seat]
        for asker, cat in hers:
            if cat in view.cats and view.board.known.surely_holds(asker, cat):
                return ask(asker, cat)
        foe = hers[0][0] if hers else view.any_of(view.rivals)
        hopeful = [cat for cat in view.cats if view.may_have(foe, cat)]
        return ask(foe, view.any_of(hopeful or view.cats))


class Methodical(Person):
    """Takes what was just asked for. Else she asks round the table for one cat, then the next."""

    def request(self, view: View) -> int:
        for asker, _asked, cat in view.requests(24):
            if asker != view.seat and cat in view.cats and view.holder(cat) != NOBODY:
                return ask(view.holder(cat), cat)
        tried = [(asked, cat) for asker, asked, cat in view.requests(60) if asker == view.seat]
        for _most, cat in sorted([(-view.mine(cat), cat) for cat in view.cats]):
            for rival in view.rivals:
                if (rival, cat) not in tried:
                    return ask(rival, cat)
        return self.sensible_request(view)


PRACTICE: dict[str, type[Person]] = {
    "forgetful": Forgetful,
    "greedy": Greedy,
    "neighbourly": Neighbourly,
    "plain": Plain,
    "sloppy": Sloppy,
    "shy": Shy,
}
HELD_OUT: dict[str, type[Person]] = {
    "distracted": Distracted,
    "hoarder": Hoarder,
    "token hunter": TokenHunter,
    "vengeful": Vengeful,
    "methodical": Methodical,
}
