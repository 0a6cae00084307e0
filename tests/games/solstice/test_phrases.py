"""Reading an ability from a cell, and saying it again."""

import csv
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

import parlour
from parlour.games.solstice import Solstice, words
from parlour.games.solstice.engine.abilities.vocabulary import (
    ALL_WORDS,
    WORDS,
    restored_effect,
    stored_effect,
)
from parlour.games.solstice.phrases.reading import BONUS, CAPTAIN, CREW, is_readable, lone_word_in, read
from parlour.games.solstice.phrases.wording import wording
from parlour.packs import BadCell, PackError
from tests.games.solstice.phrases import ALWAYS, EVERY_PHRASE, PLAYED


def meaning(ability):
    standing = sorted(ability.standing, key=lambda effect: effect.word)
    runs = {"played": ability.effects, "standing": standing, **ability.triggers}
    return {name: list(map(stored_effect, effects)) for name, effects in runs.items()}


def read_back(ability, holder):
    text = wording(ability)
    heading = (
        ""
        if holder != CAPTAIN or text.startswith("Always:")
        else "Played: "
        if ability.effects
        else "Always: "
    )
    return read(heading + text, holder)


def test_each_phrase_means_what_it_says_and_its_words_read_back_as_itself():
    for holder, cell, said in EVERY_PHRASE:
        ability = read(cell, holder)
        assert wording(ability) == said
        assert meaning(read_back(ability, holder)) == meaning(ability) == meaning(read(cell.upper(), holder))
        for effect in ability.all_effects:
            assert stored_effect(restored_effect(stored_effect(effect))) == stored_effect(effect)


def test_every_example_in_the_manual_reads():
    manual = (Path(__file__).parents[3] / "docs/solstice.md").read_text(encoding="utf-8")
    played, always = manual.split("### Effects")[1].split("### Lone words")[0].split("### Always on")
    for holder, section in ((CREW, played), (CAPTAIN, always)):
        examples = [each for each in re.findall("`(.*?)`", section) if " " in each]
        assert len(examples) > 15 and [each for each in examples if not is_readable(each, holder)] == []


def test_the_phrases_here_have_every_effect_that_is_not_a_lone_word():
    met = {effect.word for holder, cell, _ in EVERY_PHRASE for effect in read(cell, holder).all_effects}
    assert set(ALL_WORDS) - set(WORDS) <= met


@pytest.mark.parametrize("amount", [1, 3])
def test_every_lone_word_is_the_same_as_the_phrase_on_its_card(amount):
    for word in filter(lone_word_in, WORDS):
        holder = CREW if is_readable(word, CREW) else CAPTAIN
        ability = read(word, holder, amount, 2)
        assert meaning(read_back(ability, holder)) == meaning(ability), word


@pytest.mark.parametrize(
    "cells",
    [
        ["Gain 2 Pepper", "pepper 2, gain", "+2 peppers", "TAKE TWO STAR PEPPER SEEDS.", "supply: pepper x2"],
        [
            "attack an enemy Frigate at range 2",
            "Attack, range 2, enemy frigate",
            "destroy a Frigate within two",
        ],
        [
            "slow an enemy Frigate by 2",
            "slow 2, frigate",
            "For one round, an enemy Frigate moves 2 fewer spaces",
        ],
        [
            "your Frigates move 1 more",
            "gale 1, frigates",
            "Frigates +1 move",
            "each of your Frigates sails 1 further",
        ],
        ["gain 1 Pepper, then draw a Bonus", "Gain 1 pepper\nDraw 1 bonus", "gain a Pepper & a Bonus"],
    ],
)
def test_case_plurals_and_order_make_no_difference(cells):
    assert [meaning(read(cell, CREW)) for cell in cells] == [meaning(read(cells[0], CREW))] * len(cells)


