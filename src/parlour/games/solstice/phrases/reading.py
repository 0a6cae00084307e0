"""From a cell to an ability. Whatever could be meant in two ways is refused, with both."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

from parlour.games.solstice.engine.abilities.sequences import Cost
from parlour.games.solstice.engine.abilities.vocabulary import PURCHASES_ONLY, WORDS, lone_word
from parlour.games.solstice.engine.ability import (
    COLLECTION,
    CONQUEST,
    GALLEONS,
    LACE,
    LOSS,
    TOKEN_NAMES,
    Ability,
    Effect,
    flattened,
)
from parlour.games.solstice.engine.behaviour import AgainstOpponent
from parlour.games.solstice.phrases import advice
from parlour.games.solstice.phrases.clauses import Clause, Numbers, clauses_of, spelt, verb_of
from parlour.games.solstice.phrases.lexicon import Part, UnknownWord, parts_of
from parlour.games.solstice.phrases.shared_parts import made
from parlour.games.solstice.phrases.verbs import VERBS
from parlour.packs import BadCell, cells

CAPTAIN, CREW, BONUS = "captain", "crew card", "Bonus"
LONGEST_PHRASE = 400
MOST_EFFECTS = 12
ONLY_STANDING = ("survey", "refit", "stand_fast", "enlist", "range", "hold", "slots", "fleet")
ALSO_STANDING = ("gale", "aim", "explore", "shield", "discount")
IN_CONSTRUCTION = (
    *(
        "supply",
        "trade",
        "plunder",
        "tribute",
        "spoil",
        "levy",
        "favour",
        "sabotage",
        "seize",
        "spy",
        "abduct",
    ),
    *(
        "dismiss",
        "recruit",
        "fortify",
        "launch",
        "slow",
        "shield",
        "discount",
        "pay",
        "if",
        "either",
        "forfeit",
        "harvest",
    ),
)
PICK_A_SHIP = ("push", "slow", "wind", "hasten", "jump", "homeward", "shield", "swap", "launch")
PICK_AN_OPPONENT = ("push", "slow", "attack", "raid", "swap", "destroy")
CAN_BE_PASSED_UP = (
    *("attack", "raid", "destroy", "push", "jump", "homeward"),
    *("swap", "trade", "bribe", "unchart", "shift"),
)
LASTING = {
    "slow": ("a round", "their turn", "next turn"),
    "shield": ("a round",),
}


class AmountClash(BadCell):
    """The fault is in the column beside the phrase."""


def lone_word_in(cell: str) -> str | None:
    words = {cells.key(word): word for word in WORDS if word not in PURCHASES_ONLY}
    return words.get(cells.key(cell)) if re.fullmatch(r"[^\d]+", cell) else None


@lru_cache(1024)
def read(cell: str, holder: str, amount: int = 1, second: int = 1, wording: str = "") -> Ability:
    """The ability of a captain, a crew card or a Bonus. Raises `BadCell`."""
    word = lone_word_in(cell)
    ability = of_one_word(word, amount, second) if word else of_phrases(cell, holder, amount)
    check_holder(ability, holder)
    ability.wording = wording
    return ability


def of_one_word(word: str, amount: int, second: int) -> Ability:
    if word == "refit":
        return Ability([], made("refit", amount) + made("range", second, ship=GALLEONS), {}, True)
    if word == "enlist":
        return Ability([], made("enlist", amount, pepper=second), {}, True)
    effects = [lone_word(word, amount)]
    return Ability([], effects, {}, True) if word in ONLY_STANDING else Ability(effects, [], {}, True)


def of_phrases(cell: str, holder: str, amount: int) -> Ability:
    if len(cell) > LONGEST_PHRASE:
        raise BadCell(f"this is {len(cell):,} characters long, and an ability can have {LONGEST_PHRASE}.")
    try:
        parts = parts_of(cell)
    except UnknownWord as unknown:
        raise BadCell(
            advice.on_unknown(unknown.word, cell, lambda mended: is_readable(mended, holder))
        ) from None
    reader = Reader(holder, Numbers(amount))
    for sentence in sentences_of(parts):
        reader.add(sentence)
    return reader.ability()


def is_readable(cell: str, holder: str) -> bool:
    """It does not look for a second slip, so that a cell of nonsense is refused at once."""
    try:
        parts_of(cell)
        read(cell, holder)
    except BadCell:
        return False
    return True


def sentences_of(parts: list[Part]) -> list[list[Part]]:
    """A sentence that begins with "or" or "otherwise" goes on from the last, as does one after a heading."""
    sentences: list[list[Part]] = [[]]
    for place, part in enumerate(parts):
        following = next((each for each in parts[place + 1 :] if each.value not in (".", ",")), None)
        goes_on = following and (following.kind == "otherwise" or following.text == "or")
        is_open = all(each.kind in ("heading", "either", "occasion", "joint") for each in sentences[-1])
        is_listing = any(each.text.startswith("choose") for each in sentences[-1])
        if part.kind != "joint" or part.value != ".":
            sentences[-1].append(part)
        elif goes_on or is_open or is_listing:
            sentences[-1].append(replace(part, value="then" if is_listing else ",", text=";"))
        else:
            sentences.append([])
    return [sentence for sentence in sentences if any(part.kind != "joint" for part in sentence)]


@dataclass
class Reader:
    """Takes a cell's sentences in turn. A heading, or an occasion, holds for those that follow it."""

    holder: str
    numbers: Numbers
    heading: str = ""
    occasion: str = ""
    played: list[Effect] = field(default_factory=list)
    standing: list[Effect] = field(default_factory=list)
    triggers: dict[str, list[Effect]] = field(default_factory=dict)
    open_to_doubt: list[str] = field(default_factory=list)

    def add(self, parts: list[Part]) -> None:
        marks = [part for part in parts if part.kind in ("heading", "occasion")]
        self.note_marks(parts, marks)
        parts = [part for part in parts if part not in marks]
        is_triggered = self.occasion not in ("", "exploration")
        always = not is_triggered and (self.heading == "always" or self.occasion == "exploration")
        uses = self.numbers.uses
        effects = self.sentence(parts, always)
        is_passing = self.heading == "played" or any(part.kind == "lasting" for part in parts)
        if (
            self.holder == CAPTAIN
            and not (always or is_passing)
            and any(map(only_stands, flattened(effects)))
        ):
            self.numbers.uses = uses
            effects, always = self.sentence(parts, True), True
        text = spelt(parts)
        if always:
            self.add_standing(effects, text)
        elif standing := [effect for effect in flattened(effects) if only_stands(effect)]:
            raise BadCell(advice.on_standing(standing[0], text))
        elif self.occasion == COLLECTION and all(effect.word == "gale" for effect in effects):
            self.standing += effects
        elif is_triggered:
            self.triggers.setdefault(self.occasion, []).extend(effects)
        else:
            self.played += effects

    def note_marks(self, parts: list[Part], marks: list[Part]) -> None:
        for kind in ("heading", "occasion"):
            if len({mark.value for mark in marks if mark.kind == kind}) > 1:
                raise BadCell(f'"{spelt(parts)}" happens at two times. Give each a sentence of its own.')
        for mark in marks:
            place = parts.index(mark)
            if verb_of(parts[:place]) and verb_of(parts[place:]) and mark.value != "played":
                raise BadCell(f'what is "{mark.text}" for? Begin a sentence with it, after a full stop.')
            if self.holder != CAPTAIN and mark.value != "played":
                raise BadCell(
                    f'"{mark.text}" is only for a captain. A {self.holder} acts once, when it is used.'
                )
        for mark in sorted(marks, key=lambda mark: mark.kind):
            if mark.kind == "heading":
                self.heading, self.occasion = mark.value, ""
            else:
                self.occasion = mark.value
        if not marks and self.occasion:
            raise BadCell(
                f'when does "{spelt(parts)}" happen? Join it to the sentence before with "and", '
                'or begin it with "Always:" or "Chief Mate:".'
            )

    def add_standing(self, effects: list[Effect], text: str) -> None:
        for effect in effects:
            is_for_one = effect.word in ("wind", "shield") and not effect.every
            if is_for_one or (not only_stands(effect) and effect.word not in ALSO_STANDING):
                raise BadCell(advice.on_played(effect, text))
        self.standing += effects

    def sentence(self, parts: list[Part], always: bool) -> list[Effect]:
        """A condition governs all that follows it in its sentence, or the whole sentence if it comes last."""
        condition = next((part for part in parts if part.kind == "condition"), None)
        if condition is None:
            return self.choices(parts, always)
        place = parts.index(condition)
        other = next(
            (at for at, part in enumerate(parts) if part.kind == "otherwise" and at > place), len(parts)
        )
        before, after = parts[:place], parts[place + 1 : other]
        if verb_of(after) is None:
            if sum(part.kind in ("verb", "set phrase") for part in before) > 1:
                raise BadCell(f'what is "{condition.text}" for? Put it first, before all that it governs.')
            before, after = [], before + after
        elif verb_of(before) and before[-1].kind != "joint":
            raise BadCell(f'what is "{condition.text}" for? Put it first, before all that it governs.')
        elif verb_of(before) is None:
            before, after = [], before + after
        first = self.choices(before, always) if before else []
        branches = [self.sentence(after, always)]
        if other < len(parts):
            branches.append(self.sentence(parts[other + 1 :], always))
        return first + made(
            "if", condition.number or 0, **condition.value, branches=list(map(with_costs, branches))
        )

    def choices(self, parts: list[Part], always: bool) -> list[Effect]:
        either = next((part for part in parts if part.kind == "either"), None)
        place = parts.index(either) if either else 0
        is_split = verb_of(parts[:place]) is not None and parts[place - 1].kind == "joint"
        first = self.choices(parts[:place], always) if is_split else []
        clauses = clauses_of([replace(part) for part in parts[place * is_split :] if part is not either])
        joints = {clause.joint for clause in clauses[1:]}
        parting = next((each for each in ("or", "then", ",") if each in joints), "") if either else "or"
        options: list[list[Effect]] = []
        for clause in clauses:
            effects = self.clause(clause, always)
            is_listed = (
                clause.joint == "," and "or" in joints and bool(options) and not is_cost(options[-1][-1])
            )
            if not options or clause.joint == parting or is_listed:
                options.append([])
            options[-1] += effects
        if not options:
            raise BadCell(f'"{spelt(parts)}" has no effect. {advice.EXAMPLES}')
        if len(options) == 1:
            return first + options[0]
        if either is None and is_cost(options[0][0]) and len(options[0]) == 2:
            first.append(options[0].pop(0))
        if either is None and any(len(option) > 1 for option in options):
            raise BadCell(
                f'in "{spelt(parts)}", where does the choice begin? Put "either" before its first option.'
            )
        nested = [
            option[0].branches if [each.word for each in option] == ["either"] else [option]
            for option in options
        ]
        return first + made("either", branches=[with_costs(option) for group in nested for option in group])

    def clause(self, clause: Clause, always: bool) -> list[Effect]:
        clause.always, clause.numbers = always, self.numbers
        if variants := spice_variants(clause):
            return made("either", branches=[self.clause(variant, always) for variant in variants])
        if not clause.find("opponent", lambda part: part.leads):
            clause.take("you", lambda part: part.leads)
        elif clause.find("may"):
            raise clause.fault('an opponent cannot decline. Leave out "may", if that is meant.')
        may, times, lasting = clause.take("may"), clause.take("times"), clause.take("lasting")
        effects, example = effects_of(clause)
        if clause.parts:
            raise clause.fault(
                f'"{clause.parts[0].text}" does not apply. This effect is written as in "{example}".'
            )
        word = effects[0].word
        if lasting and (always or lasting.value not in LASTING.get(word, ("this turn", "a round"))):
            raise clause.fault(f'"{lasting.text}" does not apply. {advice.on_lasting(word, always)}')
        if clause.could_stand and not (always or lasting or self.heading or self.occasion):
            self.open_to_doubt.append(clause.text)
        if may and (word in CAN_BE_PASSED_UP or isinstance(effects[0], Cost)):
            effects = [effect.with_parts({"may": True}) for effect in effects]
        if times and (always or is_cost(effects[0])):
            raise clause.fault(f'"{times.text}" does not apply. Write the amount in all.')
        return effects * (clause.counted(times.number) if times else 1)

    def ability(self) -> Ability:
        if self.holder == CAPTAIN and self.open_to_doubt and self.played and not is_cost(self.played[0]):
            raise BadCell(
                f'is "{self.open_to_doubt[0]}" always on? Begin with "Always:", or else with "Chief Mate:".'
            )
        if not (self.played or self.standing or self.triggers):
            raise BadCell(f"this has no effect. {advice.EXAMPLES}")
        played = with_costs(self.played)
        if len(played) == 1:
            played = [played[0].with_parts({"may": False})]
        triggers = {occasion: with_costs(effects) for occasion, effects in self.triggers.items()}
        ability = Ability(played, self.standing, triggers, False)
        if len(ability.all_effects) > MOST_EFFECTS:
            raise BadCell(
                f"this has {len(ability.all_effects)} effects, and an ability can have {MOST_EFFECTS}."
            )
        for effects in (played, *triggers.values()):
            check_follow_ups(flattened(effects))
        check_triggers(triggers)
        amount, uses = self.numbers.amount, self.numbers.uses
        agrees = uses == 0 and any(amount in (each.amount, each.reach) for each in ability.all_effects)
        if amount != 1 and uses != 1 and not agrees:
            raise AmountClash(
                f"which number is this {amount}? Write the numbers in the ability, and leave this empty."
            )
        return ability


