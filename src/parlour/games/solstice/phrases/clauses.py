"""A sentence's parts, grouped into clauses of one verb each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from parlour.games.solstice.engine.ability import ANYWHERE, GALLEONS
from parlour.games.solstice.engine.numbering import AMOUNTS
from parlour.games.solstice.phrases.lexicon import BONUSES, TILES, Part
from parlour.packs import BadCell

VERB_KINDS = ("verb", "set phrase", "tiles")
OF_A_SHIP = ("attack", "destroy", "move", "halt", "jump", "shield", "stand fast", "have", "cross")
OF_AN_OPPONENT = ("lose", "give you", "look")
LONGEST_RANGE = 9


@dataclass
class Numbers:
    """The cell's `amount` column, and how many effects have taken their number from it."""

    amount: int
    uses: int = 0


@dataclass
class Clause:
    """A verb's builder takes the parts that it understands. Any that are left do not apply.

    `joint` is what joins it to the clause before. A builder sets `could_stand` if the same words could describe
    something that is always on.
    """

    parts: list[Part]
    joint: str = ""
    text: str = ""
    always: bool = False
    could_stand: bool = False
    numbers: Numbers = field(default_factory=lambda: Numbers(1))

    def find(self, kind: str, fits: Callable[[Part], object] = bool) -> list[Part]:
        return [part for part in self.parts if part.kind == kind and fits(part)]

    def take(self, kind: str, fits: Callable[[Part], object] = bool) -> Part | None:
        """The first such part. A second stays, to be refused."""
        found = self.find(kind, fits)
        if found:
            self.parts.remove(found[0])
        return found[0] if found else None

    def has_piece(self, kinds: int) -> bool:
        return bool(self.find("piece", lambda part: part.value & kinds))

    def piece(self, kinds: int, *sides: str) -> Part | None:
        """A piece that is only of these kinds, and on one of these sides. "" is the side of one that names none."""
        return self.take("piece", lambda part: not part.value & ~kinds and part.side in sides)

    def fault(self, message: str) -> BadCell:
        return BadCell(f'in "{self.text}", {message}')

    def counted(self, given: int | None, most: int = AMOUNTS - 1) -> int:
        """A number of the clause's, or else the one in the column beside it."""
        if given is None:
            self.numbers.uses += 1
            return self.numbers.amount
        if not 1 <= given <= most:
            raise self.fault(f"{given} is out of range. Write a number from 1 to {most}.")
        return given

    def number(self, *units: str, senses: Sequence[int] = (0, 1)) -> int | None:
        part = self.take("number", lambda part: part.value in ("", *units) and part.sense in senses)
        return part.number if part else None

    def reach(self) -> int:
        """0 if none is given."""
        if self.take("anywhere"):
            return ANYWHERE
        part = self.take("range")
        return self.counted(part.number, LONGEST_RANGE) if part else 0


def verb_of(parts: Sequence[Part]) -> Part | None:
    return next((part for part in parts if part.kind in VERB_KINDS), None)


def spelt(parts: Sequence[Part]) -> str:
    return " ".join(part.text for part in parts).replace(" ,", ",").replace(" :", ":").strip(",: ")


def pieces_listed(parts: list[Part], start: int) -> tuple[list[Part], str, int]:
    """The pieces of a list that begins here, its "and" or "or", and where it ends."""
    first, place = parts[start], start + 1
    pieces = [first]
    best = (pieces.copy(), "", place)
    while True:
        joints = []
        while (
            place < len(parts) and parts[place].kind == "joint" and parts[place].value in (",", "and", "or")
        ):
            joints.append(parts[place].value)
            place += 1
        if not joints or place == len(parts) or parts[place].kind != "piece":
            return best
        other = parts[place]
        if (
            other.side not in ("", first.side)
            or other.lead_in
            or (other.value | first.value) & (BONUSES | TILES)
        ):
            return best
        pieces.append(other)
        place += 1
        if joints[-1] != ",":
            best = (pieces.copy(), joints[-1], place)


