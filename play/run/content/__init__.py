"""The things that a run is made of. Each is one small definition, which the engine beside it reads."""
