"""What the engine asks of an amount and of an effect. Their kinds are in amounts.py and in verbs/."""

from typing import TYPE_CHECKING, ClassVar, Final, final

from parlour.games.pivot.engine.script import ANYONE, YOU, Cards, Part, Span, Trigger, Who

if TYPE_CHECKING:
    from parlour.games.pivot.engine.ability import Ability
    from parlour.games.pivot.engine.agenda import Play, Scope, Task
    from parlour.games.pivot.engine.appraisal import Appraiser
    from parlour.games.pivot.engine.pieces import CardInPlay, Player
    from parlour.games.pivot.engine.position import Position
    from parlour.games.pivot.engine.speech import Speaker

USUAL_TALLY: Final = 2.0
USUAL_MOST: Final = 4


class Amount(Part):
    """An expression that comes to a number. `affected` is the card that its effect is being done to."""

    def value(self, position: "Position", scope: "Scope", affected: "CardInPlay | None") -> int:
        raise NotImplementedError

    def printed(self) -> int:
        """The number that the card shows, which is the whole amount unless it is "for each" of something."""
        return 1

    def usual(self) -> float:
        """What a bot expects it to be, before any game."""
        return USUAL_TALLY

    def is_volatile(self) -> bool:
        """Whether it can change while the same cards stay in play, with the same controllers and counters."""
        return False

    def words(self, say: "Speaker") -> str:
        """What follows "for each"."""
        raise NotImplementedError


@final
class Number(Amount):
    NAME: ClassVar[str] = "number"

    def __init__(self, count: int = 1) -> None:
        self.count = count

    def value(self, position: "Position", scope: "Scope", affected: "CardInPlay | None") -> int:
        return self.count

    def printed(self) -> int:
        return self.count

    def usual(self) -> float:
        return float(max(-USUAL_MOST, min(USUAL_MOST, self.count)))


ONE: Final = Number(1)


class Tally(Amount):
    """Something that can be counted for one player. As an amount, it is added up over `whose` players."""

    def __init__(self, whose: Who = ANYONE) -> None:
        self.whose = whose

    def of_player(self, position: "Position", scope: "Scope", player: "Player") -> int:
        raise NotImplementedError

    def is_a_deed(self) -> bool:
        """Whether it is what an earlier effect came to."""
        return False

    def statement(self, say: "Speaker", span: Span) -> str:
        """The condition that it lies in a span."""
        return f"there are {say.bound(span)} {self.words(say)}"

    def holding(self, say: "Speaker", bound: str) -> str:
        """What follows a player in a condition, with its verb as for "you"."""
        raise NotImplementedError


@final
class Condition(Part):
    """The tally of one or each of some players lies in a span. With a `rival`, their lead over them does."""

    NAME: ClassVar[str] = "condition"

    def __init__(
        self,
        tally: Tally | None = None,
        span: Span | None = None,
        who: Who | None = None,
        rival: Who | None = None,
    ) -> None:
        self.tally = tally or Tally()
        self.span = span or Span()
        self.who = who
        self.rival = rival
        self.alternatives: list[Condition] = []  # Any of these will do as well.


