"""The default method, as the site serves it: frozen DINOv2 encoders in a cascade."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from inference.engine.answers import Identification
from inference.engine.encoders import encoder_path
from inference.engine.evaluation import Run
from inference.engine.folders import LabelledPhoto, embed_photos
from inference.engine.identification import identify
from inference.engine.model import Model
from inference.engine.photo import Photo
from inference.engine.runtime import Embedder, folder_embedder
from inference.engine.starter import not_plant_examples
from inference.engine.training import train


@dataclass(frozen=True)
class Cascade:
    model: Model
    embedder: Embedder
    runs: Sequence[Run] = ()  # it is fitted in closed form

    @property
    def labels(self) -> Sequence[str]:
        return self.model.labels

    @property
    def size(self) -> int:
        encoders = [encoder_path(key, self.embedder.cache) for key in self.model.encoders]
        return len(self.model.to_bytes()) + sum(path.stat().st_size for path in encoders)

    def identify(self, photos: Sequence[Photo]) -> Identification:
        return identify(self.model, photos, self.embedder)

    def as_served(self) -> "Cascade":
        return Cascade(self.model, Embedder(self.model.encoders, self.embedder.cache))


def learn_default(photos: Sequence[LabelledPhoto], cache: Path) -> Cascade:
    embedder = folder_embedder(cache)
    return Cascade(train(embed_photos(photos, embedder) + not_plant_examples()), embedder)
