"""Find the real reason in the log of an install that failed."""

import re

# The first that fits is the reason. With no network pip ends by saying that a package does not
# exist, and with no wheel, by showing a compiler's errors. It calls a pinned version that is not
# on offer a conflict.
_REASONS = {
    r"No space left on device|WinError 112\]|Disk quota": (
        "The disk is full. Free 1 GB, and run this again."
    ),
    r"CERTIFICATE_VERIFY_FAILED": (
        "The package server's certificate is not trusted. Check the clock, and any proxy."
    ),
    r"Retry\(total=0,|ReadTimeoutError:|ProtocolError:|incomplete-download": (
        "The package server cannot be reached. Check the network, and run this again."
    ),
    r"Long Path": "A path is too long for Windows. Move this folder nearer the top of the drive.",
    r"Permission denied|WinError (?:5|32)\]": (
        "A file cannot be written. Close any other Barkeep, and check that this folder is yours."
    ),
    r"Failed (?:building wheel for|to build) (\S+)": (
        "{} has no wheel for this machine, and could not be compiled."
    ),
    r"(?:No matching distribution found for|The user requested \(constraint\)) (\S+)": (
        "{} is not offered for this machine and Python."
    ),
}


def reason_in(log: str) -> str:
    for sign, reason in _REASONS.items():
        if found := re.search(sign, log):
            return reason.format(*found.groups())
    lines = [line.strip() for line in log.splitlines() if line.strip()]
    errors = [line for line in lines if line.lower().startswith("error")]
    return f'It said: "{(errors[:1] or lines[-1:] or ["nothing"])[0]}".'