@pytest.mark.parametrize(
    ("holder", "cell", "message"),
    [
        (CREW, "Gain 2 peper", 'Did you mean "Gain 2 pepper"'),
        (CREW, "Gain 2 Pepper unless you have a Frigate", 'from "unless" on. A condition counts'),
        (CREW, "Gain 1 Pepper for each enemy ship", '"for each enemy ship" does not apply'),
        (CREW, "gain 2 pepper, range 3", '"range 3" does not apply'),
        (CREW, "Gain 9 Pepper", "9 is out of range"),
        (CREW, "Gain 2 Pepper next turn", '"next turn" does not apply'),
        (CREW, "An opponent gains 2 Pepper", "nothing is given to an opponent"),
        (CREW, "An opponent steals 2 Pepper", '"an opponent" does not apply'),
        (CREW, "Give an opponent 2 Pepper", "nothing is given to an opponent"),
        (CREW, "You and each opponent lose 1 Pepper", '"you" does not apply'),
        (CREW, "An opponent loses 1 Pepper to you", '"you" does not apply'),
        (CREW, "An opponent may discard a crew card", "cannot decline"),
        (CREW, "Gain 1 Pepper for each planet and 1 Vanilla", 'its own "gain"'),
        (CREW, "Lose 1 Pepper", "who does"),
        (CREW, "Gain 3 Vanilla, then pay 1 Pepper", "a cost comes before"),
        (CREW, "attack, frigate", '"attack with your Frigate" or "attack an enemy Frigate"'),
        (CREW, "attack 2", '"at range 2", "with 2 more range" or "twice"'),
        (CREW, "An enemy Frigate attacks your Galleon", '"an enemy frigate" does not apply'),
        (CREW, "Your Galleon cannot attack", 'from "cannot" on'),
        (CREW, "Destroy an enemy Fortress", "say how far away"),
        (CREW, "Destroy your Frigate anywhere", '"your frigate" does not apply'),
        (CREW, "Destroy all enemy Frigates within 2", "destroys one thing"),
        (CREW, "slow 2 frigates", "could mean two things"),
        (CREW, "An enemy ship moves 1 more", "push an enemy ship"),
        (CREW, "Push your Galleon 1 space", '"your galleon" does not apply'),
        (CREW, "Push an enemy ship 2 spaces away", '"2 spaces" for how far it goes, or "within 2"'),
        (CREW, "Your Galleon moves 5", 'how many "more"'),
        (CREW, "All ships move 1 more", "whose"),
        (CREW, "Frigates cost 1 Vanilla more", "can only be lowered"),
        (CREW, "gain 1 Pepper and draw a Bonus or attack", 'Put "either" before'),
        (CREW, "That opponent loses 1 spice", "no opponent has been picked"),
        (CREW, "Attack and gain 1 Pepper if you have no Frigate", "Put it first"),
        (CREW, "Always: your Galleon moves 1 more", "only for a captain"),
        (CREW, "lace, then gain 1 Pepper", "no other effect"),
        (CREW, "attack 7 times; push 7 times", "an ability can have 12"),
        (CREW, "attack, " * 60, "an ability can have 400"),
        (BONUS, "Gain 1 Pepper and draw a Bonus", "spent for ever"),
        (CAPTAIN, "Your Frigates move 1 more", 'Begin with "Always:", or else with "Chief Mate:"'),
        (CAPTAIN, "Fortresses cost 1 Pepper less", "always on"),
        (CAPTAIN, "Always: gain 1 Pepper", "when does"),
        (CAPTAIN, "Always: one of your ships moves 1 more", "for every such ship"),
        (CAPTAIN, "Always: your Galleon moves 1 more this turn", "has no end"),
        (CAPTAIN, "Whenever you lose a ship, gain 2 spices", "when you cannot choose"),
        (CAPTAIN, "Whenever you conquer a planet, attack", "made in Construction"),
        (CAPTAIN, "Each turn, gain 1 Pepper. Push an enemy ship", "when does"),
    ],
)
def test_what_is_unknown_or_could_be_misread_is_refused_with_what_to_write(holder, cell, message):
    with pytest.raises(BadCell, match=message):
        read(cell, holder)


def test_jumbled_words_are_refused_or_else_said_in_words_that_mean_the_same():
    chance, cells, understood = random.Random(1), [*PLAYED, *ALWAYS], 0
    for _ in range(400):
        one, other = (chance.choice(cells).split(" ") for _ in range(2))
        joint = chance.choice([[], ["and"], [","], ["."], ["or"]])
        cell = " ".join(
            one[: chance.randint(1, 2 * len(one))] + joint + other[max(0, chance.randint(-9, 4)) :]
        )
        holder, ability = chance.choice([CREW, CAPTAIN]), None
        with suppress(BadCell):
            ability = read(cell, holder)
        if ability:
            understood += 1
            assert meaning(read_back(ability, holder)) == meaning(ability), cell
    assert understood > 40


def with_bonus(folder, **cells):
    with (folder / "bonuses.csv").open("w", newline="", encoding="utf-8") as file:
        row = {"name": "Windfall", "effect": "supply", "amount": "", "odds": ""} | cells
        csv.writer(file).writerows([row, row.values()])
    return parlour.load("solstice", pack=folder)


def test_a_fault_in_a_phrase_has_its_row_and_column(tmp_path):
    with pytest.raises(PackError, match='row 2, column effect: "vanila" is not known here'):
        with_bonus(tmp_path, effect="gain 2 vanila")


@pytest.mark.parametrize(
    ("effect", "amount"), [("gain Pepper", 3), ("gain 3 Pepper", 3), ("gain 3 Pepper", "")]
)
def test_a_phrase_with_no_number_takes_the_one_beside_it(tmp_path, effect, amount):
    assert (
        words.bonus_text(with_bonus(tmp_path, effect=effect, amount=amount).box.bonuses[0])
        == "Gain 3 Pepper."
    )


@pytest.mark.parametrize("effect", ["gain 2 Pepper", "gain Pepper, then push", "attack at range 2"])
def test_a_number_beside_a_phrase_is_never_dropped(tmp_path, effect):
    with pytest.raises(PackError, match="row 2, column amount: which number is this 3"):
        with_bonus(tmp_path, effect=effect, amount=3)


def test_a_number_that_a_lone_word_has_always_ignored_is_warned_of(tmp_path):
    game = with_bonus(tmp_path, effect="Push", amount=2)
    assert words.bonus_text(game.box.bonuses[0]) == "Push an enemy ship one space."
    assert "column amount: push takes no number" in game.pack.warnings[0]


def test_a_captain_who_needs_a_chief_mate_and_has_none_is_warned_of(tmp_path):
    text = (Solstice.folder() / "pack/captains.csv").read_text(encoding="utf-8")
    (tmp_path / "captains.csv").write_text(text.replace("stand_fast", "gain 1 Pepper"), encoding="utf-8")
    (warning,) = Solstice.read_pack(tmp_path).warnings
    assert "row 12, column ability: this takes a Chief Mate" in warning


def test_wording_alone_changes_neither_the_actions_nor_the_tensor(tmp_path):
    plain, worded = with_bonus(tmp_path), with_bonus(tmp_path, Wording="<b>Any</b> spice {n}")
    assert words.bonus_text(worded.box.bonuses[0]) == "<b>Any</b> spice {n}"
    assert worded.action_count == plain.action_count
    assert worded.features(worded.start(1).view(0), 0) == plain.features(plain.start(1).view(0), 0)
