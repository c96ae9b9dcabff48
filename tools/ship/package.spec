# PyInstaller's recipe, which `python -m tools.package` runs. PyInstaller supplies the classes.
import sys
from pathlib import Path

from cli import __version__
from tools import ROOT
from tools.ship import bundle, licences

found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=bundle.assets(),
    hiddenimports=bundle.modules(),
    excludes=bundle.UNUSED_MODULES,
)
binaries, datas = bundle.wanted(found.binaries), bundle.wanted(found.datas)

licence_folder = Path(workpath, bundle.LICENCES)
extensions = [Path(name).parts[0] for name, _, kind in binaries if kind == "EXTENSION"]
licences.write(
    licence_folder,
    modules=[*extensions, *(name for name, _, _ in found.pure)],
    libraries=[Path(source) for _, source, kind in binaries if kind == "BINARY"],
)
if sys.platform == "darwin":  # inside, because an .app is moved on its own and is sealed once it is made
    datas += Tree(str(licence_folder), prefix=bundle.LICENCES)

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=bundle.NAME,
    console=False,
    icon=None if sys.platform == "linux" else str(bundle.ICON),
    upx=False,
)
folder = COLLECT(program, binaries, datas, name=bundle.NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=bundle.MAC_APP,
        icon=str(bundle.ICON),
        version=__version__,
        bundle_identifier=bundle.NAME,
        info_plist={"NSHighResolutionCapable": True},
    )
