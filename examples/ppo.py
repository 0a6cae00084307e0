"""Trains a masked PPO agent by self-play on one CPU core, then measures it on deals that it has not seen.

pip install ".[research]" torch
python examples/ppo.py
parlour arena gustavor --bots examples.ppo:Trained,easy,medium
parlour serve --bot ppo=examples.ppo:Trained
"""

import argparse
import time
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import nn

import parlour
from parlour.adapters.gymnasium import vector_env
from parlour.core import BadInput
from parlour.lab.intervals import wilson

TABLES = 512  # Games played side by side, so that the network is asked about many at once.
HORIZON = 32  # Decisions at each table between updates.
WIDTH = 128
DISCOUNT, GAE_LAMBDA = 0.997, 0.7
CLIP, ENTROPY_BONUS, VALUE_WEIGHT = 0.2, 0.02, 4.0
EPOCHS, MINIBATCH, LEARNING_RATE = 1, 1024, 3e-3
UPDATE = 2048  # Decisions: the unit of --updates.
TEST_TABLES = 100
FIRST_TEST_SEED = 1 << 62  # Above every seed that training deals from.

torch.set_num_threads(1)


class Agent(nn.Module):
    """Gives each action's log-probability, and the reward that each seat can expect, clockwise from the observer."""

    def __init__(self, inputs, actions, players):
        super().__init__()
        self.sizes = inputs, actions, players
        self.body = nn.Sequential(nn.Linear(inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU())
        self.head = nn.Linear(WIDTH, actions + players)
        # Rules of thumb, such as "drop the weakest card", are learnt soonest straight from the inputs.
        self.shortcut = nn.Linear(inputs, actions + players, bias=False)
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.shortcut.weight)

    def forward(self, observations, masks):
        """The mask leaves an illegal action no probability, and so no gradient."""
        outputs = self.head(self.body(observations)) + self.shortcut(observations)
        logits, values = outputs.split(self.sizes[1:], dim=-1)
        return (logits + (masks - 1) * 1e9).log_softmax(-1), values


def tensors(observations):
    return torch.from_numpy(observations["observation"]), torch.from_numpy(
        observations["action_mask"]
    ).float()


def turned(by_seat, steps):
    """Each row's seats, from the one that is so many steps clockwise."""
    players = by_seat.shape[-1]
    return by_seat.gather(-1, (torch.arange(players) + steps[..., None]) % players)


@torch.no_grad()
def batches(agent, tables, seed):
    """Plays every seat of every table, and after each `HORIZON` gives the decisions with what came of them."""
    shown, infos = tables.reset(seed=seed)
    while True:
        steps = []
        for _ in range(HORIZON):
            (observations, masks), seats = tensors(shown), torch.from_numpy(infos["seat"])
            log_probs, values = agent(observations, masks)
            actions = sampled(log_probs)
            shown, _, terminated, truncated, infos = tables.step(actions.squeeze(1).numpy())
            outcome = torch.from_numpy(infos["rewards"]).float(), torch.from_numpy(terminated | truncated)
            steps.append(
                (observations, masks, actions, log_probs.gather(1, actions), seats, values, *outcome)
            )
        *decisions, seats, values, rewards, ended = map(torch.stack, zip(*steps, strict=True))
        last_values = turned(agent(*tensors(shown))[1], -torch.from_numpy(infos["seat"]))
        gains = turned(advantages(turned(values, -seats), last_values, rewards, ended), seats)
        # The step after a game's last only deals again: it has an empty mask, and is no decision.
        rows = decisions[1].amax(-1).flatten().nonzero().squeeze(1)
        yield [each.flatten(0, 1) for each in (*decisions, gains[..., :1], gains + values)], rows


def sampled(log_probs):
    """Several times as fast as `torch.multinomial`, since it draws one number for a row."""
    below = log_probs.exp().cumsum(-1)
    return torch.searchsorted(below, (1 - torch.rand(len(below), 1)) * below[:, -1:])


def advantages(values, next_values, rewards, ended):
    """Generalised advantage estimation for all seats at once, since any of them may decide next."""
    found, advantage = torch.zeros_like(values), 0
    for step in reversed(range(HORIZON)):
        carried = DISCOUNT * ~ended[step, :, None]
        advantage = rewards[step] + carried * (next_values + GAE_LAMBDA * advantage) - values[step]
        found[step], next_values = advantage, values[step]
    return found


