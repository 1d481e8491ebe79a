"""Run as each kernel starts, so that tips work before any cell has run. It leaves no names."""


def _start() -> None:
    import os
    import sys

    if "IPython" in sys.modules and (shell := sys.modules["IPython"].get_ipython()):
        try:
            from banana.page.tips import watch
        except ImportError:  # another environment's kernel, started from the same JupyterLab
            pass
        else:
            watch(shell)
    if os.path.isfile(own := os.environ.get("BANANA_OWN_STARTUP", "")):
        with open(own, "rb") as file:
            exec(compile(file.read(), own, "exec"), globals())


if __name__ == "__main__":
    globals()["__doc__"] = None
    _start()
    del _start
