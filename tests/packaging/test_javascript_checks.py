from tooling import javascript


def test_only_the_listed_files_are_spared_their_type_faults():
    spared = f"{javascript.unchecked_files()[0]}(1,1): error TS7006: any.\n  More about it."
    kept = ["site/js/new.js(2,3): error TS2322: wrong.\n  More.", "error TS5023: Unknown option."]
    assert javascript.type_faults("\n".join([kept[0], spared, kept[1]])) == kept
