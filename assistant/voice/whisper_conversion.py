"""Turns a Whisper checkpoint from the hub into CTranslate2's format with NumPy alone."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open
from tokenizers import Tokenizer

from tablehand.assistant.downloads import fetch

Weights = Callable[[str], Any]
TIMESTAMP_STEP_S = 0.02
INT8_MAX = 127


def write(repo: str, folder: Path) -> None:
    _spec(repo).save(str(folder))
    for name in ("tokenizer.json", "preprocessor_config.json"):
        shutil.copyfile(fetch(repo, name), folder / name)


def _spec(repo: str) -> Any:
    shape, generation = (
        json.loads(fetch(repo, name).read_bytes()) for name in ("config.json", "generation_config.json")
    )
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    with safe_open(fetch(repo, "model.safetensors"), "numpy", backend="pread") as file:
        _fill_encoder(spec.encoder, lambda name: file.get_tensor(f"model.encoder.{name}").astype(np.float32))
        _fill_decoder(spec.decoder, lambda name: file.get_tensor(f"model.decoder.{name}").astype(np.float32))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.register_vocabulary(_vocabulary(fetch(repo, "tokenizer.json"), shape["vocab_size"]))
    spec.validate()
    spec.optimize()
    return spec


def _vocabulary(tokenizer_file: Path, size: int) -> list[str]:
    ids = Tokenizer.from_file(str(tokenizer_file)).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)
    return tokens + [f"<|{step * TIMESTAMP_STEP_S:.2f}|>" for step in range(size - len(tokens))]


def _fill_encoder(encoder: Any, weights: Weights) -> None:
    for name in ("conv1", "conv2"):
        convolution = getattr(encoder, name)
        convolution.weight, convolution.bias = weights(f"{name}.weight"), weights(f"{name}.bias")
    _fill_stack(encoder, weights)


def _fill_decoder(decoder: Any, weights: Weights) -> None:
    _quantise(decoder.embeddings, weights("embed_tokens.weight"))
    decoder.projection.weight, decoder.projection.weight_scale = (
        decoder.embeddings.weight,
        decoder.embeddings.weight_scale,
    )
    _fill_stack(decoder, weights)
    for index, layer in enumerate(decoder.layer):
        name = f"layers.{index}.encoder_attn"
        _norm(layer.attention.layer_norm, weights, f"{name}_layer_norm")
        for linear, parts in zip(layer.attention.linear, (["q"], ["k", "v"], ["out"]), strict=True):
            _projections(linear, weights, name, parts)


def _fill_stack(stack: Any, weights: Weights) -> None:
    stack.position_encodings.encodings = weights("embed_positions.weight")
    _norm(stack.layer_norm, weights, "layer_norm")
    for index, layer in enumerate(stack.layer):
        name = f"layers.{index}"
        _norm(layer.self_attention.layer_norm, weights, f"{name}.self_attn_layer_norm")
        for linear, parts in zip(layer.self_attention.linear, (["q", "k", "v"], ["out"]), strict=True):
            _projections(linear, weights, f"{name}.self_attn", parts)
        _norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")
        _linear(layer.ffn.linear_0, weights, f"{name}.fc1")
        _linear(layer.ffn.linear_1, weights, f"{name}.fc2")


def _projections(linear: Any, weights: Weights, name: str, parts: list[str]) -> None:
    matrices = [weights(f"{name}.{part}_proj.weight") for part in parts]
    no_bias = np.zeros(len(matrices[0]), np.float32)  # Whisper's keys have none
    _quantise(linear, np.concatenate(matrices))
    linear.bias = np.concatenate([no_bias if part == "k" else weights(f"{name}.{part}_proj.bias") for part in parts])


def _linear(linear: Any, weights: Weights, name: str) -> None:
    _quantise(linear, weights(f"{name}.weight"))
    linear.bias = weights(f"{name}.bias")


def _quantise(layer: Any, matrix: Any) -> None:
    """To 8 bits as each matrix is read, so that the whole model is never in memory at full precision."""
    largest = np.maximum(matrix.max(axis=1), -matrix.min(axis=1))
    layer.weight_scale = INT8_MAX / np.where(largest > 0, largest, INT8_MAX)
    matrix *= layer.weight_scale[:, None]
    layer.weight = np.rint(matrix, out=matrix).astype(np.int8)


def _norm(norm: Any, weights: Weights, name: str) -> None:
    norm.gamma, norm.beta = weights(f"{name}.weight"), weights(f"{name}.bias")
