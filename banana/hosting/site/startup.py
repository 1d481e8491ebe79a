"""Run as the site's kernel starts. It leaves no names."""


def _start() -> None:
    from typing import Any

    from IPython.core.interactiveshell import InteractiveShell

    from banana.hosting.site.on_demand import install

    install()

    # After a last line that shows itself, as a check does, this kernel would send an empty output
    # as well. A server's does not, and the page takes a cell's last output to be its box.
    hook: Any = InteractiveShell.instance().displayhook
    finish = hook.finish_displayhook
    hook.finish_displayhook = lambda: finish() if hook.data else None


if __name__ == "__main__":
    globals()["__doc__"] = None
    _start()
    del _start
