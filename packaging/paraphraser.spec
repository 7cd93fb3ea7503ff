# The app, for Linux, Windows and macOS. build.py runs this.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)
import contents
import icons
import licences
from project import CONSOLE, HERE, ROOT, VERSION, WINDOWED, other_modules
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

work = Path(workpath)
analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    datas=[*contents.own_data(work), *collect_data_files("unidic_lite", excludes=["**/*.pdf", "**/*-id.def"])],
    hiddenimports=[*contents.own_modules(), *contents.library_modules()],
    hookspath=[str(HERE / "hooks")],
    excludes=[*other_modules(), *contents.UNWANTED_MODULES],
)
binaries = list(filter(contents.is_wanted, analysis.binaries))
datas = list(filter(contents.is_wanted, analysis.datas))

if found := contents.forbidden(name for name, _, _ in [*binaries, *datas]):
    raise SystemExit(f"These are, or may be, under the GPL alone: {', '.join(found)}")
if found := contents.missing_imports(Path(CONF["warnfile"]).read_text("utf-8")):
    raise SystemExit(f"These are imported, but are no dependency in pyproject.toml: {', '.join(found)}")
licences.gather(work / "licences", [source for _, source, _ in binaries])
datas += Tree(str(work / "licences"), prefix="licences")

options = {}
if sys.platform == "win32":
    options = {"icon": str(icons.render(work / "icon.ico", 256)), "manifest": str(HERE / "windows" / "app.manifest")}
archive = PYZ(analysis.pure)
# Linux has no windowed kind of executable, so there the second is a link. A macOS app starts the one listed first.
executables = [
    EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=name == CONSOLE, upx=False, **options)
    for name in ([CONSOLE] if sys.platform == "linux" else [WINDOWED, CONSOLE])
]
app = COLLECT(*executables, binaries, datas, name="paraphraser", upx=False)

if sys.platform == "darwin":
    types = ["public.plain-text", "net.daringfireball.markdown", "org.openxmlformats.wordprocessingml.document"]
    BUNDLE(
        app,
        name="Paraphraser.app",
        icon=str(icons.render(work / "icon.icns", 512)),
        bundle_identifier="app.paraphraser.Paraphraser",
        version=VERSION,
        info_plist={
            "CFBundleExecutable": WINDOWED,
            "CFBundleLocalizations": ["en", "ja"],
            "LSBackgroundOnly": False,  # PyInstaller would set it, for the console executable
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {"CFBundleTypeRole": "Editor", "LSHandlerRank": "Alternate", "LSItemContentTypes": types}
            ],
        },
    )
