"""What this machine has, of the things that Barkeep's compiled libraries take for granted."""

import ctypes
import sys
from importlib import import_module

from host.trouble import Trouble

_RUNTIME_LIBRARIES = ("msvcp140", "vcruntime140_1", "vcomp140")
_RUNTIME_ADDRESS = "https://aka.ms/vs/17/release/vc_redist.x64.exe"
_SILEROS_INSTRUCTIONS = ("AVX2", "FMA3", "F16C")


def check_runtime() -> None:
    """Raises Trouble if Windows lacks the runtime that Silero and CTranslate2 do not ship."""
    if sys.platform != "win32":
        return
    for name in _RUNTIME_LIBRARIES:
        try:
            ctypes.CDLL(name)
        except OSError as error:
            raise Trouble(
                f"Microsoft's Visual C++ runtime is missing ({name}.dll).",
                f"Install it from {_RUNTIME_ADDRESS}, or play with --text.",
            ) from error


def can_run_silero() -> bool:
    """On an x86 without these instructions, such as many a Celeron, it would end the process."""
    # numpy has no public list of them.
    has: dict[str, bool] = import_module("numpy._core._multiarray_umath").__cpu_features__
    is_x86 = has.get("SSE2", False)
    return not is_x86 or all(has[name] for name in _SILEROS_INSTRUCTIONS)
