"""Explorers that keep what the learner makes as arguments of their own call, and take it back."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from banana.page.cell import Memory
from banana.page.explorer import Explorer
from banana.pictures.picture import Picture
from banana.text.english import listed, quoted

NOT_KEPT = "This page cannot save what you enter here, so keep a note of it."


class Keeper(Explorer):
    """Each time that it draws, it writes into its cell whatever has changed in `holds()`.

    `holds` gives arguments of `function`, as literals. One that it leaves out stays as written.
    """

    def __init__(
        self,
        function: Callable[..., object],
        holds: Callable[[], dict[str, Any]],
        draw: Callable[[], Picture],
        *controls: Any,
        otherwise: str = "",
    ) -> None:
        memory = Memory(function, otherwise)
        written: dict[str, Any] | None = None

        def draw_and_write() -> Picture:
            nonlocal written
            picture, now = draw(), holds()
            if written is not None:
                new = {name: now[name] for name in now if written.get(name) != now[name]}
                if new:
                    memory.write(**new)
            written = (written or {}) | now
            return picture

        super().__init__(draw_and_write, *controls)
        self.children += (memory.widget,)


class Settings:
    """Controls by their labels, as in {"Sides": 8}."""

    def __init__(self, controls: Iterable[Any]) -> None:
        self._controls = {control.description: control for control in controls}
        self._opening = self._values()

    def _values(self) -> dict[str, Any]:
        return {label: control.value for label, control in self._controls.items()}

    def changed(self, also: Iterable[Any] = ()) -> dict[str, Any]:
        """Those that differ from how the explorer opens, and these controls too."""
        wanted = {control.description for control in also}
        values = self._values().items()
        return {k: value for k, value in values if k in wanted or value != self._opening[k]}

    def restore(self, name: str, kept: object) -> None:
        """Set them from the argument `name`, in the order that the controls were given."""
        given = kept_dict(name, kept, self._controls)
        for label, control in self._controls.items():
            if label in given:
                set_control(name, control, given[label])


def set_control(name: str, control: Any, value: object) -> None:
    from traitlets import TraitError

    try:
        control.value = value
    except TraitError:
        pass
    else:
        if control.value == value:  # a slider moves a value into its range without a word
            return
    raise ValueError(
        f"In {name}=, {quoted(control.description)} cannot be {value!r:.40}. "
        "Correct it, or delete it."
    )


def kept_dict(name: str, kept: object, keys: Iterable[Any] | None = None) -> dict[Any, Any]:
    """An argument that was written as a dictionary, which someone may have typed over."""
    if kept is None:
        return {}
    if not isinstance(kept, Mapping):
        raise TypeError(f"{name}= needs curly brackets, as the form wrote it. Or delete it.")
    known = list(kept if keys is None else keys)
    if strays := [key for key in kept if keys is not None and key not in known]:
        raise ValueError(
            f"{name}= has {strays[0]!r:.40}, which is not one of {listed(map(repr, known))}. "
            "Correct it, or delete it."
        )
    return dict(kept)


def kept_counts(
    name: str, kept: object, keys: Iterable[Any] | None = None, most: int = 10**9
) -> dict[Any, int]:
    counts = kept_dict(name, kept, keys)
    for key, count in counts.items():
        if type(count) is not int or not 0 <= count <= most:
            raise ValueError(
                f"In {name}=, {key!r:.40} needs a whole number from 0 to {most:,}, "
                f"not {count!r:.40}."
            )
    return counts
