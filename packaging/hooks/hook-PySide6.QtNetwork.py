"""Only local sockets are used, so this replaces the hook that adds the TLS plugins and OpenSSL."""

hiddenimports = ["PySide6.QtCore"]
