"""Every notebook as a page in real JupyterLab, in a 1024-pixel window."""

import pytest
from notebook_runner import NOTEBOOKS

# Each visible control whose name is missing, or that the Tab key passes by.
UNLABELLED = """outputs => outputs.flatMap(output => [...output.querySelectorAll(
        'input, select, textarea, button, [role=slider]')])
    .filter(control => control.checkVisibility())
    .filter(control => {
        const names = [
            control.getAttribute('aria-label'),
            control.tagName === 'BUTTON' && control.textContent,
            ...[...(control.labels ?? [])].map(label => label.textContent),
            ...(control.ariaLabelledByElements ?? []).map(label => label.textContent),
        ];
        const isInAGrid = control.matches('[data-row]')  // one stop for Tab, and then arrow keys
            && control.closest('[style*="--columns"]')?.querySelector('input[tabindex="0"]');
        return !names.some(name => name && name.trim()) || (control.tabIndex < 0 && !isInAGrid);
    })
    .map(control => control.outerHTML.slice(0, 200))"""
TOO_WIDE = """outputs => outputs
    .filter(output => [...output.querySelectorAll('.jp-OutputArea-output, .widget-box')]
        .some(part => part.scrollWidth > part.clientWidth + 2))
    .map(output => output.closest('.jp-Cell').querySelector('.cm-content').textContent)"""

# Each list that is too narrow for its longest choice, beside an arrow of 20 pixels.
CLIPPED = """outputs => outputs.flatMap(output => [...output.querySelectorAll('select')])
    .filter(list => list.checkVisibility())
    .flatMap(list => {
        const pen = document.createElement('canvas').getContext('2d');
        const style = getComputedStyle(list);
        pen.font = style.font;
        const room = list.clientWidth - parseFloat(style.paddingLeft)
            - parseFloat(style.paddingRight) - 20;
        return [...list.options].map(o => o.text).filter(t => pen.measureText(t).width > room);
    })"""


def faults(notebook):
    found = {
        "errors": notebook.errors(),
        "unlabelled": notebook.outputs.evaluate_all(UNLABELLED),
        "too wide": notebook.outputs.evaluate_all(TOO_WIDE),
        "clipped": notebook.outputs.evaluate_all(CLIPPED),
        "axe": notebook.axe(),
    }
    notebook.page.emulate_media(color_scheme="dark")
    notebook.page.wait_for_selector("body[data-jp-theme-light=false]", state="attached")
    notebook.page.wait_for_selector("#jupyterlab-splash", state="detached")
    found["axe in the dark theme"] = notebook.axe()
    return {kind: lines for kind, lines in found.items() if lines}


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_runs_fits_and_is_accessible(lab, name):
    assert faults(lab.arrive(name, width=1024).run_all().show_all()) == {}


def test_each_kind_of_fault_is_caught(lab):
    name = lab.write(
        "faulty.ipynb",
        "import ipywidgets as w\nw.Text()",
        "print('\\n' * 80)",
        """w.HTML('<p style="color:#222">Lost in the dark</p><p style="color:#eee">Pale</p>')""",
        """w.HTML('<p style="width:3000px">Wide</p>')""",
        "w.Dropdown(options=['Long ' * 20], description='List')",
        "1 / 0",
    )
    found = faults(lab.open(name, width=1024).run_all())
    kinds = ["errors", "unlabelled", "too wide", "clipped", "axe", "axe in the dark theme"]
    assert list(found) == kinds
    assert "Lost in the dark" not in "".join(found["axe"])
    assert "Lost in the dark" in "".join(found["axe in the dark theme"])
