"""One board as one seat judges it, from what that seat knows. Characters can be tried on it and taken off."""

from typing import Final, final

from parlour.core.events import sees
from parlour.games.estoril.engine.box import Tile
from parlour.games.estoril.engine.grid import ADJACENT, MOST_REWARDS, NOWHERE, SPOTS
from parlour.games.estoril.engine.order import DIE_SIDES, LAST, rank
from parlour.games.estoril.engine.outlook import Viewpoint
from parlour.games.estoril.engine.pieces import Location, Spy
from parlour.games.estoril.engine.position import Position
from parlour.games.estoril.engine.strength import board_bonus, patriot_bonus, strength
from parlour.games.estoril.engine.worths import Traits, chance_of

# In points of strength.
MEAN_DICE: Final = 1.9
TIE_BREAK: Final = 0.7
VICTIM: Final = 1.0  # What losing a character costs besides its strength.
ASSASSIN_EDGE: Final = 0.5  # What an Assassin symbol adds besides its victim.
DIPLOMACY_EDGE: Final = 0.3
CONSPIRACY_EDGE: Final = 0.5
RALLY_UNSEEN: Final = 1.5  # For a hidden Nationalism symbol, here and for each earlier neighbour.
RALLY: Final = 0.95  # For each flag that a known one can expect to count.
LURE: Final = 0.6  # The share of the best character in reach that a seducer can count on.
LURE_HOPE: Final = 0.28  # For each earlier neighbour, while there are tiles to put there.
NEWCOMER: Final = 1.2  # A rival chooses a tile that suits the board.
# The lead in strength that makes a win likely.
DOUBT: Final = 1.4
DOUBT_WHEN_OPEN: Final = 0.4
DOUBT_A_HIDDEN_TILE: Final = 0.8
DOUBT_OF_DICE: Final = 2.1
# Chances.
SURE_KILL: Final = 0.85
SURE_SHIELD: Final = 0.95
CLIFF_CROWDING: Final = 0.15  # That a rival who would have come elsewhere comes to #7.
UNMOLESTED: Final = 0.65  # That earlier boards leave this one as it stands.
# In victory points.
SECOND_MARKER: Final = 6.0  # What it costs to send a second character to #7.
SAVING_FORCE: Final = 0.28  # What a point of force is worth on a later turn.
SAVING_SEDUCTION: Final = 0.7
EARLY_SPACE: Final = 0.5  # Its skills come first.
SHOWN: Final = 0.85  # For lying face up while rivals can answer.
LURING_AWAY: Final = 0.11  # For a seducer beside a board that is resolved later.
TAKING_CONTROL: Final = 4.0  # The same for a double agent.
USE_AS_BAIT: Final = 0.13  # For each point of strength and later neighbour, where a seducer may use it again.
EXPOSED: Final = 0.26  # For each neighbour that is resolved first, and so can meddle here.


@final
class Fighter:
    """A character in a contest.

    `kills` and `guards` are its chances of using Assassin and Diplomacy, and `lure` is the strength that its
    Seduction adds if there is a free space. `doubt` is how unsure its force is.
    """

    def __init__(self, seat: int, force: float, worth: float, doubt: float) -> None:
        self.seat = seat
        self.force = force
        self.worth = worth
        self.doubt = doubt
        self.kills = 0.0
        self.guards = 0.0
        self.seduces = False
        self.lure = 0.0
        self.shielded = False


def expected_rank(position: Position, site: Location) -> int:
    known = rank(position, site)
    return DIE_SIDES + 1 if known == LAST else known


