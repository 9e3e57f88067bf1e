"""The weights in a CTranslate2 model.bin, which its library can write but has no way to read."""

import struct
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

_VERSION = 6
_TYPES = ("float32", "int8", "int16", "int32", "float16")
_INT8_PEAK = 127


@dataclass(frozen=True)
class _Place:
    """Where an array lies in the file."""

    offset: int
    size: int  # in bytes
    kind: str
    shape: list[int]


class Weights:
    """Reads and writes in place, so that only the weights that are asked for take memory.

    The file is never left open or mapped, since Windows could then not delete it.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            if (version := _number(file, "I")) != _VERSION:
                raise ValueError(f"{path} is in format {version}, not {_VERSION}")
            _text(file), _number(file, "I")  # the kind of model, and its revision
            self._places = {_text(file): _place(file) for _ in range(_number(file, "I"))}
            _number(file, "I")  # what follows the last array, so that it too is known to be whole

    def __contains__(self, name: str) -> bool:
        return name in self._places

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        array, scales = self._read(name).astype(np.float32), f"{name}_scale"
        return np.asarray((array.T / self._read(scales)).T if scales in self else array)

    def __setitem__(self, name: str, values: NDArray[np.float32]) -> None:
        if f"{name}_scale" in self:
            scales = _INT8_PEAK / np.abs(values).reshape(len(values), -1).max(axis=1)
            self._write(f"{name}_scale", scales)
            values = np.rint((values.T * scales).T)
        self._write(name, values)

    def _read(self, name: str) -> NDArray[Any]:
        place = self._places[name]
        raw = np.fromfile(self._path, np.uint8, place.size, offset=place.offset)
        return raw.view(place.kind).reshape(place.shape)

    def _write(self, name: str, values: NDArray[Any]) -> None:
        place = self._places[name]
        with self._path.open("r+b") as file:
            file.seek(place.offset)
            file.write(values.astype(place.kind).reshape(place.shape).tobytes())


def adapt(model: Path, adapter: Path) -> None:
    """Add to each weight the product of the adapter's NAME/up and NAME/down.

    Raises ValueError if the model is not whole, or is not the one that the adapter was made for.
    """
    factors = {name: factor.astype(np.float32) for name, factor in load_file(adapter).items()}
    try:
        weights = Weights(model)
        for name in {name.rpartition("/")[0] for name in factors}:
            change, before = factors[f"{name}/up"] @ factors[f"{name}/down"], weights[name]
            weights[name] = before + change.reshape(before.shape)
    except (LookupError, struct.error) as error:
        raise ValueError(f"{model} cannot be read") from error


def _place(file: BinaryIO) -> _Place:
    shape = [_number(file, "I") for _ in range(_number(file, "B"))]
    kind, size = _TYPES[_number(file, "B")], _number(file, "I")
    return _Place(file.seek(size, 1) - size, size, kind, shape)


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(code, file.read(struct.calcsize(code)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H")).rstrip(b"\0").decode()
