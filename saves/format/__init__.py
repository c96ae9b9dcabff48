"""The saved format: dataclasses as versioned JSON, and the migrations from older versions."""
