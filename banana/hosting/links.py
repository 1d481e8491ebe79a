"""Links that open the course on Binder, and a homework wherever the course is."""

import json
import os
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urlencode, urlsplit

from banana.course import LESSONS
from banana.text.english import listed, quoted

BINDER = "https://mybinder.org"
_PULLED_INTO = "from-your-teacher"  # not the repository's name, which could be "notebooks"
_EXAMPLE = "https://github.com/OWNER/REPOSITORY"
# Git cannot have both main and main/7b, so what follows one of these is a folder.
_WHOLE_REF = re.compile(r"main|master|HEAD|[0-9a-f]{40}|.*/.*")
_COURSE_FOLDERS = ("notebooks", "docs", "binder")
_FORGES = ("github.com", "gitlab.com", "codeberg.org", "bitbucket.org")
# What follows a server's own address, in that of one of its pages.
_HUB_PAGE = r"hub(/(home|login|admin|token|spawn.*|user.*))?|user/[^/]+(/(lab|doc|tree).*)?"
_LAB_PAGE = r"lab(/index.html)?|(lab|doc)/(tree|workspaces)(/.*)?"
_PAGE = re.compile(f"/((?P<hub>{_HUB_PAGE})|{_LAB_PAGE})$")


class Repository(NamedTuple):
    host: str
    path: str
    refs: tuple[str, ...] = ()  # each branch, tag or commit that the address could mean

    @property
    def url(self) -> str:
        return f"https://{self.host}/{self.path}"

    def ref(self, how_to_say: str) -> str | None:
        if len(self.refs) > 1:
            raise ValueError(
                f"That address could mean the branch {listed(map(quoted, self.refs), 'or')}, "
                f"since a folder is written in the same way. Say which: {how_to_say}."
            )
        return next(iter(self.refs), None)


def read_repository(address: str) -> Repository:
    """Read an address from a browser or from git. A user name or password in it is dropped.

    >>> read_repository("git@github.com:OWNER/REPOSITORY.git").url
    'https://github.com/OWNER/REPOSITORY'
    """
    text = address.strip().strip("<>\"'“”")
    if like_scp := re.fullmatch(r"[\w.-]+@([\w.-]+):/?(.+)", text):
        text = f"ssh://{like_scp[1]}/{like_scp[2]}"
    refusal = ValueError(
        f"That is not the web address of a repository. Binder needs a public one, like {_EXAMPLE}."
    )
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        port = parts.port if parts.scheme == "https" else None
    except ValueError:
        raise refusal from None
    host, path = (parts.hostname or "").removeprefix("www."), parts.path.strip("/")
    if parts.scheme not in ("https", "http", "ssh", "git"):
        raise refusal
    if not re.fullmatch(r"[\w-]+(\.[\w-]+)+", host) or not path or re.search(r"[\s\\]", path):
        raise refusal
    if host not in ("github.com", "gitlab.com"):
        return Repository(f"{parts.hostname}:{port}" if port else str(parts.hostname), path)
    if host == "github.com":
        name, page = path.split("/")[:2], path.split("/")[2:]
    else:
        name, page = (half.split("/") for half in path.partition("/-/")[::2])
    if len(name) < 2:
        raise refusal
    return Repository(host, "/".join(name).removesuffix(".git"), _refs(page))


def _refs(page: list[str]) -> tuple[str, ...]:
    """
    >>> _refs(["tree", "class", "7b"]), _refs(["blob", "y8", "homework.ipynb"])
    (('class', 'class/7b'), ('y8',))
    """
    if len(page) < 2 or page[0] not in ("tree", "blob", "commit"):
        return ()
    first, *rest = map(unquote, page[1:])
    refs = [first]
    if page[0] != "commit" and not _WHOLE_REF.fullmatch(first):
        for step in rest[:-1] if page[0] == "blob" else rest:
            if step in _COURSE_FOLDERS:
                break
            refs.append(f"{refs[-1]}/{step}")
    return tuple(refs)


