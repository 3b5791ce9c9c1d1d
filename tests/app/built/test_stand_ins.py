import json
from pathlib import Path

import numpy as np

from tests.app.built import cases

WORKER = b"""
import { startPython } from "./worker/python.js";
onmessage = async ({ data }) => {
  try {
    postMessage((await startPython()).runPython(data));
  } catch (error) {
    postMessage(JSON.stringify({ fault: error.message }));
  }
};
"""
RUN = """(code) => new Promise((done) => {
  Object.assign(new Worker("cases.js", { type: "module" }), { onmessage: ({ data }) => done(data) }).postMessage(code);
})"""
AS_JSON = "import json; json.dumps({name: np.asarray(value).tolist() for name, (value, _) in results().items()})"


def test_the_stand_ins_give_what_opencv_and_onnx_runtime_do(host, device):
    host.made |= {"cases.html": lambda: b"<link rel=icon href=icon.svg>", "cases.js": lambda: WORKER}
    page = device()
    page.goto(host.url + "cases.html")
    theirs = json.loads(page.evaluate(RUN, f"import app.host\n{Path(cases.__file__).read_text()}\n{AS_JSON}"))
    assert "fault" not in theirs, theirs["fault"]
    wrong = {}
    for name, (ours, leeway) in cases.results().items():
        is_alike = np.shape(ours) == np.shape(theirs[name])
        if (error := np.abs(np.subtract(ours, theirs[name], dtype=float)).max() if is_alike else np.inf) > leeway:
            wrong[name] = error
    assert wrong == {}
