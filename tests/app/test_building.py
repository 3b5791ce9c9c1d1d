"""What can be known of the app without building it."""

import re
import subprocess
import sys

import pytest

from app.building import fetching, markup, site
from app.stand_ins import opencv
from companion.language import LANGUAGES
from companion.language.page import for_page, messages
from companion.web.page import STATIC
from tests.support import ROOT

ONLY_FOR_PHOTOS = {"COLOR_RGB2BGR", "FONT_HERSHEY_SIMPLEX", "LINE_AA", "getTextSize", "polylines", "putText"}


def test_all_that_play_uses_of_opencv_has_a_stand_in():
    folders = ("core", "decks", "table", "vision", "web")
    files = [file for folder in folders for file in (ROOT / "companion" / folder).glob("*.py")]
    source = "".join(file.read_text(encoding="utf-8") for file in files if file.stem not in ("decoding", "films"))
    used = set(re.findall(r"\bcv2\.(\w+)", source))
    assert len(used) > 50
    assert sorted(name for name in used - ONLY_FOR_PHOTOS if not hasattr(opencv, name)) == []


def test_every_word_that_the_app_asks_for_is_in_the_catalogue():
    files = [*ROOT.glob("app/static/app/*.js"), *ROOT.glob("app/host/*.py")]
    keys = set(re.findall(r'"((?:app|page)-[\w-]+)"', "".join(file.read_text(encoding="utf-8") for file in files)))
    assert len(keys) > 40
    assert sorted(keys - set(messages("en"))) == []


def test_both_pages_get_the_policy_and_the_apps_own_script():
    index = markup.index((STATIC / "index.html").read_text(encoding="utf-8"), [*map(for_page, LANGUAGES)])
    report = markup.report((STATIC / "report.html").read_text(encoding="utf-8"))
    scripts = [re.findall(r'<script[^>]* src="(.*?)"', page.partition(markup.POLICY)[2]) for page in (index, report)]
    assert scripts == [["app/supported.js", "app/start.js"], ["app/framed.js", "report.js"]]
    assert "zu alt" in index


def test_a_package_with_another_checksum_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(fetching, "_command", lambda *_: [sys.executable, "-c", "open('a.whl', 'w').write('other')"])
    with pytest.raises(fetching.BuildError, match=r"numpy 1\.0 .* not the one that was tested"):
        fetching.fetched([fetching.Package("pip", "numpy", "1.0", fetching.checksum(b"tested"))], tmp_path)


def test_a_build_replaces_only_an_earlier_one(tmp_path, monkeypatch):
    for name in ("old.js", "new.js"):
        built = {name: b"", site.LISTING: b'{"files": {"%s": {}}}' % name.encode()}
        monkeypatch.setattr(site, "site_files", lambda _, built=built: built)
        site.build(tmp_path)
        (tmp_path / "CNAME").touch()
    assert sorted(file.name for file in tmp_path.iterdir()) == ["CNAME", "new.js", "site.json"]


@pytest.mark.parametrize(
    ("arguments", "status", "told"),
    [([], 2, "takes the folder"), (["mine"], 1, "holds other files"), (["mine/a"], 1, "Can't")],
)
def test_a_wrong_folder_is_refused_and_left_alone(tmp_path, arguments, status, told):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/a").write_text("mine")
    command = [sys.executable, ROOT / "start.py", "--site", *arguments]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, told in done.stderr, "Traceback" in done.stderr) == (status, True, False)
    assert [file.read_text() for file in (tmp_path / "mine").iterdir()] == ["mine"]
