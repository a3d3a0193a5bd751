"""Tunes the embedding model by low-rank changes (LoRA), which are small enough to ship."""

from collections import Counter
from collections.abc import Sequence
from math import log
from random import Random

import torch
from rich.progress import track
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

from tablehand.assistant.listener.network.encoder import KINDS, Encoder
from tablehand.assistant.listener.network.exercises import Exercise
from tablehand.assistant.listener.network.network import ROLES
from tablehand.assistant.listener.packing import Arrays, packed_floats, packed_lines

LAYERS, HEADS, WIDTH = 6, 12, 384
RANK = 32
CHANGE_LEVELS = 40
CHANGE_RATE, OUTPUT_RATE, OTHER_RATE = 2.5e-3, 1.5e-2, 4e-4
WEIGHT_DECAY = 0.02
WARM_UP_SHARE = 0.06
PIECES_PER_BATCH = 900
LENGTH_JITTER = 3  # batches of one length would be batches of one sort of line
DROPOUT = 0.1
SMOOTHING = 0.02
LOSS_WEIGHTS = {"intent": 1.0, "act": 0.5, "narration": 1.0, "count": 0.5, ROLES: 0.4}
NORM_EPSILON = 1e-12


class _Tuned:
    def __init__(self, kinds: Sequence[str], outputs: dict[str, dict[str, float]]) -> None:
        self.kinds, self.outputs = {kind: row for row, kind in enumerate(kinds)}, outputs
        self.columns = {name: {label: at for at, label in enumerate(own)} for name, own in outputs.items()}
        self.fixed = {name: torch.tensor(values) for name, values in Encoder().weights()}
        learnt = {KINDS: self.fixed.pop(KINDS)[0].repeat(len(kinds), 1)}
        for name, values in list(self.fixed.items()):
            if values.dim() == 1:
                learnt[name] = self.fixed.pop(name)
            elif name.startswith("encoder"):
                learnt[f"{name}.down"] = torch.randn(len(values), RANK) / (3 * len(values)) ** 0.5
                learnt[f"{name}.up"] = torch.zeros(RANK, values.shape[1])
                self.fixed[name] = values.bfloat16()
        for name, own in outputs.items():
            learnt[f"{name}.weights"] = torch.zeros(WIDTH, len(own))
            learnt[f"{name}.bias"] = torch.tensor(list(own.values()))
        self.learnt = {name: nn.Parameter(values) for name, values in learnt.items()}

    def loss(self, batch: Sequence[Exercise]) -> Tensor:
        ids = nn.utils.rnn.pad_sequence([torch.tensor(each.pieces.ids) for each in batch], batch_first=True)
        rows = [torch.tensor([self.kinds[kind] for kind in each.pieces.kinds]) for each in batch]
        present = ids > 0
        with torch.autocast("cpu", torch.bfloat16):
            states = self._encode(ids, nn.utils.rnn.pad_sequence(rows, batch_first=True), present)
        states = functional.dropout(states.float(), DROPOUT)
        means = (states * present[..., None]).sum(1) / present.sum(1, keepdim=True)
        losses = {name: self._clause_loss(name, means, batch) for name in self.outputs if name != ROLES}
        losses[ROLES] = self._role_loss(states, batch)
        return torch.stack([LOSS_WEIGHTS[name] * loss for name, loss in losses.items()]).sum() / len(batch)

    def packed(self) -> Arrays:
        arrays = {"kinds": packed_lines(self.kinds)}
        arrays |= {f"{name}.labels": packed_lines(own) for name, own in self.outputs.items()}
        for name, learnt in self.learnt.items():
            values, is_change = learnt.detach().numpy(), name.endswith((".down", ".up"))
            if values.ndim == 1:
                arrays[name] = values.astype("float16")
            else:
                arrays |= packed_floats(name, values, CHANGE_LEVELS) if is_change else packed_floats(name, values)
        return arrays

    def _encode(self, ids: Tensor, kinds: Tensor, present: Tensor) -> Tensor:
        words, places = (self.fixed[f"embeddings.{table}_embeddings.weight"] for table in ("word", "position"))
        x = self._norm(
            "embeddings", words[ids] + places[: ids.shape[1]] + functional.embedding(kinds, self.learnt[KINDS])
        )
        x = functional.dropout(x, DROPOUT)
        for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
            query, key, value = (
                self._linear(f"{layer}.attention.self.{part}", x).unflatten(2, (HEADS, -1)).transpose(1, 2)
                for part in ("query", "key", "value")
            )
            with torch.autocast("cpu", enabled=False), sdpa_kernel(SDPBackend.MATH):  # the rest are slow on short rows
                attended = functional.scaled_dot_product_attention(query, key, value, present[:, None, None])
            heard = self._linear(f"{layer}.attention.output.dense", attended.transpose(1, 2).flatten(2))
            x = self._norm(f"{layer}.attention.output", x + heard)
            inner = functional.gelu(self._linear(f"{layer}.intermediate.dense", x))
            x = self._norm(f"{layer}.output", x + self._linear(f"{layer}.output.dense", inner))
        return x

    def _linear(self, name: str, x: Tensor) -> Tensor:
        flat = x.flatten(0, 1).bfloat16()
        plain = torch.addmm(self.learnt[f"{name}.bias"], flat, self.fixed[name])
        changed = torch.addmm(plain, flat @ self.learnt[f"{name}.down"], self.learnt[f"{name}.up"])
        return changed.unflatten(0, x.shape[:2])

    def _norm(self, name: str, x: Tensor) -> Tensor:
        scale, shift = (self.learnt[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(x.bfloat16(), (WIDTH,), scale, shift, NORM_EPSILON)

    def _logits(self, name: str, states: Tensor) -> Tensor:
        return states @ self.learnt[f"{name}.weights"] + self.learnt[f"{name}.bias"]

    def _clause_loss(self, name: str, means: Tensor, batch: Sequence[Exercise]) -> Tensor:
        cases = [
            (row, self.columns[name][label], 1 / len(each.answers[name]))
            for row, each in enumerate(batch)
            for label in each.answers.get(name, ())
        ]
        if not cases:
            return torch.zeros(())
        rows, wanted, shares = map(torch.tensor, zip(*cases, strict=True))
        logits = self._logits(name, means[rows])
        return functional.cross_entropy(logits, wanted, reduction="none", label_smoothing=SMOOTHING) @ shares

    def _role_loss(self, states: Tensor, batch: Sequence[Exercise]) -> Tensor:
        cases = [
            (row, each.pieces.places[case.place], self.columns[ROLES][case.role], float(case.is_it))
            for row, each in enumerate(batch)
            for case in each.roles
        ]
        if not cases:
            return torch.zeros(())
        rows, places, roles, wanted = map(torch.tensor, zip(*cases, strict=True))
        logits = self._logits(ROLES, states)[rows, places, roles]
        return functional.binary_cross_entropy_with_logits(logits, wanted, reduction="sum")


def tune(passes: Sequence[Sequence[Exercise]]) -> Arrays:
    torch.manual_seed(0)
    everything = [exercise for own in passes for exercise in own]
    model = _Tuned(sorted({kind for each in everything for kind in each.pieces.kinds}), _outputs(everything))
    batches = [batch for turn, own in enumerate(passes) for batch in _batches(own, Random(turn))]
    groups = [{"params": [values], "lr": _rate(name)} for name, values in model.learnt.items()]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=WEIGHT_DECAY, fused=True)
    warm_up = WARM_UP_SHARE * len(batches)
    pace = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / warm_up, 1 - step / len(batches)))
    for batch in track(batches, "Tuning"):
        model.loss(batch).backward()
        nn.utils.clip_grad_norm_(model.learnt.values(), 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        pace.step()
    return model.packed()


def _rate(name: str) -> float:
    if name.endswith((".down", ".up")):
        return CHANGE_RATE
    return OUTPUT_RATE if name.partition(".")[0] in LOSS_WEIGHTS else OTHER_RATE


def _outputs(everything: Sequence[Exercise]) -> dict[str, dict[str, float]]:
    """Each label's log odds before a word is read. Left to learn those, the model forgets all that it knew."""
    found = {}
    for name in LOSS_WEIGHTS:
        counts = Counter(label for each in everything for label in each.answers.get(name, ()))
        found[name] = {label: log(counts[label] / counts.total()) for label in sorted(counts)}
    seen = Counter((case.role, case.is_it) for each in everything for case in each.roles)
    learnable = sorted({role for role, _ in seen})
    return found | {ROLES: {role: log((seen[role, True] + 1) / (seen[role, False] + 1)) for role in learnable}}


def _batches(own: Sequence[Exercise], random: Random) -> list[list[Exercise]]:
    batches: list[list[Exercise]] = [[]]
    for exercise in sorted(own, key=lambda each: len(each.pieces.ids) + random.uniform(0, LENGTH_JITTER)):
        if len(batches[-1]) * len(exercise.pieces.ids) > PIECES_PER_BATCH:
            batches.append([])
        batches[-1].append(exercise)
    random.shuffle(batches)
    return batches
