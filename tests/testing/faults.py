"""Ways to get High Card wrong, each with the promise that it breaks.

A fault replaces one method. It is given the honest method, then the call's own arguments.
"""

import itertools
from dataclasses import replace
from types import SimpleNamespace

from parlour.core import REFEREE, Chance, Event, Outcome, Presenter, Prompt, only, redeal
from parlour.core.rulebook import Rule, Rulebook, Section
from tests.high_card import FOLD, KEEP, SWAP, TURNS, HighCard, HighCardState

FAULTS = {}
CALLS = itertools.count()


def fault(owner, method, breaks):
    def register(wrong):
        FAULTS[wrong.__name__] = (owner, method, wrong, breaks)
        return wrong

    return register


def other_card(state):
    return state.hands[1 - state.turn % 2].top()


# Leaks.


@fault(HighCardState, "seen_by", r"twins tell seat 0 the same: \['view'\]\['peek'\]")
def a_view_shows_the_top_of_the_deck(honest, state, viewer):
    return {**honest(state, viewer), "peek": state.deck.top()}


@fault(HighCardState, "seen_by", "twins tell a spectator the same")
def a_spectator_sees_everything(honest, state, viewer):
    return honest(state, viewer if viewer < 2 else REFEREE)


@fault(HighCardState, "tell", "events tell a viewer only what the state says they know")
def an_event_names_a_drawn_card_to_everyone(honest, state, event):
    honest(state, Event(event.kind, event.seat, event.secret))


@fault(HighCardState, "perform", "events tell a viewer only what the state says they know")
def the_order_of_a_seats_own_events_says_who_is_ahead(honest, state, action):
    seat = state.turn % 2
    for word in sorted(["high", "low"], reverse=other_card(state) > state.hands[seat].top()):
        state.tell(Event("muses", seat, {}, {"word": word}, only(seat)))
    honest(state, action)


@fault(HighCardState, "text_of", r"twins tell seat . the same: \['actions'\]")
def a_legal_actions_text_names_a_hidden_card(honest, state, action):
    return f"swap for {state.deck.top()}" if action == SWAP else honest(state, action)


@fault(HighCardState, "text_of", r"twins tell seat . the same: \['other texts'\]")
def an_illegal_actions_text_names_a_hidden_card(honest, state, action):
    return f"fold to {other_card(state)}" if action == FOLD else honest(state, action)


@fault(HighCardState, "refusal", r"twins tell seat . the same: \['refusals'\]")
def a_refusal_names_a_hidden_card(honest, state, action):
    return type(honest(state, action))(f"You face a {other_card(state)}.", "T1")


@fault(HighCardState, "legal_actions", r"twins tell seat . the same: \['actions'\]")
def the_legal_actions_depend_on_a_hidden_card(honest, state):
    return honest(state)[: 1 + other_card(state) % 2]


@fault(HighCardState, "mid_move", r"twins tell seat . the same: \['mid_move'\]")
def being_in_a_move_depends_on_a_hidden_card(honest, state):
    return other_card(state) % 2 == 0


@fault(HighCardState, "view", r"twins tell seat . the same: \['features'\]")
def features_read_a_hidden_card_behind_the_view(honest, state, seat):
    state.game.smuggled = state.deck.top()
    state.game.features = lambda view, seat: {"card": [state.game.smuggled / 8] * 8, "turn": [0]}
    return honest(state, seat)


@fault(HighCard, "page", "twins show seat 0 the same page")
def a_page_is_drawn_from_the_whole_state(honest, game, state, seat):
    return str(state.full_view())


@fault(HighCardState, "reveal", "a move that shows its maker something new is marked `reveals`")
def a_draw_could_be_undone(honest, state):
    pass


# Resamples.


@fault(HighCardState, "deal_unknown", "a resample for seat 0 deals afresh what it cannot see")
def a_resample_is_the_true_state(honest, state, viewer):
    pass


@fault(HighCardState, "deal_unknown", "a resample for seat 0 deals afresh what it cannot see")
def a_resample_keeps_the_other_hand(honest, state, viewer):
    redeal([state.deck], viewer, state.chance)


@fault(HighCardState, "deal_unknown", "a resample rests only on what .* knows")
def a_resample_shuffles_from_the_true_order(honest, state, viewer):
    first = state.deck.card_at(0)
    honest(state, viewer)
    if first % 2:
        state.deck.entries.reverse()


