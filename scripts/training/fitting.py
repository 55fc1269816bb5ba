"""Fits a network, by Adam, to how much better each plan did than the others of its decision."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from training.practice import PLANS, Examples

Floats = NDArray[np.float32]

_BATCH = 512
_TOP_RATE = 0.003
_DECAY = 0.05
_UNIT = 0.1  # The network works in tenths of a win, so that its outputs are near 1.
_DIGITS = 4


class Network:
    def __init__(self, sample: Examples, widths: list[int], rng: np.random.Generator) -> None:
        plans = sample.plans.reshape(-1, sample.plans.shape[2])
        self._split = sample.situations.shape[1]
        self._means = np.concatenate([sample.situations.mean(0), plans.mean(0)], dtype=np.float32)
        spreads = np.concatenate([sample.situations.std(0), plans.std(0)], dtype=np.float32)
        self._scales = 1 / np.maximum(spreads, np.float32(0.4))  # A rare fact is not blown up.
        shapes = list(pairwise([len(self._means), *widths, 1]))
        self.weights = [
            (rng.standard_normal(shape) / np.sqrt(shape[0])).astype(np.float32) for shape in shapes
        ]
        self.weights[0][spreads == 0] = 0  # So that a fact that it never met has no effect.
        self.biases = [np.zeros(shape[1], np.float32) for shape in shapes]

    def start_from(self, layers: list[dict[str, Any]]) -> None:
        """Undo `layers`, to go on with a network that was fitted before."""
        weights = [np.array(layer["weights"], np.float32) for layer in layers]
        biases = [np.array(layer["biases"], np.float32) for layer in layers]
        biases[0] += self._means @ weights[0]
        weights[0] /= self._scales[:, None]
        weights[-1] /= _UNIT
        biases[-1] /= _UNIT
        self.weights, self.biases = weights, biases

    def _forward(self, batch: Examples) -> tuple[Floats, list[Floats], Floats]:
        """The scaled situations, what goes into each layer, and the worth of each plan."""
        split, first = self._split, self.weights[0]
        situations = (batch.situations - self._means[:split]) * self._scales[:split]
        plans = batch.plans.reshape(len(batch) * PLANS, -1)
        inputs = [(plans - self._means[split:]) * self._scales[split:]]
        sums = (inputs[0] @ first[split:]).reshape(len(batch), PLANS, -1)
        sums += (situations @ first[:split] + self.biases[0])[:, None]
        sums = sums.reshape(len(batch) * PLANS, -1)
        for weights, biases in zip(self.weights[1:], self.biases[1:], strict=True):
            inputs.append(np.maximum(sums, 0, out=sums))
            sums = inputs[-1] @ weights + biases
        return situations, inputs, sums.reshape(len(batch), PLANS)

    def worths(self, batch: Examples) -> Floats:
        return self._forward(batch)[2] * np.float32(_UNIT)

    def gradients(self, batch: Examples) -> list[Floats]:
        """Of the squared error, for the weights and then the biases."""
        situations, inputs, worths = self._forward(batch)
        errors = centred(worths - batch.outlooks / np.float32(_UNIT), batch)
        slope = errors.reshape(-1, 1) / np.float32(len(batch))
        of_weights: list[Floats] = []
        of_biases: list[Floats] = []
        for depth in reversed(range(len(self.weights))):
            of_weights.insert(0, inputs[depth].T @ slope)
            of_biases.insert(0, np.ones(len(slope), np.float32) @ slope)
            if depth:
                slope = np.dot(slope, self.weights[depth].T) * (inputs[depth] > 0)
        shared = situations.T @ slope.reshape(len(batch), PLANS, -1).sum(1)
        of_weights[0] = np.concatenate([shared, of_weights[0]])
        return of_weights + of_biases

    def layers(self) -> list[dict[str, Any]]:
        """As `ValueNet` reads them: features go in unscaled, and wins come out."""
        weights = [each.astype(float) for each in self.weights]
        biases = [each.astype(float) for each in self.biases]
        weights[0] = weights[0] * self._scales[:, None]
        biases[0] = biases[0] - self._means @ weights[0]
        weights[-1], biases[-1] = weights[-1] * _UNIT, biases[-1] * _UNIT
        return [
            {"weights": _rounded(rows), "biases": _rounded(row)}
            for rows, row in zip(weights, biases, strict=True)
        ]


def centred(values: Floats, batch: Examples) -> Floats:
    """Less the mean of each decision's plans, and 0 for the padding."""
    counts = batch.counts[:, None].astype(np.float32)
    real = np.arange(PLANS) < counts
    values = values * real
    result: Floats = (values - values.sum(1, keepdims=True) / counts) * real
    return result


def explained(network: Network, examples: Examples) -> float:
    """The share of the variance between a decision's plans. The playouts' luck is much of it."""
    missed = centred(network.worths(examples) - examples.outlooks, examples)
    return float(1 - np.sum(missed**2) / np.sum(centred(examples.outlooks, examples) ** 2))


def fit(
    network: Network, examples: Examples, epochs: int, pace: float, rng: np.random.Generator
) -> None:
    parameters = network.weights + network.biases
    momenta = [np.zeros_like(each) for each in parameters]
    squares = [np.zeros_like(each) for each in parameters]
    batches = len(examples) // _BATCH
    steps = epochs * batches
    for step in range(steps):
        if step % batches == 0:
            order = rng.permutation(len(examples))
        first = step % batches * _BATCH
        gradients = network.gradients(examples[order[first : first + _BATCH]])
        rate = pace * _TOP_RATE * min(50 * (step + 1) / steps, 1 - step / steps)
        for parameter, gradient, momentum, square in zip(
            parameters, gradients, momenta, squares, strict=True
        ):
            momentum += 0.1 * (gradient - momentum)
            # The small term keeps a dead unit's numbers clear of slow, subnormal ones.
            square += 0.005 * (gradient * gradient + 1e-16 - square)
            momentum[np.abs(momentum) < 1e-20] = 0
            parameter -= rate * (momentum / np.sqrt(square) + _DECAY * parameter)


def _rounded(values: NDArray[np.float64]) -> Any:
    return np.vectorize(lambda value: float(f"{value:.{_DIGITS}g}"))(values).tolist()
