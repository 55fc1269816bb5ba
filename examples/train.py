"""Trains a masked policy for Kooky Cats by REINFORCE, against random players, with only NumPy."""

import argparse

import numpy as np

from pawlour.envs import Batch

LEARNING_RATE = 0.2
CLUES = ("is known to hold it", "is known to lack it", "I hold several", "I have its token")


class Policy:
    """A softmax over the legal actions: a weight for each verb, and for each clue to a request."""

    def __init__(self, batch):
        verbs = [move.split()[0] for move in batch.game.move_texts]
        self.verbs = list(dict.fromkeys(verbs))
        self.verb_of = np.float32([[verb == each for each in self.verbs] for verb in verbs])
        self.weights = np.zeros(len(CLUES) + len(self.verbs), np.float32)
        self.layout = batch.layout

    def clues(self, observations):
        """For each table, each request (12 × seat + Cat-egory, as its action is) and each clue."""
        seen = self.layout.split(observations)
        mine = [seen["hand"][:, None, :12] > 1, seen["tokens"][:, None] > 0]
        clues = np.stack(np.broadcast_arrays(seen["holds"] > 0, seen["room"] == 0, *mine), axis=-1)
        return clues.reshape(len(observations), -1, len(CLUES)).astype(np.float32)

    def act(self, observations, masks, rng):
        """An action for each row, and the gradient of the logarithm of its chance."""
        clues = self.clues(observations)
        requests = clues.shape[1]
        odds = masks * np.exp(self.verb_of @ self.weights[len(CLUES) :])
        odds[:, :requests] *= np.exp(clues @ self.weights[: len(CLUES)])
        below = odds.cumsum(axis=1)
        actions = (below > rng.random((len(odds), 1)) * below[:, -1:]).argmax(axis=1)
        surprise = -odds / below[:, -1:]
        surprise[np.arange(len(odds)), actions] += 1
        by_clue = np.einsum("tr,trc->tc", surprise[:, :requests], clues)
        return actions, np.hstack([by_clue, surprise @ self.verb_of])


def play(batch, policy, rng):
    """One game at each table, with the learner in each seat alike: rewards and summed gradients."""
    learner = np.arange(batch.size) % batch.game.players
    playing, rewards = np.ones(batch.size, bool), np.zeros(batch.size)
    gradients = np.zeros((batch.size, len(policy.weights)))
    step = batch.reset()
    while playing.any():
        actions = batch.bot_actions("random")
        tables = np.flatnonzero(playing & (step.seats == learner))
        if len(tables):
            actions[tables], slopes = policy.act(step.observations[tables], step.masks[tables], rng)
            gradients[tables] += slopes
        step = batch.step(actions)
        ended = playing & (step.terminated | step.truncated)
        rewards[ended] = step.rewards[ended, learner[ended]]
        playing &= ~ended
    return rewards, gradients


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=40)
    parser.add_argument("--tables", type=int, default=512, help="games for each update")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    batch = Batch("kooky-cats", arguments.tables, players=4, history=0)
    batch.reset(arguments.seed)
    policy, rng = Policy(batch), np.random.default_rng(arguments.seed)

    for update in range(arguments.updates):
        rewards, gradients = play(batch, policy, rng)
        uphill = (rewards - rewards.mean()) @ gradients
        policy.weights += LEARNING_RATE * uphill / max(np.linalg.norm(uphill), 1e-9)
        if update % 10 == 0:
            print(f"After {update * batch.size:,} games it wins {rewards.mean():.0%}", flush=True)

    for name, weight in zip([*CLUES, *policy.verbs], policy.weights, strict=True):
        print(f"{weight:+.1f} {name}")
    rewards = np.concatenate([play(batch, policy, rng)[0] for _ in range(8)])
    share, margin = rewards.mean(), 1.96 * rewards.std() / np.sqrt(len(rewards))
    print(f"In {len(rewards):,} new games it wins {share:.1%} ± {margin:.1%}. 25% is even.")


if __name__ == "__main__":
    main()
