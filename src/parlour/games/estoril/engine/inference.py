"""What rivals' play says of the tiles that the seat to act has not seen.

A rival is taken to choose much as a bot would, but loosely: the higher a choice is rated, the likelier it is.
The evidence is all public (E17): the order of this round's placements and peeks, and the discards' dates.
"""

from typing import Final, final

from parlour.core.chance import Chance
from parlour.core.events import EVERYONE, NOBODY, only, sees
from parlour.games.estoril.engine.contest import Contest
from parlour.games.estoril.engine.grid import MOST_REWARDS, MOST_SPACES, NOWHERE, SPOTS
from parlour.games.estoril.engine.knowledge import FINAL_SHOWING, out_of_sight, unseen_recruits
from parlour.games.estoril.engine.outlook import Outlook, Viewpoint, likely_kept
from parlour.games.estoril.engine.pieces import Location, Placement, Player, Recruit, Spy
from parlour.games.estoril.engine.position import Position
from parlour.games.estoril.engine.worths import Traits

# How sharply each kind of choice follows its rating, for each victory point.
PLACING_CARE: Final = 0.6
KEEPING_CARE: Final = 0.7
GREED: Final = 0.3
WHIM: Final = 0.4  # The share of placements that are taken for bluffs, or for no sign at all.
OTHER_BOARDS: Final = 4.0  # The pull of all other boards together, where a typical reward's is 1.
LONGEST_ODDS: Final = 12.0
EXCHANGES_A_TILE: Final = 4
REWARDS_TRIED: Final = 6


def odds(exponent: float) -> float:
    """About e to that power, within bounds. Not `exp`, which differs between platforms."""
    part = max(-LONGEST_ODDS, min(exponent, LONGEST_ODDS)) / 16.0
    power = 1.0 + part + part * part / 2.0
    for _ in range(4):
        power *= power
    return power


