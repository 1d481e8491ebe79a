"""A Python that can reach no file, network or process: CPython, compiled to WebAssembly."""
