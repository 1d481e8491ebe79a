"""The pictures of trees, two-way tables and Venn diagrams, with a letter for each blank."""

from collections.abc import Sequence

from banana.games.diagrams import Diagram
from banana.games.events import TwoWay, Venn
from banana.games.rules import SORTED
from banana.games.trees import Node, Tree
from banana.pictures.picture import Picture, beside, notice, stack, words
from banana.pictures.svg import Figure
from banana.pictures.tree import Branch, tree
from banana.pictures.two_way import two_way
from banana.pictures.venn import venn
from banana.text.english import some


def tree_picture(diagram: Tree) -> Picture:
    return stack(bare_tree(diagram), *_notes(diagram))


def bare_tree(diagram: Tree) -> Picture:
    players, _, nobody = diagram.colouring

    def working(path: Sequence[Node]) -> str:
        if diagram.root or len(path) == 1:
            return ""
        return f"{' × '.join(diagram.shown(node.entry) for node in path)} ="

    # Ends that only repeat their last branches are drawn just to carry their owners' colours.
    multiplied = any(map(working, diagram.paths()))
    has_ends = multiplied or bool(players)

    def branch(path: tuple[Node, ...]) -> Branch:
        node = path[-1]
        later = [branch((*path, then)) for then in node.then]
        end = _figure(diagram, node.end) if node.end and has_ends else None
        how = "" if diagram.blanks else working(path)
        return Branch(node.label, _figure(diagram, node.entry), later, end, how, node.owner)

    said = []
    along: dict[str, str] = {}
    for path in diagram.paths():
        last = path[-1]
        end = f"{working(path)} {diagram.shown(last.end or '')}".strip()
        end += f" of {diagram.shown(diagram.root)}" if diagram.root else ""
        who = f" ({nobody if last.owner is None else players[last.owner]})" if players else ""
        said.append(f"{', '.join(node.label for node in path)}: {end}{who}")
        along |= {node.entry: diagram.shown(node.entry) for node in path[:-1]}
    if diagram.root and along:
        said.append(f"On the way: {'; '.join(f'{name}: {n}' for name, n in along.items())}.")
    return tree(
        [branch((node,)) for node in diagram.nodes],
        "\n".join(said),
        players,
        titles=diagram.titles,
        nobody=nobody,
        end_title="Path" * multiplied,
        root=_figure(diagram, diagram.root) if diagram.root else None,
    )


def two_way_picture(diagram: TwoWay) -> Picture:
    return stack(bare_two_way(diagram), *_sentences(diagram), *_notes(diagram))


def bare_two_way(diagram: TwoWay, owners: Sequence[Sequence[int | None]] | None = None) -> Picture:
    cells = [[_figure(diagram, name) for name in line] for line in diagram.grid]
    return two_way(diagram.rows, diagram.columns, cells, diagram.titles, owners)


def venn_picture(diagram: Venn) -> Picture:
    regions = "; ".join(f"{name}: {diagram.shown(name)}" for name in diagram.regions.values())
    totals = "; ".join(f"{name} in all: {diagram.shown(name)}" for name in diagram.circles)
    drawing = venn(
        [(e, _figure(diagram, n)) for e, n in zip(diagram.events, diagram.circles, strict=True)],
        {inside: _figure(diagram, name) for inside, name in diagram.regions.items()},
        _figure(diagram, diagram.whole),
        f"A Venn diagram. {regions}.\n{totals}; total: {diagram.shown(diagram.whole)}.",
    )
    return beside(drawing, *_sentences(diagram), *_notes(diagram))


def _figure(diagram: Diagram, name: str) -> Figure:
    letter = diagram.letter(name)
    return Figure(letter, blank=True) if letter else Figure(diagram.entries[name].text)


def _sentences(diagram: TwoWay | Venn) -> list[Picture]:
    if diagram.blanks:
        return []
    expected = [f"These are the counts to expect in {some(diagram.total, 'trial')}."]
    return [*map(words, expected * bool(diagram.trials) + diagram.sentences())]


def _notes(diagram: Diagram) -> list[Picture]:
    notes = [] if diagram.blanks else diagram.notes
    if any(e.kind == "count" and e.value.denominator > 1 for e in diagram.entries.values()):
        notes = [*notes, "Counts that are not whole are rounded to one decimal place."]
    return noted(notes)


def noted(notes: Sequence[str]) -> list[Picture]:
    """That faces come sorted is only a reminder; any other note may be something to put right."""
    return [words(note) if note == SORTED else notice(note) for note in notes]
