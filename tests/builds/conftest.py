import pytest


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a made-up package, and returns the path of its module."""
    site = tmp_path / "site-packages"
    site.mkdir()
    monkeypatch.syspath_prepend(site)

    def install(name, metadata="License: MIT", texts=("licenses/LICENSE",)):
        info = f"{name}-1.2.dist-info"
        files = {f"{info}/{text}": f"{name}'s {text}" for text in texts}
        files[f"{name}.py"] = ""
        files[f"{info}/METADATA"] = (
            f"Metadata-Version: 2.4\nName: {name}\nVersion: 1.2\n{metadata}\n"
        )
        files[f"{info}/RECORD"] = "".join(f"{file},,\n" for file in files)
        for file, text in files.items():
            (site / file).parent.mkdir(parents=True, exist_ok=True)
            (site / file).write_text(text, encoding="utf-8")
        return site / f"{name}.py"

    return install
