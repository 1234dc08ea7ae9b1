"""Checks NumPy arrays before the library gets a bare pointer to them."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

Item = TypeVar("Item", bound=np.generic)


def int32_input(name: str, values: ArrayLike, *shape: int) -> NDArray[np.int32]:
    """The values as C reads them, copied only if they are not so already."""
    array = np.asarray(values)
    if not _is_native(array, np.int32):
        if array.dtype.kind not in "iu":
            raise TypeError(f"{name} must be integers, not {array.dtype}")
        wide, array = array, array.astype(np.int32, order="C")
        if not np.array_equal(array, wide):
            raise OverflowError(f"{name} must fit in 32 bits")
    return _shaped(name, array, shape)


def float32_input(name: str, values: ArrayLike, *shape: int) -> NDArray[np.float32]:
    """The same for real numbers."""
    array = np.asarray(values)
    if not _is_native(array, np.float32):
        if array.dtype.kind not in "biuf":
            raise TypeError(f"{name} must be real numbers, not {array.dtype}")
        array = array.astype(np.float32, order="C")
    return _shaped(name, array, shape)


def output(name: str, out: NDArray[Item] | None, dtype: type[Item], *shape: int) -> NDArray[Item]:
    """The caller's array if C can fill it, or a new one in place of None."""
    if out is None:
        return np.empty(shape, dtype)
    if not isinstance(out, np.ndarray):
        raise TypeError(f"{name} must be a NumPy array, not {type(out).__name__}")
    if out.dtype != dtype or out.shape != shape or not out.flags.carray:
        raise ValueError(f"{name} must be a writable, contiguous {dtype.__name__} array of {shape}")
    return out


def _is_native(array: NDArray[Any], dtype: type[np.generic]) -> bool:
    return bool(array.dtype == dtype and array.flags.c_contiguous and array.flags.aligned)


def _shaped(name: str, array: NDArray[Item], shape: tuple[int, ...]) -> NDArray[Item]:
    if array.shape != shape:
        raise ValueError(f"{name} must have the shape {shape}, not {array.shape}")
    return array
