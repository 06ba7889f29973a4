"""The benchmarks behind docs/performance.md and docs/experiments.md; measure.py is the command."""
import os

# Peers are timed on one thread. Their libraries read these when they are first imported.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"):
    os.environ[variable] = "1"
