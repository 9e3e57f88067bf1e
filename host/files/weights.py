"""The weights in a CTranslate2 model.bin, which its library can write but has no way to read."""

import struct
from pathlib import Path
from typing import Any, BinaryIO, Literal

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

_VERSION = 6
_TYPES = ("float32", "int8", "int16", "int32", "float16")
_INT8_PEAK = 127


class Weights:
    """Reads and writes in place, so that only the weights that are asked for take memory."""

    def __init__(self, path: Path, mode: Literal["r", "r+"] = "r") -> None:
        self._bytes = np.memmap(path, np.uint8, mode)
        with path.open("rb") as file:
            if (version := _number(file, "I")) != _VERSION:
                raise ValueError(f"{path} is in format {version}, not {_VERSION}")
            _text(file), _number(file, "I")  # the kind of model, and its revision
            self._arrays = {_text(file): self._array(file) for _ in range(_number(file, "I"))}

    def __contains__(self, name: str) -> bool:
        return name in self._arrays

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        array = self._arrays[name].astype(np.float32)
        scales = self._arrays.get(f"{name}_scale")
        return np.asarray(array if scales is None else (array.T / scales).T)

    def __setitem__(self, name: str, values: NDArray[np.float32]) -> None:
        if (scales := self._arrays.get(f"{name}_scale")) is not None:
            scales[...] = _INT8_PEAK / np.abs(values).reshape(len(values), -1).max(axis=1)
            values = np.rint((values.T * scales).T)
        self._arrays[name][...] = values

    def flush(self) -> None:
        self._bytes.flush()

    def _array(self, file: BinaryIO) -> np.ndarray[Any, Any]:
        shape = [_number(file, "I") for _ in range(_number(file, "B"))]
        kind, size = _TYPES[_number(file, "B")], _number(file, "I")
        end = file.seek(size, 1)
        return self._bytes[end - size : end].view(kind).reshape(shape)


def adapt(model: Path, adapter: Path) -> None:
    """Add to each weight the product of the adapter's NAME/up and NAME/down.

    Raises ValueError if the model is not whole, or is not the one that the adapter was made for.
    """
    factors = {name: factor.astype(np.float32) for name, factor in load_file(adapter).items()}
    try:
        weights = Weights(model, "r+")
        for name in {name.rpartition("/")[0] for name in factors}:
            change = factors[f"{name}/up"] @ factors[f"{name}/down"]
            weights[name] += change.reshape(weights[name].shape)
    except (LookupError, struct.error) as error:
        raise ValueError(f"{model} cannot be read") from error
    weights.flush()


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(code, file.read(struct.calcsize(code)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H")).rstrip(b"\0").decode()
