"""A network of two hidden layers, with a policy and a value, and the optimiser that trains it."""

import numpy as np
from numpy.typing import NDArray

from ttt.batch import PLANES

Planes = NDArray[np.uint8]
Floats = NDArray[np.float32]


class Network:
    """Calling it judges observations, so it is a model for `Trees`."""

    def __init__(self, space_count: int, width: int, random: np.random.Generator) -> None:
        sizes = [PLANES * space_count, width, width, space_count + 1]
        self.weights = [
            random.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32)
            for inputs, outputs in zip(sizes, sizes[1:])
        ]
        self.biases = [np.zeros(outputs, np.float32) for outputs in sizes[1:]]

    def __call__(self, planes: Planes) -> tuple[Floats, Floats]:
        priors, values, _ = self._forward(planes)
        return priors, values

    def gradients(self, planes: Planes, policies: Floats, values: Floats) -> list[Floats]:
        """Of the policy's cross-entropy plus the value's squared error: weights, then biases."""
        priors, guesses, layer_inputs = self._forward(planes)
        value_error = 2 * (guesses - values) * (1 - guesses**2)
        error = np.column_stack([priors - policies, value_error]) / np.float32(len(planes))
        of_weights: list[Floats] = []
        of_biases: list[Floats] = []
        for weights, inputs in zip(reversed(self.weights), reversed(layer_inputs)):
            of_weights.insert(0, inputs.T @ error)
            of_biases.insert(0, error.sum(axis=0))
            error = (error @ weights.T) * (inputs > 0)
        return of_weights + of_biases

    def _forward(self, planes: Planes) -> tuple[Floats, Floats, list[Floats]]:
        layer_inputs = [planes.reshape(len(planes), -1).astype(np.float32)]
        for weights, biases in zip(self.weights[:-1], self.biases):
            layer_inputs.append(np.maximum(layer_inputs[-1] @ weights + biases, 0))
        outputs = layer_inputs[-1] @ self.weights[-1] + self.biases[-1]

        legal = planes[:, -1].reshape(len(planes), -1)
        logits = np.where(legal, outputs[:, :-1], -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True), np.tanh(outputs[:, -1]), layer_inputs


class Adam:
    """Kingma and Ba's optimiser, with their usual constants. It changes the network in place."""

    def __init__(self, network: Network) -> None:
        self.parameters = network.weights + network.biases
        self.means = [np.zeros_like(each) for each in self.parameters]
        self.squares = [np.zeros_like(each) for each in self.parameters]
        self.steps = 0

    def step(self, gradients: list[Floats], rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        moments = zip(self.parameters, gradients, self.means, self.squares)
        for parameter, gradient, mean, square in moments:
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            parameter -= rate * mean / (np.sqrt(square) + 1e-8)
