"""Ways of playing Cats Back Home. Each sees only the board as its seat does."""

from mypy_extensions import i64

from pawlour.bots.players import BotPlayer
from pawlour.engine.board import Board
from pawlour.engine.chance import Rng
from pawlour.engine.ints import IntList, empty
from pawlour.engine.parts.bots import Policy
from pawlour.games.cats_back_home.rules import codes
from pawlour.games.cats_back_home.rules.board import HomeBoard

SMALL, BIG, UNIVERSAL, BOX, U_TURN, END = 0, 1, 2, 3, 4, 5


def kind_of(move: int) -> int:
    if move < codes.LAY_BOX:
        return codes.kind_of_walk(move)
    return BOX if move < codes.TURN_ROUND else U_TURN if move == codes.TURN_ROUND else END


def first_of_kinds(kinds: list[int], moves: IntList, rng: Rng) -> int:
    """Any move of the first of these kinds that has one."""
    for kind in [*kinds, END]:
        found = [move for move in moves.to_list() if kind_of(move) == kind]
        if found:
            return found[rng.below(len(found))]
    return rng.pick(moves)


def cards_shed(board: HomeBoard, move: int, sight: int) -> int:
    """The most kitten cards that this move and the next lay, looking so many moves ahead."""
    if move == codes.END:
        return 0
    shed, seat, moves = int(move != codes.TURN_ROUND), board.turn, empty(16)
    if sight == 1:
        return shed
    after = board.copy()
    after.stop_remembering()
    after.chance = Rng()  # For a U-turn, which is shuffled back.
    after.apply(seat, move)
    if not after.kitten_cards(seat):
        return shed + sight
    after.list_moves(seat, moves)
    return shed + max([cards_shed(after, then, sight - 1) for then in moves.to_list()])


def longest_chain(board: HomeBoard, moves: list[int], sight: int, rng: Rng) -> int:
    lengths = [2 * cards_shed(board, move, sight) - (move == codes.TURN_ROUND) for move in moves]
    longest = [move for place, move in enumerate(moves) if lengths[place] == max(lengths)]
    return codes.END if not max(lengths) else longest[rng.below(len(longest))]


class Person(BotPlayer):
    def __init__(self, policy: Policy) -> None:
        self.policy = policy

    def choose(self, seen: Board, seat: i64, moves: IntList, rng: Rng) -> i64:
        assert isinstance(seen, HomeBoard)
        return self.move(seen, moves, rng)

    def move(self, board: HomeBoard, moves: IntList, rng: Rng) -> int:
        raise NotImplementedError

    def sensible(self, board: HomeBoard, moves: IntList, rng: Rng) -> int:
        return self.policy.medium(board, board.turn, moves.copy(), rng)


class Greedy(Person):
    """Lays the longest chain that she can, with no thought for the next turn."""

    def move(self, board: HomeBoard, moves: IntList, rng: Rng) -> int:
        return longest_chain(board, moves.to_list(), 4, rng)


class Sloppy(Person):
    """Plans well, but one move in four is any move at all."""

    def move(self, board: HomeBoard, moves: IntList, rng: Rng) -> int:
        return self.sensible(board, moves, rng) if rng.below(4) else rng.pick(moves)


class Plain(Person):
    """Has not learnt the box or the U-turn, and lays a box only when nothing else fits."""

    def move(self, board: HomeBoard, moves: IntList, rng: Rng) -> int:
        walks = [move for move in moves.to_list() if move < codes.LAY_BOX]
        return longest_chain(board, walks, 2, rng) if walks else first_of_kinds([BOX], moves, rng)


class Timid(Person):
    """Lays one card, and goes on only when she is nearly home."""

    def move(self, board: HomeBoard, moves: IntList, rng: Rng) -> int:
        if board.played and board.kitten_cards(board.turn) > 2:
            return first_of_kinds([], moves, rng)
        return self.sensible(board, moves, rng)


class Hasty(Person):
    """Sheds what she can, and looks only one card ahead."""

    def move(self, board: HomeBoard, moves: IntList, rng: Rng) -> int:
        return longest_chain(board, moves.to_list(), 2, rng)


class Hoarder(Person):
    """Keeps her specials until she is stuck or nearly home."""

    def move(self, board: HomeBoard, moves: IntList, rng: Rng) -> int:
        if board.kitten_cards(board.turn) <= 2:
            return self.sensible(board, moves, rng)
        plain = [move for move in moves.to_list() if kind_of(move) in (SMALL, BIG)]
        if plain:
            return longest_chain(board, plain, 3, rng)
        return first_of_kinds([] if board.played else [BOX, UNIVERSAL], moves, rng)


class BigFirst(Person):
    """Gets rid of the awkward big cards first, and never plans."""

    def move(self, board: HomeBoard, moves: IntList, rng: Rng) -> int:
        last_hope = [] if board.played else [U_TURN]
        return first_of_kinds([BIG, SMALL, UNIVERSAL, BOX, *last_hope], moves, rng)


class Spoiler(Person):
    """Plans well, but cannot end a turn without laying a box or turning the kitten round."""

    def move(self, board: HomeBoard, moves: IntList, rng: Rng) -> int:
        move = self.sensible(board, moves, rng)
        return first_of_kinds([BOX, U_TURN], moves, rng) if move == codes.END else move


class Distracted(Person):
    """A grown-up with half an eye on the game: one move in three is `easy`'s."""

    def move(self, board: HomeBoard, moves: IntList, rng: Rng) -> int:
        if rng.below(3):
            return self.sensible(board, moves, rng)
        return self.policy.easy(board, board.turn, moves, rng)


PRACTICE: dict[str, type[Person]] = {
    "greedy": Greedy,
    "sloppy": Sloppy,
    "plain": Plain,
    "timid": Timid,
}
HELD_OUT: dict[str, type[Person]] = {
    "hasty": Hasty,
    "hoarder": Hoarder,
    "big first": BigFirst,
    "spoiler": Spoiler,
    "distracted": Distracted,
}
