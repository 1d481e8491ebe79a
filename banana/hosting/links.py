"""Links that open the course, or a teacher's assignment, on Binder."""

import os
import re
import subprocess
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urlencode, urlsplit

from banana.course import LESSONS

BINDER = "https://mybinder.org"
_PULLED_INTO = "from-your-teacher"  # not the repository's name, which could be "notebooks"
_EXAMPLE = "https://github.com/OWNER/REPOSITORY"


class Repository(NamedTuple):
    host: str
    path: str
    ref: str | None  # the branch, tag or commit in the address, if any

    @property
    def url(self) -> str:
        return f"https://{self.host}/{self.path}"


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
        return Repository(f"{parts.hostname}:{port}" if port else str(parts.hostname), path, None)
    if host == "github.com":
        name, page = path.split("/")[:2], path.split("/")[2:]
    else:
        name, page = (half.split("/") for half in path.partition("/-/")[::2])
    if len(name) < 2:
        raise refusal
    ref = unquote(page[1]) if len(page) > 1 and page[0] in ("tree", "blob", "commit") else None
    return Repository(host, "/".join(name).removesuffix(".git"), ref)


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
    """Where this copy of the course is published: what Binder launched, or its git remote."""
    root = Path(__file__).parents[2]
    address = os.environ.get("BINDER_REPO_URL")
    if not address and (root / "binder").is_dir() and (root / ".git").exists():
        address = git_remote(root)
    try:
        return read_repository(address or "").url
    except ValueError:
        return None


def _launch(address: str, ref: str | None, page: str) -> str:
    repository = read_repository(address)
    if repository.host == "github.com":
        source = f"gh/{quote(repository.path)}"
    elif repository.host == "gitlab.com":
        source = f"gl/{quote(repository.path, safe='')}"
    else:
        source = f"git/{quote(repository.url, safe='')}"
    version = quote(ref or repository.ref or "HEAD", safe="")
    return f"{BINDER}/v2/{source}/{version}?urlpath={quote(page)}"


def lesson_link(address: str, file_name: str, ref: str | None = None) -> str:
    return _launch(address, ref, f"lab/tree/notebooks/{file_name}")


def badge(address: str, ref: str | None = None) -> str:
    """Markdown for a README: a button that opens the start page."""
    start = lesson_link(address, LESSONS[0].file_name, ref)
    return f"[![Open in Binder]({BINDER}/badge_logo.svg)]({start})"


def assignment_link(
    repository_url: str, path: str, course: str | None = None, branch: str | None = None
) -> str:
    """Launch the course, then have nbgitpuller fetch and open `path` from a teacher's repository.

    When no address of the course is given or known, that repository must be a copy of the course.
    """
    source = read_repository(repository_url)
    steps = [step for step in re.split(r"[/\\]", path.strip()) if step not in ("", ".")]
    if not steps or ".." in steps:
        raise ValueError("Name the assignment's file inside the repository, like homework.ipynb.")
    query = {
        "repo": source.url,
        "targetPath": _PULLED_INTO,
        "urlpath": f"lab/tree/{_PULLED_INTO}/{quote('/'.join(steps))}",
    }
    if wanted := branch or source.ref:
        query["branch"] = wanted
    return _launch(course or course_address() or source.url, None, f"git-pull?{urlencode(query)}")
