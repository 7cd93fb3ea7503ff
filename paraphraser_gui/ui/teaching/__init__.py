"""Teaching the editor: the Learn menu and its dialogs (docs/profile.md)."""
