"""A camera referee for the card game War."""

import os

__version__ = "0.1.0"

# Importing ONNX Runtime stores a device id and queues telemetry, unless this is set first. Every way in passes here.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
