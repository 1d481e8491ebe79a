"""Where the course runs: JupyterLab on your own computer, Binder, and a static site."""
