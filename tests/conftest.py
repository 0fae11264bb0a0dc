"""Sets the tests' processes up as the bot sets up its own."""

import gc
import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy is imported
gc.set_threshold(50_000)