@fault(HighCardState, "deal_unknown", r"twins tell seat . the same: \['view'\]\['discards'\]")
def a_resample_forgets_a_card_that_was_seen(honest, state, viewer):
    state.discards.shuffle(state.chance)
    honest(state, viewer)


@fault(HighCardState, "deal_unknown", "every piece is in exactly one place")
def a_resample_duplicates_a_card(honest, state, viewer):
    honest(state, viewer)
    state.deck.entries[0] = state.deck.entries[1]


@fault(HighCardState, "resample", "resamples vary with their seed")
def a_resample_ignores_its_seed(honest, state, seat, seed):
    return honest(state, seat, 0)


@fault(HighCardState, "resample", "resampling leaves the state as it was")
def a_resample_uses_up_the_states_chance(honest, state, seat, seed):
    state.chance.word()
    return honest(state, seat, seed)


@fault(HighCardState, "resample", "bots choose legal actions")
def the_resample_that_bots_are_given_allows_other_actions(honest, state, seat, seed):
    twin = honest(state, seat, seed)
    if seed == 0:
        twin.legal_actions = lambda: [FOLD]
    return twin


# Pieces, copies and seeds.


@fault(HighCardState, "perform", "every piece is in exactly one place")
def a_discard_is_lost(honest, state, action):
    honest(state, action)
    state.discards.entries.clear()


@fault(HighCardState, "clone", "is independent of its original")
def clones_share_their_discards(honest, state):
    copy = honest(state)
    copy.discards = state.discards
    return copy


@fault(HighCard, "read_snapshot", "a restored snapshot equals its original")
def a_restored_state_loses_its_chance(honest, game, stored):
    return honest(game, {**stored, "chance": Chance.seeded(99).snapshot()})


def restored_with(state, method, wrong):
    """A state whose snapshot is right, but which has lost something that no snapshot holds."""
    honest = getattr(state, method)
    if state.turn:
        setattr(state, method, lambda *arguments: wrong(honest, *arguments))
    return state


@fault(HighCardState, "__reduce__", "an unpickled state looks like its original")
def an_unpickled_state_looks_different(honest, state):
    return looks_different, (state.snapshot(),)


def looks_different(snapshot):
    return restored_with(HighCard().restore(snapshot), "full_view", lambda honest: {})


@fault(HighCard, "read_snapshot", "a restored snapshot has the same legal actions")
def a_restored_state_allows_less(honest, game, stored):
    return restored_with(honest(game, stored), "legal_actions", lambda honest: honest()[:1])


@fault(HighCard, "read_snapshot", "a restored snapshot plays on as a clone does")
def a_restored_state_plays_differently(honest, game, stored):
    return restored_with(honest(game, stored), "perform", lambda honest, action: honest(1 - action))


@fault(HighCard, "read_snapshot", "a stored scene shows the same")
def a_stored_scene_loses_its_turn(honest, game, stored):
    return honest(game, {**stored, "turn": stored["turn"] + 1})


@fault(HighCardState, "set_up", "one seed gives one deal")
def the_deal_has_chance_of_its_own(honest, state):
    state.chance = Chance.seeded(next(CALLS))
    honest(state)


@fault(HighCardState, "playout", "one seed gives one game")
def a_playout_has_chance_of_its_own(honest, state, seed, limit=10_000):
    if limit > 100:
        state.chance = Chance.seeded(next(CALLS))
    return honest(state, seed, limit)


@fault(HighCardState, "playout", "one seed gives one game")
def a_playout_miscounts(honest, state, seed, limit=10_000):
    return honest(state, seed, limit) + next(CALLS)


@fault(HighCardState, "perform", "`step` does what `apply` does")
def being_watched_changes_the_game(honest, state, action):
    honest(state, KEEP if state.watched() else action)


@fault(HighCardState, "step", "a move's last scene is the new state")
def the_last_scene_is_missing(honest, state, action):
    scenes = honest(state, action)
    return scenes[:-1] or scenes


# Turns and actions.


@fault(HighCardState, "legal_actions", "nobody acts after the end")
def actions_are_legal_after_the_end(honest, state):
    return [KEEP, SWAP]


@fault(HighCardState, "winners", "winners are seats")
def winners_count_from_one(honest, state):
    return [seat + 2 for seat in honest(state)]


@fault(HighCardState, "winners", "nobody has won before the end")
def somebody_wins_early(honest, state):
    return honest(state) or [0]


@fault(HighCardState, "legal_actions", "there is a legal action until the end")
def the_game_gets_stuck(honest, state):
    return [] if state.turn == TURNS - 1 else honest(state)


