"""Every file of the site. Addresses in them are relative, so it works from any folder of a host."""

import base64
import hashlib
import json
from pathlib import Path

import typst

from pawlour.app.pages.assets import catalogue_script, static_folders
from pawlour.app.pages.dark_mode import undarkened
from pawlour.app.pages.rendering import Page, render
from pawlour.art.common.logo import app_icon
from pawlour.games import SPECS, load
from pawlour.games.pictures import picture, pictures_in
from pawlour.i18n import LANGUAGES, _, catalogue_files, speaking
from pawlour.printing.paper import whole_box
from pawlour.printing.settings import PAPERS, Settings
from pawlour.site.build.file_sets import Files, digest, files_in, inside
from pawlour.site.build.python import Python

_STATIC = Path(__file__).parents[1] / "static"
_ICON_SIZES = (180, 192, 512)
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "media-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'"
)


def site_files(python: Python) -> Files:
    """In the order in which to write them: what names a folder comes after that folder."""
    runtime, app = python.runtime(), _app_files() | {"pawlour.zip": python.pawlour()}
    runtime_folder, app_folder = f"python-{digest(runtime)}", f"app-{digest(app)}"
    fetched = [app["pawlour.zip"], *(runtime[name] for name in runtime if not name.endswith(".js"))]
    needed = {
        **inside(f"{runtime_folder}/", runtime),
        **inside(f"{app_folder}/", app),
        **{f"icon-{size}.png": _icon(size) for size in _ICON_SIZES},
        "manifest.json": _manifest(),
        "index.html": _shell(app_folder, runtime_folder, sum(map(len, fetched))),
    }
    return {
        **needed,
        **inside("boxes/", _boxes()),
        "service-worker.js": service_worker(app_folder, needed),
        "licences.txt": python.licences(),
        ".nojekyll": b"",  # Or GitHub Pages would take the files for a blog's source.
    }


def _app_files() -> Files:
    files = inside("shell/", files_in(_STATIC))
    del files["shell/service-worker.js"]
    files["page.html"] = _rendered("site/page.html", ".", policy=_POLICY)
    for place, folder in static_folders().items():
        files |= inside(f"static/{place}", files_in(folder))
    # A class needs a server.
    files = {name: data for name, data in files.items() if not name.startswith("static/class/")}
    for key in (
        f"{folder}/{name}" for folder in ("common", *SPECS) for name in pictures_in(folder)
    ):
        files[f"art/{key}.svg"] = undarkened(picture(key)).encode()
    for language in LANGUAGES:
        files[f"messages/{language}.js"] = catalogue_script(catalogue_files(language)).encode()
        with speaking(language):
            # early-home.js puts the base in.
            home = _rendered("home.html", "/BASE", specs=SPECS.values(), rooms=[], records=[])
        files[f"home-{language}.html"] = home
    return files


def _rendered(template: str, base: str, /, **values: object) -> bytes:
    return render(Page(template, 200, **values), base, True, {}).body


def _shell(app_folder: str, runtime_folder: str, python_bytes: int) -> bytes:
    words, needs_scripts = {}, []
    for language in LANGUAGES:
        with speaking(language):
            words[language] = _rendered("site/shell_words.html", app_folder).decode()
            needs_scripts.append(_("Pawlour needs JavaScript to play."))
    return _rendered(
        "site/shell.html",
        app_folder,
        words=words,
        needs_scripts=needs_scripts,
        policy=_POLICY,
        python=runtime_folder,
        python_bytes=python_bytes,
    )


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in _ICON_SIZES[1:]
        for use in ("any", "maskable")
    ]
    manifest = {
        "name": "Pawlour",
        "short_name": "Pawlour",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#ffefd0",
        "theme_color": "#4d3470",
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _icon(size: int) -> bytes:
    source = b"#page(width: 1in, height: 1in, margin: 0in, image(bytes(sys.inputs.svg)))"
    fonts, svg = typst.Fonts(False, False, []), {"svg": app_icon()}
    png = typst.compile(source, font_paths=fonts, format="png", ppi=size, sys_inputs=svg)
    return png if isinstance(png, bytes) else png[0]


def _boxes() -> Files:
    return {
        f"{name}-{language}-{paper}.pdf": whole_box(
            load(name), Settings(paper, language=language), None
        ).pdf()
        for name in SPECS
        for language in LANGUAGES
        for paper in PAPERS
    }


def service_worker(app_folder: str, needed: Files) -> bytes:
    checksums = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
        for name, data in needed.items()
    }
    site = {"name": digest(needed), "folder": app_folder, "files": checksums}
    script = (_STATIC / "service-worker.js").read_bytes()
    return f"self.SITE = {json.dumps(site, indent=0)};\n\n".encode() + script
