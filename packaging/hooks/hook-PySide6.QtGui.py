"""PyInstaller's own hook takes every plugin, and so the libraries that they link."""

from contents import wanted_plugins
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = wanted_plugins(binaries)
