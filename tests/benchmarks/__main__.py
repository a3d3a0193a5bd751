"""Every benchmark, or the ones named: `python -m tests.benchmarks [features] [page] [voice]`."""

import os
import sys
import tempfile

from tests.benchmarks import features, page, voice

BENCHMARKS = {"features": features.main, "page": page.main, "voice": voice.compare}

with tempfile.TemporaryDirectory() as home:
    os.environ |= {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "STATE")}
    for name in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[name]()