def with_lists_joined(parts: list[Part]) -> list[Part]:
    """Makes one piece of "your Galleon and Frigates", or of "a ship, Fortress or token"."""
    joined: list[Part] = []
    place, has_verb = 0, False
    while place < len(parts):
        part, end = parts[place], place + 1
        has_verb = part.kind in VERB_KINDS or (has_verb and part.kind != "joint")
        if part.kind == "piece":
            pieces, joint, after = pieces_listed(parts, place)
            next_is_verb = verb_of([each for each in parts[after : after + 2] if each.kind != "may"][:1])
            is_whole = all(each.every or (each.number is None and not each.same) for each in pieces)
            if joint and not (has_verb and next_is_verb) and (is_whole or joint == "or"):
                kinds = sum({bit for each in pieces for bit in (1, 2, 4, 8, 16, 32) if each.value & bit})
                every = joint == "and" and kinds != GALLEONS
                part, end = (
                    replace(part, value=kinds, every=every, is_bare=False, text=spelt(parts[place:after])),
                    after,
                )
        joined.append(part)
        place = end
    return joined


def goods_in(parts: Sequence[Part]) -> set[object]:
    """What a run of parts gains or moves by, to tell whether the next run is more of the same clause."""
    goods: set[object] = set()
    for part in parts:
        if part.kind == "spices" or (part.kind == "number" and part.value in ("moves", "range")):
            goods.add(part.value if part.kind == "number" else "spices")
        elif part.kind == "piece" and not part.leads and part.number:
            goods.add(part.value)
    return goods


def shares_verb(before: Clause, parts: list[Part], joint: str) -> bool:
    """Whether a run with no verb is a clause of its own, as in "gain 1 Pepper and a Bonus"."""
    verb = verb_of(before.parts)
    if verb is None or joint not in ("and", "or") or verb.value == "steal":
        return False
    if any(part.kind == "opponent" and not part.leads for part in before.parts + parts):
        return False
    if parts[0].kind == "piece" and len(parts) > 1 and parts[1].kind in ("number", "spices"):
        return bool(before.find("piece", lambda part: part.leads))
    theirs, ours = goods_in(before.parts), goods_in(parts)
    return verb.value in ("gain", "lose", "build", "have", "draw") and bool(
        theirs and ours and not theirs & ours
    )


def mark_leaders(parts: list[Part]) -> None:
    verb = verb_of(parts)
    for part in parts[: parts.index(verb)] if verb else []:
        part.leads = True


def runs_of(parts: list[Part]) -> list[tuple[list[Part], list[Part]]]:
    """Each run of parts between joints, after its joints."""
    runs: list[tuple[list[Part], list[Part]]] = [([], [])]
    for part in parts:
        if part.kind == "joint" and runs[-1][1]:
            runs.append(([], []))
        runs[-1][part.kind != "joint"].append(part)
    return [run for run in runs if run[1]]


def clauses_of(parts: list[Part]) -> list[Clause]:
    """A run with no verb belongs to the clause before it, or to the first if none has come yet."""
    clauses: list[Clause] = []
    for joints, run in runs_of(with_lists_joined(parts)):
        words = [joint.value for joint in joints]
        joint = next((word for word in ("or", "then", "and", "to") if word in words), ",")
        before, text = clauses[-1] if clauses else None, spelt(run)
        if before and verb_of(run) is None and shares_verb(before, run, joint):
            verb = verb_of(before.parts)
            assert verb is not None
            run.insert(int(run[0].kind == "piece" and len(run) > 1 and not run[0].number), replace(verb))
        elif before and joint != "then" and (verb_of(run) is None or verb_of(before.parts) is None):
            before.parts += [part for part in joints if part.value == "or"] + run
            before.text = f"{before.text} {spelt(joints) or ','} {text}".replace(" ,", ",")
            mark_leaders(before.parts)
            continue
        mark_leaders(run)
        clauses.append(Clause(run, joint, text))
        if before:
            carry_subject(before, clauses[-1])
    return clauses


def carry_subject(before: Clause, clause: Clause) -> None:
    """ "An opponent discards a card, and loses 1 spice" is about one opponent."""
    verb = verb_of(clause.parts)
    subjects = [part for part in before.parts if part.leads and part.kind in ("piece", "opponent")]
    if not verb or not subjects or any(part.leads and part.kind != "may" for part in clause.parts):
        return
    subject = subjects[0]
    follows_on = OF_A_SHIP if subject.kind == "piece" else OF_AN_OPPONENT
    is_third_person = verb.text.split()[0].endswith("s") and not verb.text.startswith("cross")
    is_plural = subject.every or subject.text == "they"
    needs_subject = verb.text.startswith(("cannot", "are")) or clause.find("may")
    if is_third_person or (verb.value in follows_on and (is_plural or needs_subject)):
        is_picked = not subject.every and (subject.value != GALLEONS or subject.side != "own")
        clause.parts.insert(0, replace(subject, same=is_picked))
