"""A cell's words, turned into the Markdown with blanks that an exercise holds."""

import re

from banana.exercises.sheet.counting import with_signs
from banana.exercises.sheet.formulas import key
from banana.exercises.sheet.numbers import Numbers
from banana.text.arithmetic import names_in
from banana.text.english import quoted, suggestion
from banana.text.maths import find_maths, mathml

STYLES = ("money", "percent", "decimal")

_BRACES = re.compile(r"\{\{\w+\}\}|(\\(?:text|math|operatorname)[a-z]* ?)?\{([^{}]*)\}")
_TIMES = re.compile(r"(?<=[\d)}])\*(?=[\d({])")  # Markdown would take two of these for italics


class Wording:
    def __init__(self, numbers: Numbers) -> None:
        self.numbers = numbers
        self._worked_out: dict[str, str] = {}

    def __call__(self, text: str) -> str:
        parts, end = [], 0
        for found in find_maths(text):
            if mathml(found.tex) is None:
                raise ValueError(
                    f"the maths {quoted(found.tex)} cannot be read. Check its braces, and the "
                    "spelling after each \\."
                )
            maths = _BRACES.sub(self._in_maths, text[found.start : found.end])
            parts += [self._words(text[end : found.start]), maths]
            end = found.end
        return "".join([*parts, self._words(text[end:])])

    def blanks_only(self, text: str) -> str:
        """For words that are read further, not shown."""
        return _BRACES.sub(self._in_words, text)

    def _words(self, text: str) -> str:
        text = _TIMES.sub("×", _BRACES.sub(self._in_words, text))
        return re.sub(r"(?<!\n)\n(?!\n)", "  \n", text)

    def _in_words(self, braces: re.Match[str]) -> str:
        inside = with_signs((braces[2] or "").strip(), self.numbers.names)
        if not re.fullmatch(r"[^,]*[^\W\d][^,]*", inside):  # a set, like {H, T}
            return braces[0]
        if blank := self._blank(inside):
            return (braces[1] or "") + blank
        names = self.numbers.names
        unknown = next((name for name in names_in(inside) if name not in self.numbers), inside)
        raise ValueError(
            f"{quoted(unknown)}, in braces, does not stand for a number. "
            + (suggestion(unknown, names, "names") if names else 'Deal it under "numbers".')
            + " To show one word in braces, double them: {{H}}."
        )

    def _in_maths(self, braces: re.Match[str]) -> str:
        """TeX needs its own braces too, so they stay round the number."""
        inside = braces[0].strip("{} ")
        # Here the case counts: in \bar{A}, A is an event, whatever number a is.
        is_ours = {*names_in(inside.partition(":")[0])} - {"x"} <= self.numbers.spellings
        if not braces[1] and is_ours and (blank := self._blank(inside)):
            return f"{{ {blank} }}"
        return re.sub(r"\{[A-Za-z_]\w*\}", r"{\g<0>}", braces[0])  # doubled, so that it is no blank

    def _blank(self, inside: str) -> str | None:
        """The engine's blank for a name or a formula, if it is made of this row's numbers."""
        text, _, style = (part.strip() for part in inside.partition(":"))
        used = [name for name in names_in(text) if name != "x" or name in self.numbers]
        if key(text) == "answer" or text in self.numbers:
            name = key(text)
        elif used and "\\" not in text and all(name in self.numbers for name in used):
            name = self._worked_out.get(text) or self.numbers.work_out(text)
            self._worked_out[text] = name
        else:
            return None
        if style and style.lower() not in STYLES:
            raise ValueError(
                f"{quoted(style)} is not a style. {suggestion(style, STYLES, 'styles')}"
            )
        return f"{{{name}:{style.lower()}}}" if style else f"{{{name}}}"