@final
class Contest:
    """The fight for one board. A value is the points that the seat expects, less a share of its rivals'."""

    def __init__(self, viewpoint: Viewpoint, site: Location) -> None:
        outlook = self.outlook = viewpoint.outlook
        position = outlook.position
        self.viewpoint = viewpoint
        self.site = site
        self.seat = viewpoint.seat
        self.spite = 1.0 / float(position.box.players - 1)
        self.is_open = site.slot == position.open_slot and viewpoint.turns == 0
        self.dice = MEAN_DICE if site.board.dice else 0.0
        self.doubt = (DOUBT_WHEN_OPEN if self.is_open else DOUBT) + (
            DOUBT_OF_DICE if site.board.dice else 0.0
        )
        # The adjacent boards that are resolved before and after this one, and what stands on them.
        self.earlier = self.later = 0.0
        self.own_bait = self.rivals_bait = 0.0
        self.prize = 0.0
        self.fighters: list[Fighter | None] = []
        self.newcomer: Fighter | None = None
        self.look_around()
        for place in range(len(site.rewards)):
            self.prize += outlook.gain(self.seat, self.worth_of_reward(place))
        for space, spy in enumerate(site.spies):
            self.fighters.append(None if spy is None else self.fighter_at(space, spy))
        if viewpoint.crowding > 0.0:
            rival = (self.seat + 1) % position.box.players
            self.newcomer = self.hidden_fighter(rival, outlook.typical[rival], NEWCOMER)

    def look_around(self) -> None:
        position = self.outlook.position
        own_rank = expected_rank(position, self.site)
        for slot in ADJACENT[self.site.slot]:
            other = self.viewpoint.sites[slot]
            if expected_rank(position, other) > own_rank:
                self.later += 1.0
                continue
            self.earlier += 1.0
            for space, spy in enumerate(other.spies):
                if spy is not None and not spy.shielded:
                    bait = self.traits_at(other.first_spot + space, spy).strength
                    if spy.controller == self.seat:
                        self.own_bait = max(self.own_bait, bait)
                    else:
                        self.rivals_bait = max(self.rivals_bait, bait)

    def worth_of_reward(self, place: int) -> float:
        outlook, reward = self.outlook, self.site.rewards[place]
        if sees(self.seat, reward.seen_by):
            return outlook.worths.traits[reward.tile.number].worth
        guess = outlook.guesses[SPOTS + self.site.slot * MOST_REWARDS + place]
        return outlook.worths.typical_reward if guess is None else guess.worth

    def traits_at(self, spot: int, spy: Spy) -> Traits:
        if sees(self.seat, spy.seen_by):
            return self.outlook.worths.traits[spy.tile.number]
        guess = self.outlook.guesses[spot]
        return self.outlook.typical[spy.owner] if guess is None else guess

    def fighter_at(self, space: int, spy: Spy) -> Fighter:
        position, spot = self.outlook.position, self.site.first_spot + space
        traits = self.traits_at(spot, spy)
        if self.is_open:
            to_come = Traits(0.0, 0 if spot == position.active else spy.unused)
            force = float(strength(position, self.site, spy)) + to_come.nationalism * self.rally(spy.tile)
            fighter = self.skilled(Fighter(spy.controller, force + self.dice, traits.worth, 0.0), to_come)
        elif sees(self.seat, spy.seen_by):
            fighter = self.known_fighter(spy.controller, spy.tile)
        else:
            fighter = self.hidden_fighter(spy.controller, traits, 0.0)
        fighter.shielded = spy.shielded
        return fighter

    def known_fighter(self, seat: int, tile: Tile) -> Fighter:
        traits = self.outlook.worths.traits[tile.number]
        force = traits.strength + float(board_bonus(self.site, tile)) + self.dice
        if traits.nationalism > 0.0:
            force += float(patriot_bonus(self.outlook.position, self.site, tile))
            force += self.usable(traits).nationalism * self.rally(tile)
        return self.skilled(Fighter(seat, force, traits.worth, 0.0), traits)

    def hidden_fighter(self, seat: int, traits: Traits, edge: float) -> Fighter:
        rally = self.usable(traits).nationalism * RALLY_UNSEEN * (1.0 + self.earlier)
        force = traits.strength + edge + rally + self.dice
        return self.skilled(Fighter(seat, force, traits.worth, DOUBT_A_HIDDEN_TILE), traits)

    def seduced_fighter(self, spot: int, spy: Spy) -> Fighter:
        """The character from that spot, here and without its skills (E24)."""
        traits, known = self.traits_at(spot, spy), sees(self.seat, spy.seen_by)
        force = traits.strength + (float(board_bonus(self.site, spy.tile)) if known else 0.0) + self.dice
        return Fighter(spy.controller, force, traits.worth, 0.0 if known else DOUBT_A_HIDDEN_TILE)

    def usable(self, traits: Traits) -> Traits:
        if self.site.board.barred == 0:
            return traits
        allowed = Traits(0.0, 0)
        allowed.add(traits, 1.0, self.site.board.barred)
        return allowed

    def skilled(self, fighter: Fighter, traits: Traits) -> Fighter:
        skills = self.usable(traits)
        if not self.site.board.cliff:  # There a victim is one character fewer to fall in one's place.
            fighter.kills = SURE_KILL * min(skills.assassin, 1.0)
            fighter.force += (
                ASSASSIN_EDGE * skills.assassin
                + DIPLOMACY_EDGE * skills.diplomacy
                + CONSPIRACY_EDGE * skills.conspiracy
            )
        fighter.guards = SURE_SHIELD * min(skills.diplomacy, 1.0)
        if skills.seduction > 0.0:
            fighter.seduces = True
            own = fighter.seat == self.seat
            more_to_come = self.viewpoint.turns > 1 if own else self.viewpoint.crowding > 0.0
            bait = LURE * (self.own_bait if own else self.rivals_bait)
            hope = LURE_HOPE * self.earlier if more_to_come else 0.0
            fighter.lure = min(skills.seduction, 1.0) * max(bait, hope)
        return fighter

    def rally(self, tile: Tile) -> float:
        """The flags that a Nationalism symbol on this tile can expect to count (E29)."""
        if tile.symbols == 0:
            return 0.0
        position, unseen = self.outlook.position, self.outlook.chance_of_flag(tile.flag)
        own_rank, flags = expected_rank(position, self.site), 0.0
        for slot in ADJACENT[self.site.slot]:
            other = self.viewpoint.sites[slot]
            shown = position.box.hidden_flags_count or expected_rank(position, other) < own_rank
            for spy in other.spies:
                if spy is None:
                    flags += unseen * min(2.0 * self.viewpoint.crowding, 1.0) if shown else 0.0
                elif not sees(self.seat, spy.seen_by):
                    flags += unseen if shown else 0.0
                elif spy.tile.flag == tile.flag and (shown or spy.face_up):
                    flags += 1.0
        return RALLY * flags

    def rate_placement(self, space: int, tile: Tile) -> float:
        """The value with the tile on a space and what it does for other boards, less its use on a later turn."""
        viewpoint, printed = self.viewpoint, self.site.board.spaces[space]
        traits = self.outlook.worths.traits[tile.number]
        rating = self.value_with(space, self.known_fighter(self.seat, tile))
        rating -= EARLY_SPACE * float(space) + EXPOSED * self.earlier
        if self.later > 0.0:
            skills = self.usable(traits)
            rating += LURING_AWAY * skills.seduction + TAKING_CONTROL * skills.double_agent
        if printed.face_up and viewpoint.crowding > 0.0:
            rating -= SHOWN
        if viewpoint.turns <= 1:
            return rating
        rating += USE_AS_BAIT * self.later * traits.strength
        return rating - SAVING_FORCE * traits.force() - SAVING_SEDUCTION * traits.seduction

    def value_with(self, space: int, fighter: Fighter | None) -> float:
        was = self.fighters[space]
        self.fighters[space] = fighter
        value = self.value()
        self.fighters[space] = was
        return value

    def value(self) -> float:
        """The value as things stand and with one more rival, each by its chance."""
        if self.site.count is not None:
            return 0.0
        cliff = self.site.board.cliff
        value = self.value_on_cliff() if cliff else self.prize * self.share(NOWHERE)
        if self.newcomer is None:
            return value
        undisturbed, opening, most = 1.0, NOWHERE, 0.0
        for space, fighter in enumerate(self.fighters):
            if fighter is None:
                exposure = self.viewpoint.exposure(self.site, space) * (CLIFF_CROWDING if cliff else 1.0)
                undisturbed *= 1.0 - exposure
                if exposure > most:
                    opening, most = space, exposure
        if opening == NOWHERE:
            return value
        self.fighters[opening] = self.newcomer
        joined = min(self.after_the_fall(), value) if cliff else self.prize * self.share(NOWHERE)
        self.fighters[opening] = None
        return undisturbed * value + (1.0 - undisturbed) * joined

    def value_on_cliff(self) -> float:
        """A lone character falls (L7), unless a weaker one is seduced or sent to fall in its place."""
        value = self.after_the_fall()
        present = [fighter for fighter in self.fighters if fighter is not None]
        if len(present) != 1 or present[0].seat != self.seat:
            return value
        saved = self.prize - self.outlook.worths.discard
        if present[0].seduces:
            return max(value, saved)
        return max(value, saved - SECOND_MARKER) if self.viewpoint.turns > 1 else value

    def after_the_fall(self) -> float:
        """The value once the weakest has left the game, which may prove to be either of the weakest two."""
        weakest: Fighter | None = None
        next_weakest: Fighter | None = None
        first = second = NOWHERE
        for space, fighter in enumerate(self.fighters):
            if fighter is None:
                continue
            if weakest is None or fighter.force <= weakest.force:
                next_weakest, second = weakest, first
                weakest, first = fighter, space
            elif next_weakest is None or fighter.force <= next_weakest.force:
                next_weakest, second = fighter, space
        if weakest is None:
            return 0.0
        value = self.value_without(first, weakest)
        if next_weakest is None:
            return value
        gap = next_weakest.force - weakest.force + (TIE_BREAK if second < first else -TIE_BREAK)
        falls = chance_of(gap / (self.doubt + weakest.doubt + next_weakest.doubt))
        return falls * value + (1.0 - falls) * self.value_without(second, next_weakest)

    def value_without(self, space: int, fallen: Fighter) -> float:
        loss = self.outlook.gain(fallen.seat, fallen.worth)
        return self.prize * self.share(space) + (-loss if fallen.seat == self.seat else self.spite * loss)

    def share(self, without: int) -> float:
        """The chance of winning, less a share of a rival's. Skills strike in the order of the spaces (E9)."""
        own = rivals = own_lure = rivals_lure = 0.0
        own_kills = rivals_kills = own_guards = rivals_guards = 0.0
        own_victim = rivals_victim = 0.0  # What each side would lose to an assassin.
        present = opposed = leads = has_room = False
        doubt = self.doubt
        for space, fighter in enumerate(self.fighters):
            if fighter is None:
                has_room = True
            elif space == without:
                continue
            elif fighter.seat == self.seat:
                leads, present = leads or not opposed, True
                alive = 1.0 - rivals_kills
                own += fighter.force
                own_kills = max(own_kills, fighter.kills * alive * (1.0 - rivals_guards))
                own_guards = max(own_guards, fighter.guards * alive)
                own_lure = max(own_lure, fighter.lure * alive)
                own_victim = max(own_victim, 0.0 if fighter.shielded else fighter.force + VICTIM)
                doubt += fighter.doubt
            else:
                opposed = True
                alive = 1.0 - own_kills
                rivals = max(rivals, self.force_from(space, fighter.seat, without))
                rivals_kills = max(rivals_kills, fighter.kills * alive * (1.0 - own_guards))
                rivals_guards = max(rivals_guards, fighter.guards * alive)
                rivals_lure = max(rivals_lure, fighter.lure * alive)
                rivals_victim = max(rivals_victim, 0.0 if fighter.shielded else fighter.force + VICTIM)
                doubt += fighter.doubt
        sure = 1.0 if self.is_open or self.earlier == 0.0 else UNMOLESTED
        if not present:
            return -self.spite * sure if opposed else 0.0
        if not opposed:
            return sure
        lead = own - rivals + (TIE_BREAK if leads else -TIE_BREAK)
        lead += own_kills * rivals_victim - rivals_kills * own_victim
        if has_room:
            lead += own_lure - rivals_lure
        wins = chance_of(lead / doubt)
        return sure * (wins - (1.0 - wins) * self.spite)

    def force_from(self, first: int, seat: int, without: int) -> float:
        total = 0.0
        for space in range(first, len(self.fighters)):
            fighter = self.fighters[space]
            if fighter is not None and fighter.seat == seat and space != without:
                total += fighter.force
        return total
