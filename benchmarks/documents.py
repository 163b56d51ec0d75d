"""How the time and memory of a document's whole way grow with its units. The documents are simulated.

python -m benchmarks.documents

Each size runs in a process of its own, with the API in it. The way is: upload, quote, order, upload a version in which
one unit in fifty has changed, and download with a tenth of the units translated. Memory is the rise of the peak.
"""

import json
import resource
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from tempfile import TemporaryDirectory

import numpy as np
import srt
import typer
from starlette.testclient import TestClient
from wordfreq import top_n_list

from app.db.migrate import open_database
from app.main import create_app
from app.settings import Settings
from tests.support.api import ADMIN_KEY, Api
from tests.support.databases import empty_database

STEPS = ("upload", "quote", "order", "version", "download")
WRITERS: dict[str, Callable[[Sequence[str]], str]] = {
    "po": lambda texts: "".join(f'#: app.py:{n}\nmsgid "{text}"\nmsgstr ""\n\n' for n, text in enumerate(texts)),
    "xliff": lambda texts: (
        '<xliff version="1.2"><file><body>\n'
        + "".join(
            f'<trans-unit id="{n}"><source>{text}<x id="1"/></source></trans-unit>\n' for n, text in enumerate(texts)
        )
        + "</body></file></xliff>"
    ),
    "srt": lambda texts: srt.compose(
        srt.Subtitle(n, timedelta(seconds=4 * n), timedelta(seconds=4 * n + 3), text) for n, text in enumerate(texts)
    ),
    "text": lambda texts: "".join(text + (" " if n % 5 else "\n\n") for n, text in enumerate(texts)),
    "markdown": lambda texts: "".join(text + (" " if n % 5 else "\n\n") for n, text in enumerate(texts)),
    "json": lambda texts: json.dumps({f"key{n}": text for n, text in enumerate(texts)}, indent=2),
}


def main(units: int = 5_000, formats: str = " ".join(WRITERS)) -> None:
    print(f"{'':10}", *(f"{title:>20}" for title in (*STEPS, "all, s", "memory, MiB")))
    for name in formats.split():
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
            small, large = pool.map(measure, [name] * 2, [units, 10 * units])
        print(f"{name:10}", *(f"{f'{a:.2f} {b:.1f} {b / a:.1f}x':>20}" for a, b in zip(small, large, strict=True)))


def measure(name: str, units: int) -> list[float]:
    words = np.random.default_rng(0).choice([word for word in top_n_list("en", 3_000) if len(word) > 4], (units, 9))
    texts = [f"The {' '.join(row)}." for row in words.tolist()]
    with TemporaryDirectory() as folder, empty_database(folder) as url:
        open_database(url).close()
        with TestClient(create_app(Settings(database_url=url, api_key=ADMIN_KEY))) as client:
            whole_way(Api(client).new_project(), name, texts[:50])
            before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            seconds = whole_way(Api(client).new_project(), name, texts)
            return [*seconds, sum(seconds), (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1024]


def whole_way(project: Api, name: str, texts: Sequence[str]) -> list[float]:
    seconds = []

    def timed(method: str, path: str, body: object = None, **options: object) -> None:
        start = time.perf_counter()
        project.send(method, path, body, **options).raise_for_status()
        seconds.append(time.perf_counter() - start)

    def upload(version: Sequence[str]) -> None:
        timed("POST", "/documents", content=WRITERS[name](version).encode(), params={"id": "d", "format": name})

    project.save("translators", *({"id": f"t{k}", "price": 10} for k in range(20)))
    upload(texts)
    timed("POST", "/quotes", {"documents": ["d"]})
    timed("POST", "/orders", {"id": "o", "documents": ["d"], "run_length": 5})
    assert project.get("/orders/o")["sentence_count"] == len(texts)
    done = project.get("/sentences", document="d", limit=len(texts) // 10)["items"]
    pairs = [{"translator": "t0", "sentence": each["id"]} for each in done]
    project.save("translations", *(pair | {"text": "Die Fähre legt ab."} for pair in pairs))
    project.save("grades", *(pair | {"acceptable": True} for pair in pairs))
    upload([text if n % 50 else text.replace("The", "That") for n, text in enumerate(texts)])
    timed("GET", "/documents/d/translated")
    return seconds


if __name__ == "__main__":
    typer.run(main)