class Effect(Part):
    """One instruction, carried out by each of `who` in turn. Its `conditions` are asked of each of its `cards`.

    `text` is its sentence in the author's words. The methods' bodies here are what most verbs do.
    """

    def __init__(self, cards: Cards | None = None, amount: Amount = ONE) -> None:
        self.who = YOU
        self.cards = cards
        self.amount = amount
        self.conditions: list[Condition] = []
        self.text = ""
        self.result = -1  # If later words ask what it came to, the clause under which that is kept.

    def governed(self) -> int:
        """How many of the effects that follow it depend on it, as those of an "if" or a "may" do."""
        return 0

    def attaches(self) -> bool:
        """Whether it attaches its own card to another, so that a clash card stays in play for it."""
        return False

    def lends(self) -> "list[Ability]":
        """The abilities that it quotes, and gives to other cards."""
        return []

    def awaits(self) -> Trigger | None:
        """What the effects that it governs wait for, if they are left for later (P44)."""
        return None

    def copies(self) -> bool:
        """Whether it copies what a card does. Such an ability is not itself copied (P40)."""
        return False

    # Carrying it out.

    def run(self, position: "Position", play: "Play", task: "Task") -> None:
        """Carries it out, or puts tasks on the agenda for that. `task.at` is already the next effect's place."""
        raise NotImplementedError

    def candidates(self, position: "Position", play: "Play", player: "Player") -> list[int]:
        """An action for each card that a player could choose for it, every copy in a pile included."""
        return []

    def has_no_candidates(self, position: "Position", play: "Play", player: "Player") -> bool:
        """Whether all can see that there is nothing to choose. What a hidden pile holds is never such a fact."""
        return not self.candidates(position, play, player)

    def may_stop_choosing(self) -> bool:
        return self.cards is not None and self.cards.up_to

    def take(self, position: "Position", play: "Play", player: "Player", action: int) -> int:
        """Does it to the card that a player has chosen. Returns 0 if that came to nothing, and otherwise 1."""
        raise NotImplementedError

    def note_played(self, play: "Play", thing: "CardInPlay") -> None:
        """For what has a card played, that card, for words such as "the played card"."""
        if self.result >= 0:
            play.add_pick(self.result, thing)

    def labels(self, position: "Position", play: "Play", player: "Player") -> list[str]:
        """If its candidates are numbered options and not cards, what each stands for."""
        return []

    def verb(self) -> str:
        """What is done to the cards that are chosen, as a view names it."""
        return self.NAME

    def refusal(self, card: str) -> tuple[str, str]:
        """What to tell a player whose choice was none of the candidates, and the rule."""
        return f"Choose a card that {card} describes.", "P26"

    def origin(self) -> str | None:
        """Where its cards are chosen from, as a view names the place."""
        return None if self.cards is None else self.cards.zone.value

    def destination(self) -> str:
        """Where it sends the cards that are chosen, as a view names the place."""
        return "removed"

    # When it can be done.

    def can_do_in_full(self, position: "Position", play: "Play", player: "Player") -> bool:
        """Whether it can be carried out whole, which it must be when it is offered with "may"."""
        return True

    def can_be_begun(self, position: "Position", player: "Player", card: int) -> bool:
        """For what takes its own card from a pile, whether the card can go where it is sent."""
        return True

    def symbols_gained(self) -> int:
        """As a bit mask."""
        return 0

    def is_price(self) -> bool:
        """Whether it is the kind of thing that a player gives up in return for something."""
        return False

    def is_loss(self) -> bool:
        """Whether it is a price that cannot make what follows it possible."""
        return self.is_price()

    def asks_a_player(self) -> bool:
        """Whether anybody has to decide something as it is carried out."""
        return False

    # What a bot makes of it, in victory points.

    def usual_value(self) -> float:
        """Its worth to the card's player, before any game."""
        return 0.0

    def value(self, judge: "Appraiser", scope: "Scope") -> float:
        """Its worth to the judge's seat, as the table stands."""
        return 0.0

    def value_among(self, judge: "Appraiser", scope: "Scope", effects: "list[Effect]", after: int) -> float:
        """The same, with that of any effects that it governs and that a bot then passes over."""
        return self.value(judge, scope)

    def passed_over(self, judge: "Appraiser", scope: "Scope") -> int:
        """How many of the following effects a bot leaves out of its sum."""
        return self.governed()

    def choice_value(self, judge: "Appraiser", play: "Play", action: int) -> float:
        """The worth of choosing one of its candidates."""
        return 0.0

    def is_hostile(self) -> bool:
        """Whether it can only harm the controller of a card that it is aimed at."""
        return False

    def is_welcome(self) -> bool:
        """Whether a player cannot lose by being made to take its only candidate."""
        return False

    # Its words.

    def subject(self) -> Who:
        """The subject of its clause. "You" goes unsaid."""
        return self.who

    def words(self, say: "Speaker") -> str:
        """Its clause in the canonical wording, without the subject, and with its verb as for "you"."""
        raise NotImplementedError