def only_stands(effect: Effect) -> bool:
    return effect.word in ONLY_STANDING or effect.amount < 0


def is_cost(effect: Effect) -> bool:
    """Whether it is a cost that has yet to be given what it buys."""
    return isinstance(effect, Cost) and not effect.branches


def with_costs(effects: list[Effect]) -> list[Effect]:
    """A cost buys all that follows it."""
    for place, effect in enumerate(effects):
        if is_cost(effect):
            if place + 1 == len(effects):
                raise BadCell('a cost comes before what it buys, as in "Pay 1 Pepper: draw a Bonus".')
            return [*effects[:place], effect.with_parts({"branches": [with_costs(effects[place + 1 :])]})]
    return effects


def spice_variants(clause: Clause) -> list[Clause]:
    """The two clauses that "gain 2 Pepper or 1 Vanilla" stands for, or none."""
    joints, spices = clause.find("joint"), clause.find("spices")
    if len(joints) != 1 or len(spices) != 2:
        return []
    if spices[1].number is None:
        spices[1].number = spices[0].number
    return [
        replace(clause, parts=[part for part in clause.parts if part not in (joints[0], other)])
        for other in reversed(spices)
    ]


def effects_of(clause: Clause) -> tuple[list[Effect], str]:
    """The clause's effects, and an example of the parts that they take."""
    verb = verb_of(clause.parts)
    if verb is None:
        if not any(part.sense and (part.kind != "spices" or part.sense > 0) for part in clause.parts):
            raise BadCell(f'"{clause.text}" does not say what happens. {advice.EXAMPLES}')
        name = "gain" if clause.find("spices") else "have"
    else:
        clause.parts.remove(verb)
        name = verb.value
        if verb.kind == "set phrase":
            return [lone_word(name, clause.counted(verb.number or 1))], verb.text
        if verb.kind == "tiles":
            return tiles_drawn(clause, *verb.value), verb.text
    return VERBS[name].build(clause, name), VERBS[name].example


