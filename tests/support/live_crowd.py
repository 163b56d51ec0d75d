"""Simulated people at work on the pages: each is a thread that calls the routes which its page would call."""

import json
import random
import time
import zlib
from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from http.client import HTTPConnection, HTTPException
from itertools import islice
from threading import Event, Thread
from typing import NamedTuple
from urllib.parse import urlsplit

from app.text.frequencies import word_frequencies

WORDS_TAPPED = 0.05
_PAUSE_WITHOUT_WORK = 0.5


class Call(NamedTuple):
    started: float
    seconds: float
    """Until the reply that the person went on with, so with any retries."""
    is_refused: bool


class Stopped(Exception):
    pass


class Crowd:
    """What the people share: where the servers are, when to stop, and the record of what they were told."""

    def __init__(self, *urls, pace=0.0, drafts=0, sends_findings=True):
        """Each person sends a sentence every `pace` seconds on average, or as fast as they can, and saves so many
        `drafts` of it meanwhile. Pages of release 0.1.0 knew neither drafts nor findings."""
        self.urls, self.pace, self.drafts, self.sends_findings = list(urls), pace, drafts, sends_findings
        self.calls, self.retries, self.failures = defaultdict(list), [], []
        self.translations, self.taps, self.verdicts, self.members = {}, set(), [], set()
        self.stopping = Event()
        _german_words()  # Or every thread would load them at once.

    @contextmanager
    def at_work(self, people):
        """Runs each of these functions in a thread for as long as the block lasts."""

        def run(person):
            try:
                person()
            except Stopped:
                pass
            except Exception as failure:
                self.failures.append(failure)

        threads = [Thread(target=run, args=(person,), daemon=True) for person in people]
        for thread in threads:
            thread.start()
        try:
            yield self
        finally:
            self.stopping.set()
            for thread in threads:
                thread.join()
        assert not self.failures, self.failures[:3]

    def rest(self, seconds):
        if self.stopping.wait(seconds):
            raise Stopped


class Browser:
    """One person's connection. Like the pages, it repeats a call that got no answer or was told to wait."""

    def __init__(self, crowd, seed):
        self.crowd, self.rng, self._connection = crowd, random.Random(seed), None

    def call(self, path, token, body=None, headers=None, refusals=()):
        """A POST if there is a body, or else a GET. Returns the reply, or None for one of the expected `refusals`."""
        self.crowd.rest(0)
        started = time.perf_counter()
        content = json.dumps(body).encode() if isinstance(body, dict) else body
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"} | (headers or {})
        while (reply := self._try(path, content, headers))[0] in {None, 429, 503} - set(refusals):
            self.crowd.retries.append(reply[0])
            self.crowd.rest(reply[2] + 0.4 * self.rng.random())
        status, text, _ = reply
        assert status < 300 or status in refusals, (path, status, text)
        call = Call(started, time.perf_counter() - started, is_refused=status >= 300)
        self.crowd.calls[path.rpartition("/")[2]].append(call)
        return json.loads(text) if status < 300 else None

    def _try(self, path, content, headers):
        try:
            self._connection = self._connection or HTTPConnection(urlsplit(self.rng.choice(self.crowd.urls)).netloc)
            self._connection.request("GET" if content is None else "POST", path, content, headers)
            reply = self._connection.getresponse()
            return reply.status, reply.read(), float(reply.headers.get("Retry-After", 0))
        except (OSError, HTTPException):
            self.close()
            return None, b"", 0

    def close(self):
        if self._connection:
            self._connection.close()
        self._connection = None


class Person:
    """Someone with a link, or with an invitation to join by under their id."""

    role: str

    def __init__(self, crowd, id_, address):
        self.crowd, self.id, self.address = crowd, id_, address
        self.browser = Browser(crowd, id_)
        self.rng, self.token = self.browser.rng, address.partition("#")[2]

    def __call__(self):
        try:
            self.crowd.rest(self.rng.random() * self.crowd.pace)
            if self.token or self._join():
                step = self.ask("next")
                while step["name"] not in ("done", "screened_out"):
                    step = getattr(self, step["name"], self.wait_for_work)(step)
        finally:
            self.browser.close()

    def ask(self, action, **body):
        reply = self.browser.call(f"/pages/{self.role}/{action}", self.token, body)
        return reply.get("step", reply)

    def wait_for_work(self, _):
        self.crowd.rest(_PAUSE_WITHOUT_WORK)
        return self.ask("next")

    def think(self, share):
        """Takes about this share of the time for one sentence."""
        self.crowd.rest(self.crowd.pace * share * self.rng.uniform(0.5, 1.5))

    def _join(self):
        arrival = {"parameters": {"PID": self.id}, "secret": "0" * 32}
        view = self.browser.call("/pages/newcomer/join", self.address.rpartition("/")[2], arrival, refusals=[403])
        if view:
            self.token = view["step"]["page"].partition("#")[2]
            self.crowd.members.add(self.id)
        return view


class Translator(Person):
    role = "translator"

    def word_test(self, step):
        self.think(1)
        return self.ask("word-test", id=step["id"], unknown=self.rng.sample(step["words"], 20))

    def tap(self, step):
        self.think(0.2)
        unknown = [word["text"] for word in step["words"] if self.rng.random() < WORDS_TAPPED]
        following = self.ask("taps", assignment=step["assignment"], unknown=unknown)
        if following.get("assignment") == step["assignment"]:
            self.crowd.taps.add((self.id, step["sentence"]))
        return following

    def translate(self, step):
        text, findings = pseudo_german(step["text"], self.id), []
        lease = {"assignment": step["assignment"]}
        for number in range(1, self.crowd.drafts + 1):
            self.think(0.8 / (self.crowd.drafts + 1))
            draft = lease | {"text": text[: len(text) * number // self.crowd.drafts]}
            kept = self.browser.call("/pages/translator/draft", self.token, draft, refusals=[503])
            findings = kept["findings"] if kept else []
        self.think(0.8 / (self.crowd.drafts + 1))
        following = {"name": "findings", "findings": findings}
        while following["name"] == "findings":
            seen = {"findings_seen": [each["check"] for each in following["findings"]]}
            following = self.ask("translation", **lease, text=text, **(seen if self.crowd.sends_findings else {}))
        if following["name"] != "withdrawn":
            self.crowd.translations[self.id, step["sentence"]] = text
        return following


class Grader(Person):
    """Works under the protocol `review`, and accepts two translations in three."""

    role = "grader"

    def review(self, step):
        self.think(1)
        acceptable = zlib.crc32(step["translation"].encode()) % 3 > 0
        following = self.ask("answer", ticket=step["ticket"], acceptable=acceptable)
        if following["name"] not in ("task_ended", "conflict"):
            self.crowd.verdicts.append((step["ticket"], acceptable))
        return following


def pseudo_german(source, author):
    """Returns a common German word for each of the source's. It means nothing, and usually passes the checks."""
    words = _german_words()
    chosen = (words[zlib.crc32(f"{author} {word}".encode()) % len(words)] for word in source.split())
    return " ".join(chosen) + "."


@cache
def _german_words():
    return list(islice(filter(str.isalpha, word_frequencies("de").entries), 500))
