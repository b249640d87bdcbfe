"""Fine-tunes an EfficientNet: the new last layer first, then all the layers."""

import math
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import keras
import numpy as np

from inference.methods.common.rates import epochs_for
from inference.methods.common.scorers import Continuable
from inference.methods.networks import backbones, loop
from inference.methods.networks.training import Views, exported, train_on

HEAD_SHOWINGS, HEAD_BATCH, HEAD_RATE = 80_000, 64, 5e-3


class FineTuned(keras.Model):
    def __init__(self, body: Any, classes: int, dropout: float) -> None:
        super().__init__()
        last = keras.layers.Dense(classes, kernel_initializer="zeros")
        self.body = body
        self.head = keras.Sequential(
            [keras.Input(body.output_shape[1:]), keras.layers.Dropout(dropout), last]
        )
        self.built = True

    def call(self, pixels: Any, training: bool = False) -> Any:
        # ImageNet's batch statistics stay, as a few small batches of one leaf on paper would spoil them.
        return self.head(self.body(pixels, training=False), training=training)


def fine_tune(
    backbone: str,
    dropout: float,
    views: Views,
    plan: loop.Plan,
    folder: Path,
    earlier: Continuable | None = None,
) -> Continuable:
    keras.utils.set_random_seed(plan.seed)
    network = FineTuned(backbones.efficientnet(backbone, views.side), len(views.labels), dropout)
    if earlier:
        inherit(network, earlier, views.labels)
    else:
        backbones.fill(network.body, backbones.pretrained_weights(backbone))
    features = loop.predictor(network.body, views.train[0].shape[1:])
    if not (folder / f"{plan.name}.checkpoint").exists():
        print("Fitting the last layer…", file=sys.stderr)
        _fit_head(network.head, (features(views.train[0]), views.train[1]), plan)

    def predict(pixels: np.ndarray) -> np.ndarray:
        return np.asarray(network.head(features(pixels)))

    trained = exported(network, predict, views, train_on(views, network, predict, plan, folder))
    weights = np.concatenate([each.ravel() for each in _weights(network)], dtype=np.float32)
    return Continuable(
        trained.labels, trained.tflite, trained.side, runs=trained.runs, backbone=backbone, weights=weights
    )


def _fit_head(head: Any, rows: loop.Rows, plan: loop.Plan) -> None:
    """On frozen features, which is nearly free. An untrained head's gradients would wreck them."""
    epochs = epochs_for(len(rows[1]), HEAD_SHOWINGS, least=10, most=100)
    frozen = loop.Plan(f"{plan.name}, last layer", epochs, HEAD_BATCH, plan.seed, HEAD_RATE)
    loop.train(head, rows, replace(frozen, gamma=plan.gamma, class_weights=plan.class_weights))


def _weights(network: FineTuned) -> list[np.ndarray]:
    return [*network.body.get_weights(), *network.head.get_weights()]


def inherit(network: FineTuned, earlier: Continuable, labels: list[str]) -> None:
    """Species that it knew keep their rows of the last layer."""
    shapes = [each.shape for each in network.body.get_weights()]
    *body, head = np.split(earlier.weights, np.cumsum([math.prod(shape) for shape in shapes]))
    network.body.set_weights([each.reshape(shape) for each, shape in zip(body, shapes, strict=True)])
    known = dict(zip(earlier.labels, head.reshape(-1, len(earlier.labels)).T, strict=True))
    columns = np.stack([known.get(label, np.zeros(len(head) // len(known))) for label in labels], axis=1)
    network.head.set_weights([columns[:-1], columns[-1]])
