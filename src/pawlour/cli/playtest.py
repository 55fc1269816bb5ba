"""`pawlour playtest`: bots play a game or its variants, and a report says what they found."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_cache_path

from pawlour.bots.own import is_own
from pawlour.cli import experiments
from pawlour.cli.experiments import parse_bots, parse_values, parse_vary, progress_bar, stoppable
from pawlour.cli.house_rules import GameFilesOption, RuleOption, load_game
from pawlour.cli.outputs import FIGURES, RECORD, REPORT, Outputs
from pawlour.lab import plan_job, run
from pawlour.lab.plan.job import DEFAULT_GAMES, DEFAULT_SEED
from pawlour.lab.stats.extremes import Extreme, embedder, possible_slugs

Variants = Annotated[
    list[str] | None,
    typer.Argument(metavar="GAME", help="Games or variant files. The first is the baseline."),
]
Games = Annotated[int, typer.Option(help="How many games of each variant.")]
Players = Annotated[
    str | None,
    typer.Option(help="Player counts: 3, or 2,4 or 2..4.", show_default="the variant's, or 4"),
]
Deep = Annotated[bool, typer.Option("--deep", help="Add what needs expert bots or rollouts.")]
Diary = Annotated[
    bool,
    typer.Option("--diary", help="Check the findings of the game's own designer, if it has any."),
]
Page = Annotated[Path | None, typer.Option("--report", metavar="FILE.html", help="The report.")]
Json = Annotated[Path | None, typer.Option("--json", metavar="FILE", help="All figures as JSON.")]
Replays = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="Save the extreme games' records here.")
]
Records = Annotated[
    Path | None,
    typer.Option(
        metavar="FOLDER", help="Put these saved games beside the bots'. GAME is optional."
    ),
]


def playtest(
    variants: Variants = None,
    games: Games = DEFAULT_GAMES,
    players: Players = None,
    bots: experiments.Bots = None,
    audience: experiments.Audience = None,
    vary: experiments.Vary = None,
    rule: RuleOption = None,
    seed: experiments.Seed = DEFAULT_SEED,
    deep: Deep = False,
    diary: Diary = False,
    workers: experiments.Workers = None,
    scheduler: experiments.Scheduler = None,
    page: Page = None,
    json: Json = None,
    replays: Replays = None,
    records: Records = None,
    own_games: GameFilesOption = None,
) -> None:
    """Let bots play, and report what the rules do. By default: GAME-playtest.html and .json."""
    levels = parse_bots(bots, audience)
    counts = [] if players is None else parse_values("players", players)
    counts = counts or [len(levels)] * (len(levels) > 1 and not records)
    variants, saved, people = variants or [], None, None
    if records:
        from pawlour.cli.people import compared, read_people  # They load NumPy and SciPy.

        others = {"--players": players, "--vary": vary, "--diary": diary}
        saved = read_people(records, variants, rule, others)
        loaded = [saved.rules]
    elif variants:
        loaded = [load_game(each, counts[0] if counts else None, rule) for each in variants]
    else:
        raise typer.BadParameter("Name a game, or give --records a folder.", param_hint="GAME")
    job = plan_job(
        loaded,
        games=games,
        players=counts,
        bots=levels,
        vary=parse_vary(vary, loaded),
        seed=seed,
        deep=deep,
        diary=diary,
    )
    if page is None and json is None:
        page, json = (Path(f"{loaded[0].name}-playtest.{end}") for end in ("html", "json"))
    outputs = Outputs(*variants)
    if page:
        outputs.add(page, REPORT)
    if json:
        outputs.add(json, FIGURES)
    if replays:
        outputs.add_folder(replays)
        for number, arm in enumerate(job.arms):
            for slug in possible_slugs(number, arm.game):
                outputs.add(replays / f"{slug}.json", RECORD)

    if saved:
        people = compared(saved, seed)
    try:
        with stoppable(), progress_bar("Playing") as progress:
            folder = user_cache_path("pawlour", appauthor=False) / "lab"
            report = run(
                job, workers=workers, scheduler=scheduler, progress=progress, checkpoints=folder
            )
    except KeyboardInterrupt:
        going_on = " The same command goes on from the finished batches."
        typer.echo("Stopped." + going_on * (not any(map(is_own, levels))), err=True)
        raise typer.Exit(experiments.INTERRUPTED) from None

    def files() -> Iterator[tuple[Path, bytes]]:
        if json:
            yield json, report.to_json(people.data.to_json() if people else None).encode()
        if page:
            yield page, report.to_html(embedder(_record), people=people).encode()
        if replays:
            for extreme in report.extremes:
                yield replays / f"{extreme.slug}.json", _record(extreme)

    outputs.write(files())
    typer.echo(report.summary())
    if people:
        typer.echo("\n" + people.telling.summary(people.data))
    typer.echo("\nWrote " + ", ".join(str(path) for path in (page, json, replays) if path))


def _record(extreme: Extreme) -> bytes:
    from pawlour.records.record import record_bots

    return record_bots(*extreme.replay())
