"""The look of the pages that we write: self-contained HTML with no scripts, fit to print."""

import re
from functools import lru_cache
from html import escape

from banana.exercises.question import Question
from banana.exercises.replies import to_html
from banana.pictures.picture import Picture

SIGNATURE = '<meta name="generator" content="The Last Banana">'

_STYLE = """
body{font:16px/1.45 system-ui,sans-serif;color:#1F2328;background:#fff;max-width:60rem;
 margin:0 auto;padding:1.5rem;overflow-wrap:break-word}
h1{font-size:1.7rem;margin:0}h2{font-size:1.25rem;margin:1.8rem 0 .5rem}
h3{font-size:1.05rem;margin:0 0 .3rem}h2,h3{break-after:avoid}p,ul,ol{margin:.4rem 0}
header{border-bottom:4px solid #F7D046;padding-bottom:.5rem;margin-bottom:1rem}
a{color:#005a8e}.quiet{color:#57606a}.aside{float:right;font-weight:400;margin-left:1rem}
pre{background:#f5f3ec;padding:.5rem .7rem;border-radius:6px;white-space:pre-wrap;margin:.4rem 0}
code{font-size:.92em}img,svg{max-width:100%}
table{border-collapse:collapse;margin:.5rem 0}.wide{width:100%}.scroll{overflow-x:auto}
th,td{text-align:left;vertical-align:top;padding:.3rem .6rem;border-bottom:1px solid #D9D4C5}
tr,.card{break-inside:avoid}.figures td,.figures thead th+th{text-align:center}
.card{border:1px solid #D9D4C5;border-left:6px solid var(--tone,#D9D4C5);border-radius:6px;
 padding:.6rem .9rem;margin:.8rem 0;min-width:0}
.right{--tone:#0072B2}.wrong{--tone:#B84A00}.blank{--tone:#6e7781}.teacher{--tone:#F7D046}
.said{white-space:pre-wrap;overflow-wrap:anywhere}
.working{background:#FFFCF2;padding:.3rem .8rem;border-radius:6px;margin-top:.5rem}
.working h3{font-size:.95rem;margin:.3rem 0 0}
.side{display:grid;grid-template-columns:repeat(auto-fill,minmax(15rem,1fr));gap:.6rem}
.side .card{margin:0}
.tiles{display:flex;flex-wrap:wrap;gap:.6rem}.tiles b{display:block;font-size:1.5rem}
.tiles div{flex:1 1 8rem;background:#FFFCF2;border:1px solid #D9D4C5;border-radius:6px;
 padding:.5rem .8rem}
.bar{display:flex;width:13rem;gap:1px}
.bar span,.chip{background:var(--tone);color:#fff;text-align:center;white-space:nowrap;
 font-size:.85rem;padding:.1rem .3rem;print-color-adjust:exact}
.bar .teacher,.chip.teacher{color:#000}
.sheet+.sheet{break-before:page;margin-top:3rem}
.question{break-inside:avoid;padding:.6rem 0;border-bottom:1px solid #D9D4C5}
.question h2{font-size:1.05rem;margin:0}figure img{max-height:62mm;width:auto}
.key{break-inside:auto;border:0}.key table{font-size:.85em}
.key>:not(table){break-inside:avoid}.key .diagram img{max-height:60mm}
td p{margin:0}thead th{white-space:nowrap}
.asked{display:flex;gap:1rem;align-items:flex-start}.asked>:first-child{flex:1;min-width:0}
figure{margin:0;max-width:46%;font-size:.85rem;print-color-adjust:exact}
.diagram{print-color-adjust:exact;break-inside:avoid}.diagram img{max-height:105mm;width:auto}
.line{border-bottom:1px dotted #57606a;height:2rem}
.blank-line{display:inline-block;width:14rem;border-bottom:1px solid #1F2328}
.reply{margin:1rem 0 .4rem}.upside-down{rotate:180deg}
.lesson .question{border:1px solid #8c8777;border-radius:8px;padding:.5rem .8rem;margin:.7rem 0}
.lesson .diagram img{max-height:80mm}.lesson h2{margin-top:1.2rem}
.sitting{border-bottom:4px solid #F7D046;font-size:1.4rem}.sitting~.sitting{break-before:page}
.drawing{display:block;width:112mm;margin:.4rem auto;print-color-adjust:exact}
.to-fill{height:2.2rem;min-width:3.5rem;border:1px solid #8c8777}
blockquote{margin:.6rem 0;padding:0 .8rem;border-left:4px solid #F7D046}
/* Keep on one page what is read together. */
.lesson p,.lesson ul{break-inside:avoid}.lesson p.quiet{break-before:avoid}
.lesson :is(h2+ul,h2+p:has(+.question),p:has(+p>.drawing),p:has(+.diagram,+pre)),
.lesson p:has(>strong):has(+p+p>.drawing),
.question:has(+.question .upside-down),.key>:has(~.working){break-after:avoid}
@page{margin:14mm}
@media print{body{font-size:11pt;line-height:1.35;max-width:none;padding:0}.sheet+.sheet{margin:0}
 .scroll{overflow:visible}}
"""

markdown = lru_cache(maxsize=4096)(to_html)


def page(title: str, body: str) -> str:
    return (
        f'<!doctype html>\n<html lang="en-GB"><head><meta charset="utf-8">{SIGNATURE}'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">"
        f"<title>{escape(title)}</title><style>{_STYLE}</style></head>\n"
        f"<body><main>{body}</main></body></html>\n"
    )


def unlinked(html: str) -> str:
    """For a page that is shown away from the files that it links to."""
    return re.sub(r"</?a\b[^>]*>", "", html)


def framed(title: str, html: str) -> str:
    """A whole page inside a notebook."""
    style = "width:99%;height:640px;border:1px solid #8888"
    about = f'title="{escape(title)}" style="{style}"'
    return f'<iframe {about} sandbox srcdoc="{escape(html)}"></iframe>'


def said(text: str, is_code: bool = False) -> str:
    """A student's own words, as text."""
    text = escape(text if len(text) <= 5000 else text[:5000] + "…")
    return f"<pre><code>{text}</code></pre>" if is_code else f'<span class="said">{text}</span>'


@lru_cache(maxsize=1024)
def _figure(question: Question) -> str:
    drawn = question.sheet(picture=True)["picture"]
    return f"<figure>{Picture(**drawn)._repr_html_()}</figure>" if drawn else ""


def _diagram(picture: Picture | None) -> str:
    return f'<div class="diagram">{picture._repr_html_()}</div>' if picture else ""


@lru_cache(maxsize=1024)
def working(question: Question) -> str:
    """The solution, with its grid, tree or table."""
    return markdown(question.solution) + _diagram(question.solution_picture)


def asked(question: Question, below: str = "", text: str = "") -> str:
    """The question and whatever follows it, with its picture. `text` rewords it."""
    drawn = question.layout.get("picture")
    words = markdown(text or question.text) + _diagram(drawn and Picture(**drawn)) + below
    return f'<div class="asked"><div>{words}</div>{_figure(question)}</div>'


def table(head: list[str], rows: list[list[str]], style: str = "wide") -> str:
    """The cells are HTML. Each row's first is its heading."""
    top = "".join(f'<th scope="col">{cell}</th>' for cell in head)
    body = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for first, *rest in rows
    )
    return f'<table class="{style}"><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table>'
