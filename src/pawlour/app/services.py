"""The parts of a running app, as routes reach them."""

from pawlour.app.classes.directory import Classes
from pawlour.app.classes.lesson_play import Play
from pawlour.app.classes.lesson_view import Watch
from pawlour.app.classes.lessons import Lessons
from pawlour.app.classes.pupils import Pupils
from pawlour.app.classes.tablets import Tablets
from pawlour.app.codes import Codes
from pawlour.app.fixes import Fixes
from pawlour.app.guesses import Guesses
from pawlour.app.host import Host
from pawlour.app.household.devices import Devices
from pawlour.app.household.profiles import Profiles
from pawlour.app.household.transfer import Transfer
from pawlour.app.lab_bench import LabBench
from pawlour.app.playtests import Playtests
from pawlour.app.practice.rounds import Rounds
from pawlour.app.print_jobs import PrintJobs
from pawlour.app.reviews import ReviewJobs
from pawlour.app.rooms.directory import Rooms
from pawlour.app.saved_games import SavedGames
from pawlour.app.settings import Settings
from pawlour.app.sharing.reports import PlayersReports
from pawlour.app.sharing.shares import Shares
from pawlour.app.shop_orders import ShopOrders
from pawlour.app.variants.saved import Variants
from pawlour.games import SPECS


class Services:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.games = dict(SPECS)  # Loading each brings its translations.
        guesses = Guesses(host)
        self.rooms = Rooms(host, guesses)
        self.records = SavedGames(host)
        self.reviews = ReviewJobs(host, self.records)
        self.variants = Variants(host)
        self.settings = Settings(host.store, host.limits.settings)
        self.profiles = Profiles(host, self.rooms, self.settings)
        self.codes = Codes(host, guesses)
        self.devices = Devices(host, self.rooms, self.codes)
        self.transfer = Transfer(host, self.profiles, self.records, self.variants)
        self.practice = Rounds(self.profiles, self.rooms)
        self.classes = Classes(host, self.rooms, self.codes)
        self.pupils = Pupils(host.store, self.classes, self.profiles)
        self.tablets = Tablets(host, self.rooms, self.codes, self.classes, self.pupils)
        self.lessons = Lessons(host, self.rooms, self.classes, self.pupils, self.profiles)
        self.play = Play(self.rooms, self.practice, self.pupils, self.tablets, self.lessons)
        self.watch = Watch(host.store, self.rooms, self.pupils)
        self._bench = LabBench(host)
        self.playtests = Playtests(host, self._bench)
        self.fixes = Fixes(host, self._bench, self.playtests)
        self.shares = Shares(host, self.rooms)
        self.players_reports = PlayersReports(host)
        self.printing = PrintJobs(host)
        self.shop = ShopOrders(self.printing)

    def queues(self) -> dict[str, int]:
        """How many jobs wait for each kind of worker."""
        queues = self.rooms.jobs, self.records.jobs, self.reviews.workers, self.printing.workers
        names = "play", "records", "reviews", "print"
        return {name: queue.length for name, queue in zip(names, queues, strict=True)}

    async def close(self) -> None:
        await self.rooms.close()
        await self._bench.stop()
        self.shop.close()
        self.printing.close()
        self.reviews.close()
        self.records.close()
