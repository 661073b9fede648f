import re

import pytest

from tooling.environment import ROOT


@pytest.mark.slow
def test_the_examples_run_and_the_learner_improves(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pages = ("python.md", "learning-agents.md")
    text, names = "".join((ROOT / "docs" / page).read_text("utf-8") for page in pages), {}
    for example in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(example, names)
    assert names["win_rates"][-1] > names["win_rates"][0] + 0.2
    assert (tmp_path / "report" / "index.html").exists()
