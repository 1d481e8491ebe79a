"""The course as a static JupyterLite site. `on_demand` and `startup` run in the browser."""
