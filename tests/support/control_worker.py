"""Runs inside a notebook's kernel: notes every widget, then uses each as a learner could."""

import logging
import sys
import traceback

import ipywidgets as widgets
from IPython import get_ipython

MOST_OPTIONS = 16  # a longer list is tried at its ends only
MOST_NEW = 60  # a button that adds controls could otherwise keep us busy for ever

made = []
failures = []
doing = ["running the cells"]


def _note(error):
    failures.append(f"While {doing[0]}:\n{''.join(traceback.format_exception(error))}")


def watch():
    """Buttons, `interact` and `Output` catch errors, and all hand them to showtraceback."""
    shell = get_ipython()
    show = shell.showtraceback

    def note_and_show(exc_tuple=None, *args, **options):
        _note(exc_tuple[1] if exc_tuple else sys.exception())
        return show(exc_tuple, *args, **options)

    shell.showtraceback = note_and_show
    widgets.Widget.on_widget_constructed(made.append)
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)  # "building the cache"


def _settings(control):
    """The trait that a learner changes, and values for it that run from one end to the other."""
    if control.has_trait("index") and control.has_trait("options"):
        count = len(control.options)
        places = list(range(count)) if count <= MOST_OPTIONS else [0, count - 1]
        if isinstance(control, widgets.SelectionRangeSlider):
            return "index", [(0, 0), (count - 1, count - 1), (0, count - 1)]
        if isinstance(control.index, tuple):
            return "index", [(), tuple(range(count))]
        return "index", places
    if isinstance(control, widgets.FloatLogSlider):
        return "value", [control.base**control.min, control.base**control.max]
    if control.has_trait("min") and control.has_trait("max"):
        low, high = control.min, control.max
        paired = isinstance(control.value, tuple)
        return "value", [(low, low), (high, high), (low, high)] if paired else [low, high]
    if isinstance(control, widgets.Checkbox | widgets.ToggleButton):
        return "value", [False, True]
    if isinstance(control, widgets.Text | widgets.Textarea):
        return "value", ["", "0", "<b>?</b> -1, 1/0"]
    if isinstance(control, widgets.IntText | widgets.FloatText):
        return "value", [-1, 0, 10**6]
    return "value", []


def _usable(control):
    return control.comm is not None and not getattr(control, "disabled", True)


def _try(control, what, action, *args):
    if _usable(control):
        doing[0] = f"{what} {type(control).__name__} {getattr(control, 'description', '')!r}"
        try:
            action(*args)
        except Exception as error:
            _note(error)


def _set(control, trait, value):
    _try(control, f"giving {value!r} to", control.set_trait, trait, value)


def _work(control):
    if isinstance(control, widgets.Button):
        _try(control, "pressing", control.click)
        return
    trait, values = _settings(control)
    if values:
        before = getattr(control, trait)
        for value in [*values, before]:
            _set(control, trait, value)


def work_every_control():
    """Each control alone, then every button with all the others at one end, and at the other."""
    limit = len(made) + MOST_NEW
    for place, control in enumerate(made):  # the list grows when a callback makes a control
        if place < limit:
            _work(control)
    for end in (0, -1):
        for control in made[:limit]:
            trait, values = _settings(control)
            if values and not isinstance(control, widgets.Text | widgets.Textarea):
                _set(control, trait, values[end])
        for control in made[:limit]:
            if isinstance(control, widgets.Button):
                _work(control)
    for failure in {text.splitlines()[-1]: text for text in failures}.values():  # one of each
        print(failure, file=sys.stderr)
