"""Marks for tests that use a GPU where one works."""

import pytest

from inkling_model.devices import cuda_trouble

needs_cuda = pytest.mark.skipif(bool(cuda_trouble()), reason=f"no GPU: {cuda_trouble()}")
on_each_device = pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=needs_cuda)])
