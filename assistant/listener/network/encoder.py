"""The embedding model's own weights, and a copy of the model with the tuned changes added to them."""

from collections.abc import Iterator

import numpy as np
import onnx
from onnx import numpy_helper

from tablehand.assistant.downloads import fetch
from tablehand.assistant.embedding import REPO, WEIGHTS
from tablehand.assistant.listener.packing import Arrays, Floats, floats

KINDS = "embeddings.token_type_embeddings.weight"
MATRIX_LEVELS = 64  # as it is published: with more, sums overflow on some processors
TABLE_LEVELS = 127


class Encoder:
    def __init__(self) -> None:
        self._model = onnx.load(fetch(REPO, WEIGHTS))
        self._tensors = {tensor.name: tensor for tensor in self._model.graph.initializer}
        # A matrix has only a serial number, so it is named for the step that uses it.
        self._matrices = {
            ".".join(node.name.split("/")[1:-1]): node.input[1].removesuffix("_quantized")
            for node in self._model.graph.node
            if node.op_type == "MatMulInteger"
        }

    def weights(self) -> Iterator[tuple[str, Floats]]:
        yield from ((name, self._read(stored)) for name, stored in self._matrices.items())
        for name, tensor in self._tensors.items():
            if name.endswith(".weight_quantized"):
                yield name.removesuffix("_quantized"), self._read(name.removesuffix("_quantized"))
            elif name.endswith((".weight", ".bias")):
                yield name, numpy_helper.to_array(tensor)

    def adapted(self, tuned: Arrays) -> bytes:
        """Each matrix's change is saved as the product of two thin ones."""
        for name, stored in self._matrices.items():
            matrix = self._read(stored) + floats(tuned, f"{name}.down") @ floats(tuned, f"{name}.up")
            self._write(stored, matrix, np.abs(matrix).max(axis=0) / MATRIX_LEVELS, 0)
        kinds = floats(tuned, KINDS)
        self._write(KINDS, kinds, np.abs(kinds).max() / TABLE_LEVELS, TABLE_LEVELS)
        for name in self._tensors.keys() & tuned.keys():
            self._put(name, tuned[name])
        return bytes(self._model.SerializeToString())

    def _read(self, name: str) -> Floats:
        levels, zero, scale = (
            numpy_helper.to_array(self._tensors[f"{name}_{part}"]) for part in ("quantized", "zero_point", "scale")
        )
        values: Floats = (levels.astype(np.float32) - zero) * scale
        return values

    def _write(self, name: str, values: Floats, scale: Floats, zero: int) -> None:
        self._put(f"{name}_quantized", np.rint(values / scale) + zero)
        self._put(f"{name}_zero_point", np.full(scale.shape, zero))
        self._put(f"{name}_scale", scale)

    def _put(self, name: str, values: Floats) -> None:
        tensor = self._tensors[name]
        typed = np.asarray(values, onnx.helper.tensor_dtype_to_np_dtype(tensor.data_type))
        tensor.CopyFrom(numpy_helper.from_array(typed, name))