def git_remote(folder: Path) -> str | None:
    """The address that the checkout round this folder came from, if it has one."""

    def git(*words: str) -> str:
        try:
            done = subprocess.run(["git", *words], cwd=folder, capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            return ""
        return done.stdout.decode("utf-8", "replace").strip()

    names = git("remote").splitlines()
    if not names:
        return None
    return git("config", f"remote.{'origin' if 'origin' in names else names[0]}.url") or None


def course_address() -> str | None:
    """Where this copy of the course is published: what Binder launched, or where it came from."""
    root = Path(__file__).parents[2]
    address = os.environ.get("BINDER_REPO_URL")
    if not address and (root / "binder").is_dir() and (root / ".git").exists():
        address = git_remote(root)
    try:
        return read_repository(address or _installed_from()).url
    except ValueError:
        return None


def _installed_from() -> str:
    """pip keeps the address after `pip install git+https://...`."""
    for copy in metadata.distributions(name="last-banana"):
        origin = json.loads(copy.read_text("direct_url.json") or "{}")
        return str(origin["url"]) if "vcs_info" in origin else ""
    return ""


def _launch(address: str, ref: str | None, page: str) -> str:
    repository = read_repository(address)
    if repository.host == "github.com":
        source = f"gh/{quote(repository.path)}"
    elif repository.host == "gitlab.com":
        source = f"gl/{quote(repository.path, safe='')}"
    else:
        source = f"git/{quote(repository.url, safe='')}"
    ref = ref or repository.ref(
        "write its / in the address as %2F, or give banana links --ref NAME"
    )
    version = quote(ref or "HEAD", safe="")
    return f"{BINDER}/v2/{source}/{version}?urlpath={quote(page)}"


def lesson_link(address: str, file_name: str, ref: str | None = None) -> str:
    return _launch(address, ref, f"lab/tree/notebooks/{file_name}")


def badge(address: str, ref: str | None = None) -> str:
    """Markdown for a README: a button that opens the start page."""
    start = lesson_link(address, LESSONS[0].file_name, ref)
    return f"[![Open in Binder]({BINDER}/badge_logo.svg)]({start})"


def address_here() -> str:
    """Where a class can open the course that this is running in, if that can be told."""
    if sys.platform == "emscripten":
        import pyodide_js

        return str(pyodide_js.lockfileBaseUrl).rpartition("static/")[0]
    return os.environ.get("BINDER_REPO_URL", "")


def homework_link(address: str, homework: str) -> str:
    """Open a packed homework, or with none the course, in a site, hub, JupyterLab or repository.

    It goes in the query, since a login page or a Binder launch would drop what follows a #.

    >>> homework_link("jupyter.school.example/user/khan/lab/tree/a.ipynb", "X")
    'https://jupyter.school.example/hub/user-redirect/lab?homework=X'
    """
    text = address.strip().strip("<>\"'“”")
    query = f"?homework={homework}" if homework else ""
    is_local = re.match(r"localhost\b|[\d.]+(:|/|$)", text)
    refusal = ValueError(
        "That is not the web address of a site, hub, JupyterLab or repository. Open the course as "
        "your class does, and copy the address from the browser."
    )
    if re.match(r"git@|ssh://|git://", text):
        return _launch(text, None, f"lab{query}")
    try:
        parts = urlsplit(text if "://" in text else f"http{'' if is_local else 's'}://{text}")
        port = f":{parts.port}" if parts.port else ""
    except ValueError:
        raise refusal from None
    host = parts.hostname or ""
    if parts.scheme not in ("https", "http") or not re.fullmatch(r"[\w.-]+", host):
        raise refusal
    if "." not in host and "://" not in text and not is_local:
        raise refusal
    path = quote(parts.path, safe="/%~@").rstrip("/")
    origin = f"{parts.scheme}://{host}{port}"
    if host.removeprefix("www.") in _FORGES or path.endswith(".git"):
        return _launch(text, None, f"lab{query}")
    if re.search(r"/v2/(gh|gl|git|gist)/", path):
        return f"{origin}{path}?urlpath={quote(f'lab{query}')}"
    if host.endswith(".mybinder.org"):
        raise ValueError("That Binder will stop when you leave it. Give the repository's address.")
    page = _PAGE.search(path)
    base = path[: page.start()] if page else path.removesuffix("/index.html")
    on_a_hub = f"{base}/hub/user-redirect/lab{query}"
    if page and page["hub"]:
        return origin + on_a_hub
    if page:
        return f"{origin}{base}/lab{'/index.html' * path.endswith('.html')}{query}"
    # This could be any of them. A hub follows `next`, and the others pass it on to our page.
    return f"{origin}{base}/" + f"?next={quote(on_a_hub)}" * bool(homework)


def assignment_link(
    repository_url: str, path: str, course: str | None = None, branch: str | None = None
) -> str:
    """Launch the course, and have nbgitpuller open `path` from a teacher's repository."""
    source = read_repository(repository_url)
    steps = [step for step in re.split(r"[/\\]", path.strip()) if step not in ("", ".")]
    if not steps or ".." in steps:
        raise ValueError("Name the assignment's file inside the repository, like homework.ipynb.")
    query = {
        "repo": source.url,
        "targetPath": _PULLED_INTO,
        "urlpath": f"lab/tree/{_PULLED_INTO}/{quote('/'.join(steps))}",
    }
    if wanted := branch or source.ref("add --branch NAME"):
        query["branch"] = wanted
    if not (course := course or course_address()):
        raise ValueError(
            "The link also needs the course's address, as Binder must start the course before it "
            "fetches your homework. Add --course URL. If your repository "
            "is a copy of the course, give its address again."
        )
    return _launch(course, None, f"git-pull?{urlencode(query)}")
