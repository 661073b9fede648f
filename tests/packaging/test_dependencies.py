import tomllib

from packaging.requirements import Requirement

from tooling.environment import ROOT, requirements


def test_each_dependency_and_extra_is_a_range_that_holds_its_pin():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    ranges = [Requirement(each) for group in groups for each in group]
    pins = dict(pin.split("==") for pin in requirements("project"))
    assert set(pins) == {each.name for each in ranges}
    for each in ranges:
        assert pins[each.name] in each.specifier, each
        assert "==" not in str(each.specifier), each
