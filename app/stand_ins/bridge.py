"""Calls into the worker's JavaScript.

An array crosses as its id(). That is its address, from which worker/arrays.js reads its shape and its pixels, at a
fraction of the cost of a proxy. The caller must hold the array until the call is over.
"""

import importlib
from collections.abc import Callable
from typing import Any

import numpy.typing as npt

Array = npt.NDArray[Any]


class Bridge:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Callable[..., Any]:
        function: Callable[..., Any] = getattr(importlib.import_module(self._module), name)
        setattr(self, name, function)
        return function
