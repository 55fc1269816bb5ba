"""Kooky Cats, as the rest of Pawlour sees it."""

from pathlib import Path

from pawlour.engine.instinct import Instinct
from pawlour.engine.spec import Spec
from pawlour.games.kooky_cats import notation, position, view
from pawlour.games.kooky_cats.beliefs import KookyBeliefs
from pawlour.games.kooky_cats.codes import END_REASONS
from pawlour.games.kooky_cats.options import KookyOptions
from pawlour.games.kooky_cats.refusals import refusal
from pawlour.games.kooky_cats.rules import KookyBoard
from pawlour.games.kooky_cats.thumb import KookyThumb
from pawlour.games.kooky_cats.wording import KookyWording
from pawlour.i18n import N_

SPEC = Spec[KookyOptions, KookyBoard](
    name="kooky-cats",
    package="pawlour.games.kooky_cats",
    title="Kooky Cats",
    tagline=N_("Ask for cats, lay sets of four, and get the Cream."),
    credit=N_("Kooky Cats is published by Yolky Games."),
    min_age=5,
    minutes=15,
    min_players=2,
    max_players=6,
    rules_version=1,
    secret_hands=True,
    end_reasons=END_REASONS,
    options=KookyOptions,
    blank_board=lambda options, players: KookyBoard(options.setup(players)),
    move_texts=lambda options, players: notation.MOVE_TEXTS,
    refusal=refusal,
    write_position=position.write_position,
    read_position=position.read_position,
    write_view=view.write_view,
    describe=notation.describe,
    recall=notation.recall,
    recalls_secrets=True,
    memory=view.memory,
    pace=view.pace,
    wording=KookyWording,
    beliefs=KookyBeliefs(),
    thumb=KookyThumb(Instinct(Path(__file__).with_name("instinct.json"))),
)
