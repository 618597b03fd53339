"""Compile the engine's kernels to WebAssembly, for play on the device.

uv run --with ziglang==0.17.1 python -m scripts.build_kernels

The result is committed, so that users need no linker. A test says when it is out of date.
A kernel allocates nothing, so Numba's LLVM IR for it needs no runtime and can be retargeted.
"""

import json
import os
import re
import subprocess
import sys
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from cribbage.engine.compiler.webassembly import DESCRIPTION, MODULE, Kind

_NUMBA = "0.68.1"
_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext,+simd128"
_LINK = ("-shared", "--experimental-pic", "--export-dynamic", "--strip-all")


def sources_digest() -> str:
    engine = MODULE.parents[1]
    paths = [engine / "compiler/native.py", *sorted(engine.glob("kernels/*.py"))]
    return sha256("".join(path.read_text(encoding="utf-8") for path in paths).encode()).hexdigest()


def kernels_called_from_python() -> dict[str, Any]:
    """Compiled, by using them, for the arguments that play gives them."""
    from numba.core.dispatcher import Dispatcher

    from cribbage.engine.warmup import use_kernels_for_more, use_kernels_for_two

    use_kernels_for_two()
    use_kernels_for_more()
    callers = [
        module
        for name, module in sys.modules.items()
        if name.startswith("cribbage.engine.") and ".kernels" not in name
    ]
    found = {n: k for m in callers for n, k in vars(m).items() if isinstance(k, Dispatcher)}
    return dict(sorted(found.items()))


def own_signature(kernel: Any) -> Any:
    """Another kernel's call may have added one with a literal or a narrower number in it."""
    from numba import types

    def is_from_python(signature: Any) -> bool:
        numbers = [kind for kind in signature if isinstance(kind, types.Integer | types.Boolean)]
        return all(str(kind) in ("int64", "bool") for kind in numbers)

    (signature,) = filter(is_from_python, kernel.signatures)
    return signature


def describe(kind: Any) -> Kind | None:
    from numba import types

    if isinstance(kind, types.Array):
        return {"dtype": str(kind.dtype), "contiguous": kind.layout == "C"}
    if isinstance(kind, types.BaseTuple | tuple):
        return [describe(member) or "" for member in cast(Any, kind)]
    return None if kind == types.none else str(kind)


def retarget(kernel: Any, signature: Any, name: str) -> bytes:
    import llvmlite.binding as llvm  # type: ignore[import-untyped]

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    hosts_own = r'target (datalayout|triple).*\n|"target-(cpu|features)"="[^"]*"'
    module = llvm.parse_assembly(re.sub(hosts_own, "", kernel.inspect_llvm(signature)))
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if value.name == kernel.overloads[signature].fndesc.mangled_name:
            value.name = name
        elif not value.is_declaration:
            value.linkage = "internal"  # So that the wrappers for CPython are dropped.
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def build(work: Path) -> None:
    if version("numba") != _NUMBA:
        sys.exit(f"These are built with Numba {_NUMBA}, whose calling convention they keep.")
    # A kernel loaded from the cache has no IR, and this processor's features must not shape it.
    os.environ.update(CRIBBAGE_CACHE=str(work), NUMBA_CPU_NAME="generic")
    described = {}
    for name, kernel in kernels_called_from_python().items():
        signature = own_signature(kernel)
        (work / f"{name}.o").write_bytes(retarget(kernel, signature, f"kernel_{name}"))
        returns = kernel.overloads[signature].signature.return_type
        described[name] = {"arguments": describe(signature), "returns": describe(returns)}
    linker = [sys.executable, "-m", "ziglang", "wasm-ld", *_LINK]
    objects = sorted(map(str, work.glob("*.o")))
    subprocess.run(
        [*linker, "--unresolved-symbols=import-dynamic", "-o", str(MODULE), *objects], check=True
    )
    MODULE.chmod(0o644)
    made_from = {"sources": sources_digest(), "numba": _NUMBA, "kernels": described}
    DESCRIPTION.write_text(json.dumps(made_from) + "\n", encoding="utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        build(Path(folder))
