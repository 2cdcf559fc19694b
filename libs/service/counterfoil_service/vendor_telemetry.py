"""Stops libraries from reporting to their makers. The shop's own traces are in `counterfoil.telemetry`."""

import os

SWITCHES = {
    # ONNX Runtime's function for this comes too late: importing it has already stored a device id and queued an event.
    "ORT_DISABLE_TELEMETRY": "1",
    # The hub makes a request even when it is asked for local files only. Transformers and its kin obey these too.
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_UPDATE_CHECK": "1",
    # Chroma's.
    "ANONYMIZED_TELEMETRY": "False",
    "DO_NOT_TRACK": "1",
}


def turn_off() -> None:
    """For this process and those that it starts. The libraries read these once, so call it before importing them."""
    os.environ.update(SWITCHES)
