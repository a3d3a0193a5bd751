"""Writes an ONNX model a step at a time, so that its weights are never all in memory."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from onnx import TensorProto, helper, numpy_helper, save

RUNTIME_DOMAIN = "com.microsoft"
OPSETS = {"": 18, RUNTIME_DOMAIN: 1}
IR_VERSION = 9
LARGEST_INLINE_BYTES = 2048
PAGE_BYTES = 4096
WEIGHT_BITS = 4
WEIGHTS_PER_SCALE = 128
INT8_ARITHMETIC = 4


class Graph:
    """A value is its name in the graph. An array given as an input becomes a constant."""

    def __init__(self, weights_file: BinaryIO) -> None:
        self._file = weights_file
        self._nodes: list[Any] = []
        self._constants: list[TensorProto] = []

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(np.asarray(value)) for value in inputs]
        self._nodes.append(helper.make_node(kind, names, [f"value{len(self._nodes)}"], **attributes))
        return str(self._nodes[-1].output[0])

    def exact_linear(self, x: str, weight: Any, bias: Any) -> str:
        return self.op("Add", self.op("MatMul", x, weight.T), bias)

    def quantised_linear(self, x: str, weight: Any, bias: Any) -> str:
        """Two weights to a byte. One to a byte is quicker and no more accurate, and would pass a gigabyte in all."""
        (outputs, inputs), zero = weight.shape, 2 ** (WEIGHT_BITS - 1)
        blocks = weight.reshape(outputs, -1, WEIGHTS_PER_SCALE)
        peaks = np.take_along_axis(blocks, np.abs(blocks).argmax(axis=2, keepdims=True), axis=2)
        scales = np.where(peaks == 0, 1, peaks / -zero)
        levels = np.clip(np.rint(blocks / scales) + zero, 0, 2 * zero - 1).astype(np.uint8)
        packed = levels[..., ::2] | levels[..., 1::2] << WEIGHT_BITS
        shape = {"K": inputs, "N": outputs, "bits": WEIGHT_BITS, "block_size": WEIGHTS_PER_SCALE}
        operands = (x, packed, scales[..., 0], "", "", bias)
        return self.op("MatMulNBits", *operands, domain=RUNTIME_DOMAIN, accuracy_level=INT8_ARITHMETIC, **shape)

    def save(self, path: Path, inputs: Mapping[str, int], output: str) -> None:
        """`inputs` gives the type of each."""
        declared = [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()]
        result = helper.make_tensor_value_info(output, TensorProto.FLOAT, None)
        graph = helper.make_graph(self._nodes, path.stem, declared, [result], self._constants)
        opsets = [helper.make_opsetid(*opset) for opset in OPSETS.items()]
        save(helper.make_model(graph, opset_imports=opsets, ir_version=IR_VERSION), path)

    def _constant(self, array: Any) -> str:
        name = f"constant{len(self._constants)}"
        if array.nbytes <= LARGEST_INLINE_BYTES:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        self._file.write(bytes(-self._file.tell() % PAGE_BYTES))  # the runtime maps whole pages
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, dims=array.shape, data_type=kind, data_location=TensorProto.EXTERNAL)
        place = {"location": Path(self._file.name).name, "offset": self._file.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._file.write(array.tobytes())
        self._constants.append(tensor)
        return name