def learn(agent, optimiser, batch, rows, entropy_bonus):
    for _ in range(EPOCHS):
        for chosen in rows[torch.randperm(len(rows))].chunk(TABLES * HORIZON // MINIBATCH):
            observations, masks, actions, old_log_probs, gains, returns = (
                each.index_select(0, chosen) for each in batch
            )
            log_probs, values = agent(observations, masks)
            gains = (gains - gains.mean()) / (gains.std() + 1e-8)
            ratio = (log_probs.gather(1, actions) - old_log_probs).exp()
            gain = torch.min(ratio * gains, ratio.clamp(1 - CLIP, 1 + CLIP) * gains).mean()
            entropy = -(log_probs.clamp(min=-30).exp() * masks * log_probs).sum(-1).mean()
            loss = VALUE_WEIGHT * (values - returns).square().mean() - gain - entropy_bonus * entropy
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()


def train(game, seconds, most_decisions, seed):
    """For so many decisions if they are given, which makes a seed repeat, and else for so many seconds."""
    tables = vector_env(game, num_envs=TABLES, opponent=None)
    agent = Agent(tables.single_observation_space["observation"].shape[0], game.action_count, game.players)
    optimiser = torch.optim.Adam(agent.parameters(), LEARNING_RATE, fused=True)
    started, decisions = time.process_time(), 0
    for update, (batch, rows) in enumerate(batches(agent, tables, seed * TABLES), 1):
        spent = time.process_time() - started
        left = 1 - (spent / seconds if most_decisions is None else decisions / max(most_decisions, 1))
        if left <= 0:
            break
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * left
        learn(agent, optimiser, batch, rows, ENTROPY_BONUS * left)
        decisions += len(rows)
        if update % 100 == 0:
            print(f"{decisions:12,} decisions in {spent:.0f} s", flush=True)
    print(f"Trained on {decisions:,} decisions in {spent:.0f} CPU seconds.")
    return agent


@torch.no_grad()
def measure(agent, game, rival, games):
    """The agent takes its likeliest action, in a seat that is drawn for each game. A shared win is split."""
    tables = vector_env(game, num_envs=min(games, TEST_TABLES), opponent=rival)
    # Each table has its own quota, or short games would count more often than long ones.
    quotas = [len(range(row, games, tables.num_envs)) for row in range(tables.num_envs)]
    (shown, _), wins = tables.reset(seed=FIRST_TEST_SEED), 0.0
    while any(quotas):
        shown, _, terminated, truncated, infos = tables.step(agent(*tensors(shown))[0].argmax(1).numpy())
        for row in np.flatnonzero(terminated | truncated):
            if quotas[row]:
                quotas[row] -= 1
                winners = tables.game_states[row].winners()
                wins += 1 / len(winners) if infos["seat"][row] in winners else 0
    rate = wilson(wins, games)
    return f"wins {rate.value:.1%} of {games:,} games against {rival} (95% interval {rate.low:.1%} to {rate.high:.1%})"


def agent_file(game):
    return Path(f"ppo-{game.id}-{game.players}.pt")


@cache
def saved_agent(path):
    saved = torch.load(path, weights_only=True)
    agent = Agent(*saved["sizes"])
    agent.load_state_dict(saved["weights"])
    return agent


class Trained(parlour.Bot):
    """Plays as the agent that was saved in the current folder for its table's game and size."""

    def __init__(self, seed=None):
        super().__init__(seed)
        if not any(Path().glob("ppo-*.pt")):
            raise BadInput(f"No agent is saved in {Path.cwd()}. Run ppo.py there first.")

    @torch.no_grad()
    def decide(self, situation):
        game, path = situation.game, agent_file(situation.game)
        if not path.exists():
            raise BadInput(f"There is no {path}. Run: ppo.py {game.id} --players {game.players}")
        agent, blocks = saved_agent(path), game.features(situation.view, situation.seat)
        observation = torch.tensor([number for block in blocks.values() for number in block])
        if agent.sizes != (len(observation), game.action_count, game.players):
            raise BadInput(f"{path} was trained with another pack.")
        mask = torch.zeros(game.action_count)
        mask[game.without_agreed_draws(situation.legal_actions)] = 1
        return agent(observation, mask)[0].argmax().item()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", nargs="?", default="gustavor", choices=parlour.games())
    parser.add_argument("--players", type=int, help="by default, the fewest that the game seats")
    parser.add_argument("--pack", help="by default, the stand-in")
    parser.add_argument("--seconds", type=float, default=120, help="CPU time to train for")
    parser.add_argument("--updates", type=int, help=f"train instead for so many times {UPDATE:,} decisions")
    parser.add_argument("--save", metavar="FILE", help="where to write the network's weights as well")
    parser.add_argument("--games", type=int, default=4000, help="how many games to measure over")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    if asked.games < 1 or not asked.seconds > 0:
        parser.error("--games and --seconds must be above 0")
    try:
        game = parlour.load(asked.game, asked.players, asked.pack)
    except BadInput as error:
        parser.exit(1, f"{error}\n")
    torch.manual_seed(asked.seed)
    agent = train(game, asked.seconds, asked.updates and asked.updates * UPDATE, asked.seed)
    if asked.save:
        torch.save(agent.state_dict(), asked.save)
    torch.save({"sizes": agent.sizes, "weights": agent.state_dict()}, agent_file(game))
    print(f"Saved it as {agent_file(game)}.")
    for rival in ("random", "easy", "medium"):
        print("It", measure(agent, game, rival, asked.games), flush=True)


if __name__ == "__main__":
    main()
