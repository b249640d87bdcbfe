"""Gets pretrained weights from Hugging Face, or from a folder."""

from pathlib import Path

from huggingface_hub import snapshot_download

from .errors import EngineError

IMAGENET = {"mean": [0.485, 0.456, 0.406], "std": [0.229, 0.224, 0.225]}


def fetch(source: str) -> Path:
    """Fetches settings and safetensors only, so no pickle ever reaches the machine."""
    if not Path(source).is_absolute():
        try:
            source = snapshot_download(source, allow_patterns=["*.json", "*.safetensors"])
        except Exception as error:  # the hub's client raises its HTTP library's errors too
            raise EngineError(
                f"it could not be downloaded from Hugging Face ({type(error).__name__}). "
                "Check its name, the network and the free disk space."
            ) from error
    folder = Path(source)
    if not (folder / "config.json").is_file() or not any(folder.glob("*.safetensors")):
        raise EngineError(f"{folder} must hold config.json and model.safetensors. Pickles are never loaded.")
    return folder
