"""Timing a key press in the browser."""


def watch(new: str, key: str = "") -> str:
    """A script for a cell's output. It sets `painted` to the seconds from a key (any, if none is
    named) to the end of the first frame drawn after a change.

    `new` is JavaScript that defines `isNew()`, and may look at `output` before the press.
    """
    return f"""output => {{
      {new}
      let start;
      const note = event => {{ if (!{key!r} || event.key === {key!r}) start ??= event.timeStamp }};
      addEventListener('keydown', note, true);
      window.painted = new Promise((done, fail) => {{
        setTimeout(() => fail(new Error('The output did not change')), 30000);
        const watcher = new MutationObserver(async () => {{
          if (!isNew()) return;
          watcher.disconnect();
          removeEventListener('keydown', note, true);
          await Promise.all([...output.querySelectorAll('img')].map(image => image.decode()));
          requestAnimationFrame(() => {{
            const after = new MessageChannel();
            after.port1.onmessage = () => done((performance.now() - start) / 1000);
            after.port2.postMessage(0);
          }});
        }});
        watcher.observe(output, {{childList: true, subtree: true}});
      }});
    }}"""
