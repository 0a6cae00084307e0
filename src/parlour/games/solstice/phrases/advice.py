"""What to tell an owner whose phrase is refused. A suggestion never changes what they meant."""

import re
from collections.abc import Callable

from parlour.games.solstice.engine.abilities.vocabulary import WORDS
from parlour.games.solstice.engine.ability import Effect
from parlour.games.solstice.phrases.lexicon import known_words

EXAMPLES = 'Write what happens, as in "gain 2 Pepper", "push an enemy ship 2 spaces" or "attack at range 2".'
CONDITIONS = (
    'A condition counts planets, ships, Fortresses or spices, as in "if you have no Frigate", '
    '"if you hold at least 3 planets" or "if you hold fewer planets than an opponent", '
    'or is like "if your Galleon is on a factory".'
)
HINTS = {
    "if|unless|while|as|only": CONDITIONS,
    "when|whenever|after|before|during|in": (
        'A captain can act "in your Collection", "whenever you conquer a planet", "whenever you destroy a ship" '
        'or "whenever you lose a ship".'
    ),
    "once": 'Nothing is limited to once a turn, but a captain can do something "each turn".',
    "instead": 'Write the new figure alone, as in "Always: your Galleon moves 2".',
    "cannot": 'Own ships can have "cannot be attacked" and "cannot be moved", and enemy ships "cannot move".',
    "for|per": 'Spices can be gained "for each" planet, Frigate, ship, Fortress or factory of yours.',
    "refit": 'Write it out, as in "Always: your Galleon moves 2, and attacks at range 3".',
}
FALLBACK = "The card's own wording goes in the column text. Here, write only the effects that Solstice's manual lists."


def on_unknown(word: str, cell: str, reads: Callable[[str], bool]) -> str:
    """A slip of one letter is mended, if the cell then reads. "Unless" is never taken for "less"."""
    from rapidfuzz.distance import OSA

    if len(word) > 3:
        for known in sorted(known_words() | set(WORDS)):
            if known != word and OSA.distance(word, known) <= 1 + (len(word) > 8 and word[:2] == known[:2]):
                mended = re.sub(rf"\b{re.escape(word)}\b", known, cell, flags=re.IGNORECASE)
                if mended != cell and reads(mended):
                    return f'"{word}" is not known here. Did you mean "{mended}"?'
    hint = next((hint for words, hint in HINTS.items() if re.fullmatch(words, word)), FALLBACK)
    return f'"{cell}" is not understood from "{word}" on. {hint}'


def on_standing(effect: Effect, text: str) -> str:
    """For what can only be always on, where it would be played."""
    if effect.word == "refit":
        return f'in "{text}", only a captain who is always on sets a ship\'s moves. Write how many "more" it has.'
    if effect.word == "range":
        return f'in "{text}", only a captain who is always on sets a range. Write "attack at range {effect.amount}".'
    return f'"{text}" can only be always on, with no condition or cost, so it is for a captain\'s "Always:".'


def on_played(effect: Effect, text: str) -> str:
    """For what cannot be always on."""
    if effect.word in ("wind", "shield"):
        return (
            f'in "{text}", what is always on is for every such ship. Write "your Frigates" or "your Galleon".'
        )
    return f'when does "{text}" happen? In place of "Always", write "Each turn" or "Chief Mate".'


def on_lasting(word: str, always: bool) -> str:
    if always:
        return "What is always on has no end."
    if word == "slow":
        return 'An enemy ship is slowed "on its next turn".'
    return 'A shield lasts "until your next turn".' if word == "shield" else 'This is for "this turn".'
