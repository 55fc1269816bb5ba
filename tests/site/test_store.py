"""The Store's contract, kept by the real one: in Pyodide, in a worker, on IndexedDB."""

import pickle
from base64 import b64decode, b64encode
from itertools import count

import pytest

from pawlour.app.key_values.store import KeyValueStore
from tests.app.test_store import *  # noqa: F403
from tests.site.device import Device, FileHost

pytestmark = pytest.mark.browser

START = """async (python) => {
  const {loadPyodide} = await import(`${python}/pyodide.js`);
  const createPyodideModule = (await import(`${python}/pyodide.asm.js`)).default;
  const pyodide = await loadPyodide({indexURL: python, createPyodideModule});
  for (const archive of [`${python}/libraries.zip`, "../pawlour.zip"]) {
    pyodide.unpackArchive(await (await fetch(archive)).arrayBuffer(), "zip");
  }
  const call = pyodide.runPython(`
import base64, pickle
from pawlour.app.key_values.store import KeyValueStore
from pawlour.site.indexed_db import IndexedDb

async def call(entries, question):
    name, given = pickle.loads(base64.b64decode(question))
    try:
        answer = None, await getattr(KeyValueStore(IndexedDb(entries)), name)(*given)
    except Exception as error:
        answer = type(error), None
    return base64.b64encode(pickle.dumps(answer, 4)).decode()

call`);
  const {Entries} = await import("./entries.js");
  const opened = {};
  globalThis.callStore = (name, question) =>
    call((opened[name] ??= new Entries(name)).call, question);
}"""
_names = map(str, count())


@pytest.fixture(scope="module")
def worker(playwright, site, tmp_path_factory):
    host = FileHost(site)
    device = Device(playwright, tmp_path_factory.mktemp("profile"), host.url).open()
    device.await_python()
    device.worker("app").evaluate(START, host.url + next(site.glob("python-*")).name)
    yield device.worker("app")
    assert device.close() == []
    host.stop()


class InBrowser:
    """Each call is to a new store, so only what is in the database can answer it."""

    store = KeyValueStore

    def __init__(self, worker):
        self.worker, self.name = worker, next(_names)

    def __getattr__(self, method):
        def call(*given):
            question = [self.name, b64encode(pickle.dumps((method, given))).decode()]
            answer = self.worker.evaluate("(question) => callStore(...question)", question)
            error, result = pickle.loads(b64decode(answer))
            if error:
                raise error
            return result

        return call


@pytest.fixture
def store(worker):
    return InBrowser(worker)