@final
class Replay:
    """The round's placing over again. A placer knows a tile only if they had seen it and the viewer has too."""

    def __init__(self, outlook: Outlook) -> None:
        position = self.position = outlook.position
        self.outlook = outlook
        self.made = [0] * position.box.players
        self.done = 0
        self.sites: list[Location] = []
        for site in position.sites:
            empty: list[Spy | None] = [None] * len(site.spies)
            seen_by = EVERYONE if site.board.face_up else NOBODY
            rewards = [Recruit(reward.tile, seen_by, seen_by) for reward in site.rewards]
            self.sites.append(Location(site.board, site.slot, site.turns, empty, rewards))

    def still_there(self, placement: Placement) -> Spy | None:
        spy = self.position.site_at(placement.spot).spies[placement.spot % MOST_SPACES]
        return None if spy is None or spy.seduced else spy

    def contest_before(self, placement: Placement) -> Contest:
        box, made = self.position.box, self.made[placement.seat]
        to_come = box.markers * (box.players - 1) - (self.done - made)
        viewpoint = Viewpoint(self.outlook, self.sites, placement.seat, max(box.markers - made, 1), to_come)
        return Contest(viewpoint, self.sites[placement.spot // MOST_SPACES])

    def make(self, placement: Placement) -> None:
        self.made[placement.seat] += 1
        self.done += 1
        spy = self.still_there(placement)
        if spy is not None:
            site, space = self.sites[placement.spot // MOST_SPACES], placement.spot % MOST_SPACES
            face_up = site.board.spaces[space].face_up
            seen_by = only(spy.owner) if sees(self.position.actor, spy.seen_by) else NOBODY
            site.spies[space] = Spy(spy.tile, spy.owner, face_up, EVERYONE if face_up else seen_by)
        if placement.peek != NOWHERE:
            self.peek(placement.seat, placement.peek)

    def peek(self, seat: int, target: int) -> None:
        if target < SPOTS:
            spy = self.sites[target // MOST_SPACES].spies[target % MOST_SPACES]
            if spy is not None and spy.seen_by != NOBODY:
                spy.seen_by |= only(seat)
            return
        reward = reward_at(self.position, target)
        if reward is not None and sees(self.position.actor, reward.seen_by):
            rewards, place = self.sites[(target - SPOTS) // MOST_REWARDS].rewards, target % MOST_REWARDS
            rewards[place] = rewards[place].shown_to(only(seat))


def reward_at(position: Position, target: int) -> Recruit | None:
    rewards, place = position.sites[(target - SPOTS) // MOST_REWARDS].rewards, target % MOST_REWARDS
    return rewards[place] if place < len(rewards) else None


@final
class Suspects:
    """A rival's tiles that the viewer cannot see, and how well each fits each face-down character of theirs."""

    def __init__(self, position: Position, player: Player) -> None:
        self.player = player
        self.tiles, self.last_seen, self.spies = out_of_sight(position, player, position.actor)
        self.spots = [NOWHERE] * len(self.spies)
        self.fits = [[1.0] * len(self.tiles) for _ in self.spies]

    def weigh(self, spy: Spy, spot: int, contest: Contest) -> None:
        """Notes how likely each tile was to be put on this spot, given the board as the rival found it."""
        position, place = contest.outlook.position, self.spies.index(spy)
        before, fits = contest.value(), self.fits[place]
        self.spots[place] = spot
        possible = [index for index, seen in enumerate(self.last_seen) if seen < position.round]
        mean = 0.0
        for index in possible:
            rating = contest.rate_placement(spot % MOST_SPACES, position.box.tiles[self.tiles[index]])
            fits[index] = odds(PLACING_CARE * (rating - before))
            mean += fits[index] / float(len(possible))
        for index in possible:
            fits[index] = WHIM + (1.0 - WHIM) * fits[index] / mean


def suspects_by_seat(outlook: Outlook) -> list[Suspects | None]:
    position = outlook.position
    by_seat = [None if each.seat == position.actor else Suspects(position, each) for each in position.players]
    if position.placements:
        replay = Replay(outlook)
        for placement in position.placements:
            spy = replay.still_there(placement)
            if spy is not None and not sees(position.actor, spy.seen_by):
                suspects = by_seat[spy.owner]
                if suspects is not None:
                    suspects.weigh(spy, placement.spot, replay.contest_before(placement))
            replay.make(placement)
    return by_seat


@final
class Interest:
    """How often the rivals who peeked at a reward have since placed on its board, out of how many chances."""

    def __init__(self, outlook: Outlook, target: int) -> None:
        position, slot = outlook.position, (target - SPOTS) // MOST_REWARDS
        self.worths = outlook.worths
        self.target = target
        self.taken = self.chances = 0
        free, informed = len(position.sites[slot].spies), NOBODY
        for placement in position.placements:
            here = 1 if placement.spot // MOST_SPACES == slot else 0
            if free > 0 and sees(placement.seat, informed):
                self.taken += here
                self.chances += 1
            free -= here
            if placement.peek == target:
                informed |= only(placement.seat)

    def likelihood(self, tile: int) -> float:
        pull = odds(GREED * (self.worths.in_all[tile] - self.worths.typical_reward))
        likelihood = 1.0
        for chance in range(self.chances):
            likelihood *= (pull if chance < self.taken else OTHER_BOARDS) / (pull + OTHER_BOARDS)
        return likelihood


def interests(outlook: Outlook) -> list[Interest]:
    """One for each reward that a rival has peeked at and the viewer has not seen."""
    position = outlook.position
    targets: list[int] = []
    for placement in position.placements:
        if placement.peek >= SPOTS and placement.peek not in targets:
            reward = reward_at(position, placement.peek)
            if reward is not None and not sees(position.actor, reward.seen_by):
                targets.append(placement.peek)
    return [Interest(outlook, target) for target in targets]


def mean_traits(outlook: Outlook, tiles: list[int], weights: list[float]) -> Traits | None:
    total, mean = 0.0, Traits(0.0, 0)
    for weight in weights:
        total += weight
    if total == 0.0:
        return None
    for place, weight in enumerate(weights):
        if weight > 0.0:
            mean.add(outlook.worths.traits[tiles[place]], weight / total)
    return mean


def informed_outlook(position: Position) -> Outlook:
    """An outlook with a guess at each tile of which there is evidence. It rests on nothing that is hidden."""
    outlook = Outlook(position)
    for suspects in suspects_by_seat(outlook):
        if suspects is not None and suspects.spies:
            guess_spies(outlook, suspects)
    for interest in interests(outlook):
        if interest.chances > 0:
            unseen = unseen_recruits(position, position.actor)
            weights = [interest.likelihood(tile) for tile in unseen]
            outlook.guesses[interest.target] = mean_traits(outlook, unseen, weights)
    return outlook


def guess_spies(outlook: Outlook, suspects: Suspects) -> None:
    kept = likely_kept(outlook.worths, suspects.player, suspects.tiles, suspects.last_seen)
    for place, spot in enumerate(suspects.spots):
        if spot != NOWHERE:
            weights = [
                suspects.fits[place][index]
                if tile in kept and suspects.last_seen[index] < outlook.position.round
                else 0.0
                for index, tile in enumerate(suspects.tiles)
            ]
            outlook.guesses[spot] = mean_traits(outlook, suspects.tiles, weights)


def draw(chance: Chance, weights: list[float]) -> int:
    """A place in the list, by weight. At least one weight must be above 0."""
    total, drawn = 0.0, 0
    for place, weight in enumerate(weights):
        if weight > 0.0:
            total += weight
            if chance.fraction() * total < weight:
                drawn = place
    return drawn


def redeal_rival(outlook: Outlook, suspects: Suspects, chance: Chance) -> None:
    """Deals a rival's tiles to their discards, face-down characters and hand, by the likelihood of their play.

    The places choose in the order of `knowledge.redeal_player`, so none is left without a tile. That favours
    the first, which exchanges by the Metropolis rule then put right.
    """
    position, player, tiles = outlook.position, suspects.player, suspects.tiles
    worths, count = outlook.worths, len(tiles)
    discarding = [
        odds(KEEPING_CARE * (outlook.least_worths[player.seat] - worths.in_all[tile])) for tile in tiles
    ]
    discards, placed = len(player.discard_rounds), len(suspects.spies)
    in_hand = count - discards - placed
    fits = [discarding] * discards + suspects.fits + [[1.0] * count] * in_hand
    seen_until = player.discard_rounds + [position.round - 1] * placed + [FINAL_SHOWING] * in_hand
    held: list[int] = []
    free = [True] * count
    for place in range(count):
        fit, until = fits[place], seen_until[place]
        weights = [
            fit[each] if free[each] and suspects.last_seen[each] <= until else 0.0 for each in range(count)
        ]
        held.append(draw(chance, weights))
        free[held[place]] = False
    for _ in range(EXCHANGES_A_TILE * (discards + placed)):
        one, other = int(chance.below(discards + placed)), int(chance.below(count))
        first, second = held[one], held[other]
        if suspects.last_seen[second] <= seen_until[one] and suspects.last_seen[first] <= seen_until[other]:
            now, exchanged = fits[one][first] * fits[other][second], fits[one][second] * fits[other][first]
            if chance.fraction() * now < exchanged:
                held[one], held[other] = second, first
    player.discards = [tiles[each] for each in held[:discards]]
    for place, spy in enumerate(suspects.spies):
        spy.tile = position.box.tiles[tiles[held[discards + place]]]
    player.hand = sorted([tiles[each] for each in held[discards + placed :]])


def redeal_reward(position: Position, interest: Interest, chance: Chance) -> None:
    """Offers the reward's place to a few unseen tiles of the pile, each taking it by the Metropolis rule."""
    rewards = position.sites[(interest.target - SPOTS) // MOST_REWARDS].rewards
    place = interest.target % MOST_REWARDS
    for _ in range(REWARDS_TRIED if position.pile else 0):
        depth = int(chance.below(len(position.pile)))
        reward, other = rewards[place], position.pile[depth]
        if sees(position.actor, other.seen_by):
            continue
        if chance.fraction() * interest.likelihood(reward.tile.number) < interest.likelihood(
            other.tile.number
        ):
            rewards[place] = Recruit(other.tile, reward.seen_by, reward.openly)
            position.pile[depth] = Recruit(reward.tile, other.seen_by, other.openly)


def infer(position: Position, seed: int) -> None:
    """Makes a resample for the seat to act into another, drawn by how well it explains the rivals' play."""
    outlook, chance = Outlook(position), Chance.seeded(seed)
    for suspects in suspects_by_seat(outlook):
        if suspects is not None:
            redeal_rival(outlook, suspects, chance)
    for interest in interests(outlook):
        if interest.chances > 0:
            redeal_reward(position, interest, chance)
