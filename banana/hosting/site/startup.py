"""Run as the site's kernel starts. It leaves no names."""


def _start() -> None:
    from banana.hosting.site.on_demand import install

    install()


if __name__ == "__main__":
    globals()["__doc__"] = None
    _start()
    del _start
