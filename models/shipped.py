"""Loads a shipped ONNX file back into its network, so that training can go on from it without a checkpoint."""

from collections.abc import Callable
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

# About what long training leaves. Muon's steps are of one size, so the weights' size sets the real learning rate.
WEIGHT_SPREAD = 0.12


def _layers_in_order(network: nn.Module, run: Callable[[], object]) -> list[nn.Module]:
    order: list[nn.Module] = []
    kinds = (nn.Conv2d, nn.Linear, nn.BatchNorm1d, nn.BatchNorm2d)
    hooks = [
        layer.register_forward_hook(lambda layer, *_: order.append(layer))
        for layer in network.modules()
        if isinstance(layer, kinds)
    ]
    run()
    for hook in hooks:
        hook.remove()
    return order


def _unfold(convolution: nn.Conv2d, norm: nn.BatchNorm2d, weight: Tensor, bias: Tensor) -> Callable[[], None]:
    """The export folded the two into one. The norm takes its statistics from the next batch that it sees."""
    scale = weight.square().mean((1, 2, 3)).sqrt().clamp(min=1e-8) / WEIGHT_SPREAD
    convolution.weight.copy_(weight / scale[:, None, None, None])

    def measure(_: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        variance, mean = torch.var_mean(inputs[0], (0, 2, 3))
        state = {"weight": scale * (variance + norm.eps).sqrt(), "bias": bias + scale * mean}
        norm.load_state_dict(state | {"running_mean": mean, "running_var": variance}, strict=False)

    return norm.register_forward_pre_hook(measure).remove


@torch.no_grad()
def restore(network: nn.Module, file: Path, run: Callable[[], object]) -> None:
    """`run` passes a large batch of typical pictures through the network."""
    graph = onnx.load(file).graph
    stored = {tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    layers, unhooks = iter(_layers_in_order(network.eval(), run)), []
    for node in (node for node in graph.node if node.op_type in ("Conv", "MatMul", "Gemm", "BatchNormalization")):
        layer, values = next(layers), [stored[name] for name in node.input[1:]]
        if isinstance(layer, nn.Conv2d) and layer.bias is None:
            norm = next(layers)
            assert isinstance(norm, nn.BatchNorm2d)
            unhooks.append(_unfold(layer, norm, *values))
        else:
            values = [values[0].T] if node.op_type == "MatMul" else values
            layer.load_state_dict(dict(zip(layer.state_dict(), values, strict=False)), strict=False)
    run()
    for unhook in unhooks:
        unhook()
    network.train()
