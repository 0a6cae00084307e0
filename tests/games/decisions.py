"""The phases, questions, actions and endings of our games, which the contract's tests must all meet."""

from parlour.games.estoril.engine.position import Phase as EstorilPhase
from parlour.games.gustavor.engine.position import Phase as GustavorPhase
from parlour.games.pivot import prompts as pivot_prompts
from parlour.games.pivot.engine.agenda import Occasion
from parlour.games.pivot.engine.position import Phase as PivotPhase
from parlour.games.solstice import words as solstice_words
from parlour.games.solstice.engine.abilities.vocabulary import WORDS as SOLSTICE_WORDS
from parlour.games.solstice.engine.position import Phase as SolsticePhase


def labelled(label, names):
    return {f"{label} {name}" for name in (names.split(", ") if isinstance(names, str) else names)}


def phases(enum, *passing):
    """All but those in which play goes on by itself."""
    return labelled("phase", [phase.value for phase in enum if phase.value not in passing])


KINDS = {
    "gustavor": phases(GustavorPhase, "draw")
    | labelled("action", "replace, swap, keep, challenge, treasure, give, take")
    | labelled("ending", "won on their own turn, won on another's turn"),
    "estoril": phases(EstorilPhase, "placing", "ordering", "resolving", "clearing")
    | labelled("action", "pick, place, turn, peek, die, pass, choose, discard")
    | labelled("action", "assassinate, seduce, shield, control, conspire, rally")
    | labelled("ending", "won on points, won on missions, shared"),
    "pivot": phases(PivotPhase)
    | labelled("question", pivot_prompts.TIPS)
    | labelled("window", [occasion.value for occasion in Occasion])
    | labelled(
        "action", "pass, done, yes, no, keep, redraw, suggested, player, option, pick, use, play, choose"
    )
    | labelled("ending", "victory points, out of cards"),
    "solstice": phases(SolsticePhase)
    | labelled("question", "vote")
    | labelled(
        "ability",
        [
            f"{word} {at + 1}"
            for word in SOLSTICE_WORDS
            for at in range(len(solstice_words.QUESTIONS.get(word, ())))
        ],
    )
    | labelled(
        "action", "nation, captain, crew, tokens, quick, tile, place, sail, play, spend, discard, done"
    )
    | labelled("action", "player, spices, cell, space, ship, fortress, token")
    | labelled("action", "conquer, recruit, enlist, build, lace, propose, agree, refuse")
    | labelled("ending", "won on planets, last one left, agreed draw"),
}
# What the rules never ask when there is only one rival.
NOT_FOR_TWO = {"gustavor": {"phase challenge", "action challenge"}}
# What few games meet. The tests reach these from positions that are set up for them.
RARE = {
    "estoril": {"ending won on missions", "ending shared"},
    "solstice": {"ability annex 1", "ending last one left"},
}


def expected_kinds(game, players):
    return KINDS[game] - RARE.get(game, set()) - (NOT_FOR_TWO.get(game, set()) if players == 2 else set())


def verb_of(state, action):
    return state.describe(action).split()[0]


def kinds_of(state, action):
    """What a state and the action taken in it are examples of. At the end the action is None."""
    game, seat = state.game, state.to_act()
    if state.is_over():
        return {f"phase {state.phase.value}", f"ending {game.summary(state).ending}"}
    kinds = {f"phase {state.phase.value}", f"action {verb_of(state, action)}"}
    if game.id == "pivot":
        decision = state.view(seat)["decision"]
        kinds.add(f"question {decision['kind']}")
        if decision["kind"] == "window":
            kinds.add(f"window {decision['occasion']}")
    if game.id == "solstice":
        view = state.view(seat)
        if view["voters"]:
            kinds.add("question vote")
        elif pending := view["pending"]:
            second = pending["space"] is not None or pending["seat"] is not None
            kinds.add(f"ability {pending['word']} {1 + second}")
    return kinds
