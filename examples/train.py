"""Trains a masked policy by REINFORCE against random players, with nothing but NumPy.

python examples/train.py kooky-cats
"""

import argparse

import numpy as np

import pawlour.envs

LEARNING_RATE = 0.004
CAP = 4  # Larger counts look alike.


class Policy:
    """A softmax over the legal actions, linear in the observation, trained with Adam.

    An action scores the sum of its words' scores, so "ask 2 cool" teaches about "ask 1 cool" too.
    """

    def __init__(self, move_texts, usual):
        words = sorted({word for move in move_texts for word in move.split()})
        self.words = np.float32([[word in move.split() for move in move_texts] for word in words])
        self.usual = usual
        self.weights = np.zeros((len(usual) + 1, len(words)), np.float32)
        self.mean, self.square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.updates = 0

    def features(self, observations):
        centred = np.minimum(observations, CAP) - self.usual
        return np.hstack([centred, np.full((len(centred), 1), CAP)], dtype=np.float32)

    def chances(self, features, masks):
        logits = np.where(masks, features @ self.weights @ self.words, -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)

    def climb(self, gradient):
        self.updates += 1
        self.mean += 0.1 * (gradient - self.mean)
        self.square += 0.01 * (gradient**2 - self.square)
        spread = np.sqrt(self.square / (1 - 0.99**self.updates)) + 1e-4
        self.weights += LEARNING_RATE * self.mean / (1 - 0.9**self.updates) / spread


def play(batch, policy, rng):
    """One game at each table, with the learner in each seat alike. Returns rewards and choices."""
    learner = np.arange(batch.size) % batch.game.players
    playing, rewards, choices = np.ones(batch.size, bool), np.zeros(batch.size, np.float32), []
    step = batch.reset()
    while playing.any():
        actions = batch.bot_actions("random")
        tables = np.flatnonzero(playing & (step.seats == learner))
        tables = tables[step.masks[tables].sum(axis=1) > 1]
        features = policy.features(step.observations[tables])
        chances = policy.chances(features, step.masks[tables])
        below = chances.cumsum(axis=1)
        actions[tables] = (below > rng.random((len(tables), 1)) * below[:, -1:]).argmax(axis=1)
        surprise = -chances  # With the next line, the gradient of the action's log-chance.
        surprise[np.arange(len(tables)), actions[tables]] += 1
        choices.append((tables, features, surprise @ policy.words.T))
        step = batch.step(actions)
        ended = playing & (step.terminated | step.truncated)
        rewards[ended] = step.rewards[ended, learner[ended]]
        playing &= ~ended
    return rewards, choices


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", nargs="?", default="kooky-cats", help="a name or a variant file")
    parser.add_argument("--updates", type=int, default=100)
    parser.add_argument("--tables", type=int, default=2048, help="games for each update")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    try:
        batch = pawlour.envs.Batch(arguments.game, arguments.tables, history=0)
    except pawlour.PawlourError as error:
        parser.error(str(error))
    step = batch.reset(arguments.seed)
    for _ in range(50):
        step = batch.step(batch.bot_actions("random"))
    rng = np.random.default_rng(arguments.seed)
    policy = Policy(batch.game.move_texts, np.minimum(step.observations, CAP).mean(axis=0))

    for update in range(arguments.updates):
        rewards, choices = play(batch, policy, rng)
        tables, features, surprise = map(np.concatenate, zip(*choices, strict=True))
        advantage = rewards[tables] - rewards.mean()
        policy.climb(features.T @ (surprise * advantage[:, None]) / batch.size)
        if update % 10 == 0:
            print(f"After {update * batch.size:,} games it wins {rewards.mean():.0%}", flush=True)

    rewards = np.concatenate([play(batch, policy, rng)[0] for _ in range(2)])
    margin = 1.96 * rewards.std() / np.sqrt(len(rewards))
    print(
        f"In {len(rewards):,} new games it wins {rewards.mean():.1%} ± {margin:.1%}. "
        f"An even share is {1 / batch.game.players:.1%}."
    )


if __name__ == "__main__":
    main()
