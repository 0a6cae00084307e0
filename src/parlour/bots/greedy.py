"""Bots that use the game's own plans and ratings, without search."""

from parlour.bots.base import AdvisedBot, Bot, Situation
from parlour.bots.search import ranked_actions, search

EASY_MISTAKES = 0.3
# In a game that rates nothing, a few simulations stand in for its ratings.
EASY_SIMULATIONS = 16
MEDIUM_SIMULATIONS = 100


class RandomBot(Bot):
    def decide(self, situation: Situation) -> int:
        return self.chance.pick(situation.game.without_agreed_draws(situation.legal_actions))


class MediumBot(AdvisedBot):
    """Follows the plan that looks best, or where there is none, takes the action that does."""

    simulations = MEDIUM_SIMULATIONS

    def decide_as_advised(self, situation: Situation) -> int:
        if plans := situation.plans(self.chance, self.last_plan, None):
            self.last_plan = plans[0]
            return plans[0].action
        if situation.advisor.rate is None:
            return search(situation, self.chance, simulations=self.simulations)[0].action
        return ranked_actions(situation, self.chance)[0][0]


class EasyBot(MediumBot):
    """Takes the action that looks best, but now and then any other that is not absurd."""

    simulations = EASY_SIMULATIONS

    def decide_as_advised(self, situation: Situation) -> int:
        if self.chance.fraction() < EASY_MISTAKES:
            self.last_plan = None
            return self.chance.pick([action for action, _ in ranked_actions(situation, self.chance)])
        return super().decide_as_advised(situation)