@fault(HighCardState, "to_act", "a seat is to act until the end")
def the_turn_is_taken_for_the_seat(honest, state):
    return -1 if state.turn == TURNS else state.turn


@fault(HighCardState, "legal_actions", "legal actions are distinct")
def an_action_is_listed_twice(honest, state):
    return honest(state) * 2


@fault(HighCardState, "legal_actions", "legal actions are in the game's range")
def an_action_is_out_of_range(honest, state):
    return [action * 5 for action in honest(state)]


@fault(HighCardState, "legal_actions", "the list of legal actions is the caller's own")
def the_list_of_actions_is_shared(honest, state):
    return state.__dict__.setdefault(f"actions_{state.turn}", honest(state))


@fault(HighCardState, "apply", "an illegal action is refused")
def anything_is_accepted(honest, state, action):
    state.perform(action)


@fault(HighCardState, "refusal", "an illegal action changes nothing")
def a_refusal_uses_up_chance(honest, state, action):
    state.chance.word()
    return honest(state, action)


@fault(HighCard, "rulebook", "a refusal cites a rule: 'T1' is not one")
def a_refusal_cites_a_rule_that_is_not_in_the_book(honest, game):
    return Rulebook(sections=(Section("Play", (Rule("T2", "Turns", "printed", "Take turns."),)),))


@fault(HighCardState, "text_of", "an action's text parses back to it")
def two_actions_share_a_text(honest, state, action):
    return "play"


# What is handed out.


@fault(HighCardState, "seen_by", "a view is JSON-ready")
def a_view_holds_a_set(honest, state, viewer):
    return {**honest(state, viewer), "seats": {0, 1}}


@fault(HighCardState, "save", "a snapshot is JSON-ready")
def a_snapshot_holds_a_tuple(honest, state):
    return {**honest(state), "seats": (0, 1)}


@fault(HighCardState, "tell", "scenes are JSON-ready")
def an_event_holds_a_tuple(honest, state, event):
    honest(state, Event(event.kind, event.seat, {"seats": (0, 1)}))


@fault(HighCard, "features", "features have one shape")
def features_grow(honest, game, view, seat):
    return {"discards": [1.0] * len(view["discards"])}


@fault(HighCard, "features", "the features turn run from -1 to 1")
def features_are_not_scaled(honest, game, view, seat):
    return {"turn": [view["turn"]]}


@fault(HighCard, "features", "the features turn run from -1 to 1")
def another_seats_features_are_not_scaled(honest, game, view, seat):
    return {"turn": [2.0 * seat]}


@fault(HighCard, "observer", r"the observer writes the features of the view: \['card'\]")
def an_observer_shows_the_other_hand(honest, game):
    def write(state, seat, tensor, start):
        tensor[start + state.hands[1 - seat].top() - 1] = 1.0

    return SimpleNamespace(write=write)


@fault(HighCard, "observer", "the observer writes from its start")
def an_observer_writes_over_its_neighbour(honest, game):
    def write(state, seat, tensor, start):
        tensor[0] = 1.0

    return SimpleNamespace(write=write)


@fault(HighCard, "is_possible", "the true state is a possible one")
def the_test_of_what_is_possible_is_wrong(honest, game, state):
    return state.turn == 0


@fault(HighCard, "is_possible", "a resample for seat 0 is possible")
def a_resample_ignores_that_the_other_card_is_known(honest, game, state):
    return state.hands[1].top() == game.__dict__.setdefault("proved", state.hands[1].top())


@fault(Presenter, "narrate", "an event's line says something")
def a_line_of_the_log_is_empty(honest, presenter, event, names):
    return ""


@fault(Presenter, "prompt", "a decision is put into words")
def a_prompt_is_empty(honest, presenter, view, seat, names):
    return Prompt("")


@fault(Presenter, "prompt", "a prompt cites a rule: 'T9' is not one")
def a_prompt_cites_a_missing_rule(honest, presenter, view, seat, names):
    return replace(honest(presenter, view, seat, names), rule="T9")


@fault(Presenter, "label", "every action has a label")
def a_label_is_empty(honest, presenter, view, action, names):
    return ""


@fault(Presenter, "outcome", "the end has a reason")
def the_end_has_no_reason(honest, presenter, view, names):
    return Outcome("")


@fault(Presenter, "outcome", "the score has a row for each seat")
def the_score_leaves_out_a_seat(honest, presenter, view, names):
    return Outcome("Over.", ["Card"], [[1]])
