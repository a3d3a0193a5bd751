"""Everything between a person and the tools: the interpreters, the voice loop and the front ends."""

import os

# Both libraries read these once, as they load, and report usage unless told not to.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
# NumPy's idle threads would spin on the core that Whisper needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
