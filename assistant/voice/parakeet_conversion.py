"""Turns a Parakeet CTC checkpoint, a FastConformer, into a quantised ONNX model with NumPy alone."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto
from safetensors import safe_open

from tablehand.assistant.downloads import fetch
from tablehand.assistant.voice.onnx_graph import Graph
from tablehand.assistant.voice.parakeet import FARTHEST_FRAMES, MODEL_FILE, TOKENIZER_FILE

INPUTS = {"mels": TensorProto.FLOAT, "distances": TensorProto.INT64, "pair_distances": TensorProto.INT64}
BATCH_NORM_EPSILON = 1e-5
LONGEST_WAVELENGTH = 10_000
# By its place in the checkpoint: a convolution's stride, and whether a ReLU follows it.
SUBSAMPLING = {0: (2, True), 2: (2, False), 3: (1, True), 5: (2, False), 6: (1, True)}
HEADS_FIRST, TIME_LAST, CHANNELS_FIRST = [0, 2, 1, 3], [0, 2, 3, 1], [0, 2, 1]


def write(repo: str, folder: Path) -> None:
    shape = json.loads(fetch(repo, "config.json").read_bytes())["encoder_config"]
    with (
        safe_open(fetch(repo, "model.safetensors"), "numpy", backend="pread") as checkpoint,
        (folder / "weights.bin").open("wb") as weights_file,
    ):
        graph = Graph(weights_file)
        graph.save(folder / MODEL_FILE, INPUTS, _Conformer(graph, checkpoint, shape).log_chances())
    shutil.copyfile(fetch(repo, TOKENIZER_FILE), folder / TOKENIZER_FILE)


class _Conformer:
    def __init__(self, graph: Graph, checkpoint: Any, shape: dict[str, Any]) -> None:
        self._graph, self._op, self._checkpoint = graph, graph.op, checkpoint
        self._layers: int = shape["num_hidden_layers"]
        self._width: int = shape["hidden_size"]
        self._heads: int = shape["num_attention_heads"]
        self._quantised = graph.quantised_linear
        distances = np.arange(-FARTHEST_FRAMES, FARTHEST_FRAMES + 1)
        angles = distances[:, None] / LONGEST_WAVELENGTH ** np.arange(0, 1, 2 / self._width)
        self._waves = np.dstack([np.sin(angles), np.cos(angles)]).reshape(-1, self._width).astype(np.float32)

    def log_chances(self) -> str:
        x = self._subsampled("mels")
        for index in range(self._layers):
            x = self._layer(x, f"encoder.layers.{index}")
        return self._op("LogSoftmax", self._graph.exact_linear(x, *self._affine("ctc_head")))

    def _subsampled(self, x: str) -> str:
        for index, (stride, rectified) in SUBSAMPLING.items():
            weight, bias = (self._tensor(f"encoder.subsampling.layers.{index}.{part}") for part in ("weight", "bias"))
            groups = 1 if rectified else len(weight)
            x = self._op("Conv", x, weight, bias, strides=[stride] * 2, group=groups, pads=[weight.shape[2] // 2] * 4)
            x = self._op("Relu", x) if rectified else x
        x = self._op("Reshape", self._op("Transpose", x, perm=HEADS_FIRST), _sizes(1, 0, -1))
        return self._graph.exact_linear(x, *self._affine("encoder.subsampling.linear", self._width**0.5))

    def _layer(self, x: str, name: str) -> str:
        x = self._op("Add", x, self._feed_forward(x, name, 1))
        x = self._op("Add", x, self._attention(x, name))
        x = self._op("Add", x, self._convolution(x, name))
        x = self._op("Add", x, self._feed_forward(x, name, 2))
        return self._op("LayerNormalization", x, *self._pair(f"{name}.norm_out"))

    def _feed_forward(self, x: str, layer: str, which: int) -> str:
        name = f"{layer}.feed_forward{which}"
        hidden = self._after_norm(self._standardised(x), f"{layer}.norm_feed_forward{which}", f"{name}.linear1")
        return self._quantised(self._silu(hidden), *self._affine(f"{name}.linear2", 0.5))

    def _attention(self, x: str, layer: str) -> str:
        op, name, norm = self._op, f"{layer}.self_attn", f"{layer}.norm_self_att"
        scale = (self._width // self._heads) ** -0.5
        x = self._standardised(x)
        queries = self._by_head(self._after_norm(x, norm, f"{name}.q_proj", scale), HEADS_FIRST)
        keys = self._by_head(self._after_norm(x, norm, f"{name}.k_proj"), TIME_LAST)
        values = self._by_head(self._after_norm(x, norm, f"{name}.v_proj"), HEADS_FIRST)
        places = op("Gather", self._waves @ self._tensor(f"{name}.relative_k_proj.weight").T, "distances")
        by_content, by_distance = (
            op("MatMul", op("Add", queries, self._tensor(f"{name}.{bias}")[:, None] * scale), against)
            for bias, against in (("bias_u", keys), ("bias_v", self._by_head(places, TIME_LAST)))
        )
        weights = op("Softmax", op("Add", by_content, op("GatherElements", by_distance, "pair_distances", axis=3)))
        mixed = op("Transpose", op("MatMul", weights, values), perm=HEADS_FIRST)
        return self._quantised(op("Reshape", mixed, _sizes(1, -1, self._width)), *self._affine(f"{name}.o_proj"))

    def _convolution(self, x: str, layer: str) -> str:
        op, name = self._op, f"{layer}.conv"
        both = self._after_norm(self._standardised(x), f"{layer}.norm_conv", f"{name}.pointwise_conv1")
        signal, gate = (op("Slice", both, _sizes(at), _sizes(at + self._width), _sizes(2)) for at in (0, self._width))
        x = op("Transpose", op("Mul", signal, op("Sigmoid", gate)), perm=CHANNELS_FIRST)
        kernels, bias = self._affine(f"{name}.depthwise_conv")
        gain, shift = self._pair(f"{name}.norm")
        gain = gain / np.sqrt(self._tensor(f"{name}.norm.running_var") + BATCH_NORM_EPSILON)
        bias = (bias - self._tensor(f"{name}.norm.running_mean")) * gain + shift
        # As a picture one row high, because only two dimensions have a quick depthwise kernel.
        kernels, pads = (kernels * gain[:, None])[:, None, None], [0, kernels.shape[1] // 2] * 2
        x = op("Conv", op("Unsqueeze", x, _sizes(2)), kernels, bias, group=self._width, pads=pads)
        x = op("Transpose", op("Squeeze", x, _sizes(2)), perm=CHANNELS_FIRST)
        return self._quantised(self._silu(x), *self._affine(f"{name}.pointwise_conv2"))

    def _after_norm(self, standardised: str, norm: str, name: str, scale: float = 1) -> str:
        """The norm's gain goes into the weights. Left in the signal, its few huge channels ruin the quantising."""
        (weight, bias), (gain, shift) = self._affine(name, scale), self._pair(norm)
        return self._quantised(standardised, weight * gain, bias + weight @ shift)

    def _standardised(self, x: str) -> str:
        return self._op("LayerNormalization", x, np.ones(self._width, np.float32))

    def _by_head(self, x: str, order: list[int]) -> str:
        split = self._op("Reshape", x, _sizes(1, -1, self._heads, self._width // self._heads))
        return self._op("Transpose", split, perm=order)

    def _silu(self, x: str) -> str:
        return self._op("Mul", x, self._op("Sigmoid", x))

    def _affine(self, name: str, scale: float = 1) -> tuple[Any, Any]:
        weight, bias = self._pair(name)
        return weight.reshape(len(weight), -1) * scale, bias * scale

    def _pair(self, name: str) -> tuple[Any, Any]:
        return self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")

    def _tensor(self, name: str) -> Any:
        return self._checkpoint.get_tensor(name)


def _sizes(*sizes: int) -> Any:
    return np.array(sizes, np.int64)
