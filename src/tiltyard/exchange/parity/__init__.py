"""Parity with another engine: conformance cases out, and its traces checked."""
