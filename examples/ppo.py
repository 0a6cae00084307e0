"""Trains a masked PPO agent against `random` on one CPU core, then measures it on deals that it has not seen.

pip install ".[research]" torch
python examples/ppo.py
"""

import argparse
import time

import numpy as np
import torch
from torch import nn
from torch.distributions import Categorical

import parlour
from parlour.adapters.pettingzoo import env
from parlour.lab.intervals import wilson

TABLES = 32  # Games played side by side, so that the network is asked about many at once.
HORIZON = 64  # Decisions at each table between updates.
WIDTH = 128
DISCOUNT, GAE_LAMBDA = 0.995, 0.9
CLIP, ENTROPY_BONUS, VALUE_WEIGHT = 0.2, 0.01, 0.5
EPOCHS, MINIBATCH, LEARNING_RATE = 4, 256, 1e-3
FIRST_TEST_SEED = 1_000_000


class Table:
    """The learner's side of an environment. A bot plays the other seats, and the learner's seat rotates."""

    def __init__(self, game, rival, seed):
        self.env = env(game)
        self.env.reset(seed=seed)
        self.rival = parlour.bot(rival, seed)
        self.games = seed
        self.deal()

    def deal(self):
        """Starts games until there is one in which the learner has a decision."""
        done = True
        while done:
            self.games += 1
            self.learner = self.env.possible_agents[self.games % self.env.max_num_agents]
            self.env.reset()
            done = self.let_rivals_play()

    def let_rivals_play(self):
        """Says whether the game has ended."""
        while not (self.env.terminations[self.learner] or self.env.truncations[self.learner]):
            if self.env.agent_selection == self.learner:
                return False
            self.env.step(self.rival.choose(self.env.unwrapped.game_state))
        return True

    def step(self, action):
        self.env.step(action)
        done, reward = self.let_rivals_play(), self.env.rewards[self.learner]
        if done:
            self.deal()
        return reward, done


class Agent(nn.Module):
    def __init__(self, inputs, actions):
        super().__init__()
        self.body = nn.Sequential(nn.Linear(inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU())
        self.policy, self.value = nn.Linear(WIDTH, actions), nn.Linear(WIDTH, 1)

    def forward(self, observations, masks):
        """The mask leaves an illegal action no probability, and so no gradient."""
        hidden = self.body(observations)
        logits = self.policy(hidden).masked_fill(masks == 0, -1e9)
        return Categorical(logits=logits, validate_args=False), self.value(hidden).squeeze(-1)


def tensors(observations):
    return [
        torch.from_numpy(np.stack([each[key] for each in observations]))
        for key in ("observation", "action_mask")
    ]


def observe(tables):
    return tensors([table.env.observe(table.learner) for table in tables])


@torch.no_grad()
def collect(agent, tables):
    """Plays on at every table. Returns each decision with its advantage, and the mean reward of a game."""
    steps = []
    for _ in range(HORIZON):
        observations, masks = observe(tables)
        policy, values = agent(observations, masks)
        actions = policy.sample()
        outcomes = torch.tensor(
            [table.step(action) for table, action in zip(tables, actions.tolist(), strict=True)]
        )
        steps.append((observations, masks, actions, policy.log_prob(actions), values, *outcomes.T))
    *decisions, values, rewards, dones = map(torch.stack, zip(*steps, strict=True))
    advantages, advantage, next_value = torch.zeros_like(values), 0, agent(*observe(tables))[1]
    for step in reversed(range(HORIZON)):
        carried = DISCOUNT * (1 - dones[step])
        advantage = rewards[step] + carried * next_value - values[step] + carried * GAE_LAMBDA * advantage
        advantages[step], next_value = advantage, values[step]
    batch = [each.flatten(0, 1) for each in (*decisions, advantages, advantages + values)]
    return batch, rewards.sum() / dones.sum().clamp(min=1)


def learn(agent, optimiser, batch):
    for _ in range(EPOCHS):
        for rows in torch.randperm(TABLES * HORIZON).split(MINIBATCH):
            observations, masks, actions, old_log_probs, advantages, returns = (each[rows] for each in batch)
            policy, values = agent(observations, masks)
            advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
            ratio = (policy.log_prob(actions) - old_log_probs).exp()
            gain = torch.min(ratio * advantages, ratio.clamp(1 - CLIP, 1 + CLIP) * advantages)
            loss = -gain + VALUE_WEIGHT * (values - returns) ** 2 - ENTROPY_BONUS * policy.entropy()
            optimiser.zero_grad()
            loss.mean().backward()
            nn.utils.clip_grad_norm_(agent.parameters(), 0.5)
            optimiser.step()


def train(agent, game, updates, seed):
    tables = [Table(game, "random", seed * TABLES + number) for number in range(TABLES)]
    optimiser = torch.optim.Adam(agent.parameters(), LEARNING_RATE)
    for update in range(1, updates + 1):
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - (update - 1) / updates)
        batch, reward = collect(agent, tables)
        learn(agent, optimiser, batch)
        if update % 20 == 0:
            print(
                f"{update * TABLES * HORIZON:9,} decisions: a game's mean reward is {reward:+.2f}", flush=True
            )


@torch.no_grad()
def measure(agent, game, rival, games):
    """The agent takes its likeliest action, in each seat in turn. A shared win is split."""
    table, bot, wins = env(game), parlour.bot(rival, seed=0), 0.0
    for number in range(games):
        table.reset(seed=FIRST_TEST_SEED + number)
        state, seat = table.unwrapped.game_state, number % game.players
        while not (table.terminations[table.agent_selection] or table.truncations[table.agent_selection]):
            if state.to_act() == seat:
                table.step(agent(*tensors([table.observe(table.agent_selection)]))[0].logits.argmax().item())
            else:
                table.step(bot.choose(state))
        wins += 1 / len(state.winners()) if seat in state.winners() else 0
    rate = wilson(wins, games)
    return f"wins {rate.value:.1%} of {games:,} games against {rival} (95% interval {rate.low:.1%} to {rate.high:.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", nargs="?", default="gustavor", choices=parlour.games())
    parser.add_argument("--updates", type=int, default=200, help=f"each is {TABLES * HORIZON:,} decisions")
    parser.add_argument("--games", type=int, default=1000, help="how many games to measure over")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", metavar="FILE", help="where to write the network's weights")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be at least 1")
    torch.set_num_threads(1)
    torch.manual_seed(asked.seed)
    game = parlour.load(asked.game)
    agent = Agent(env(game).observation_space("player_0")["observation"].shape[0], game.action_count)
    print("Untrained, it", measure(agent, game, "random", asked.games))
    started = time.process_time()
    train(agent, game, asked.updates, asked.seed)
    print(f"Trained in {time.process_time() - started:.0f} CPU seconds.")
    if asked.save:
        torch.save(agent.state_dict(), asked.save)
    for rival in ("random", "easy", "medium"):
        print("Trained, it", measure(agent, game, rival, asked.games))


if __name__ == "__main__":
    main()