def tiles_drawn(clause: Clause, drawn: int, placed: int) -> list[Effect]:
    if clause.counted(placed) > clause.counted(drawn):
        raise clause.fault("more tiles are placed than are drawn.")
    return (
        made("survey", drawn, further=placed)
        if clause.always
        else made("explore", placed, further=drawn - placed)
    )


def check_follow_ups(effects: list[Effect]) -> None:
    """ "It" and "that opponent" need an earlier effect that picked one."""
    for place, effect in enumerate(effects):
        earlier = [each for each in effects[:place] if not each.every]
        if effect.same and (isinstance(effect, AgainstOpponent) or effect.theirs):
            if not any(
                isinstance(each, AgainstOpponent) or each.word in PICK_AN_OPPONENT for each in earlier
            ):
                raise BadCell('no opponent has been picked yet. Write "an opponent" the first time.')
        elif effect.same:
            ships = [each for each in earlier if each.word in PICK_A_SHIP]
            if not ships or is_on_an_enemy(ships[-1]) != is_on_an_enemy(effect):
                raise BadCell('which ship is meant? Name it, as in "your Galleon" or "an enemy Frigate".')


def is_on_an_enemy(effect: Effect) -> bool:
    return effect.word in ("push", "slow", "swap", "destroy") and effect.target != 0


def check_triggers(triggers: dict[str, list[Effect]]) -> None:
    for effect in triggers.get(LOSS, []):
        if effect.word != "favour" and not (effect.word == "supply" and effect.names_spices()):
            raise BadCell(
                "a ship is lost on another player's turn, when you cannot choose. "
                'Only "gain" with a named spice and "draw a Bonus" can follow it.'
            )
    if any(effect.word not in IN_CONSTRUCTION for effect in flattened(triggers.get(CONQUEST, []))):
        raise BadCell(
            "a conquest is made in Construction, when nothing can sail, attack or explore any more."
        )


def check_holder(ability: Ability, holder: str) -> None:
    words = [effect.word for effect in ability.all_effects]
    if ability.standing and holder != CAPTAIN:
        raise BadCell(f'"{words[0]}" is always on, so it is only for a captain.')
    if holder != CREW and (own := [word for word in words if word in ("command", *TOKEN_NAMES)]):
        raise BadCell(f'"{own[0]}" is only for a crew card.')
    if holder == BONUS and "favour" in words:
        raise BadCell("a Bonus cannot draw a Bonus, as it could then be spent for ever.")
    if LACE in words and len(words) > 1:
        raise BadCell("a Lace is traded in Construction, so its card can have no other effect.")
