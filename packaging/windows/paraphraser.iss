; The Windows installer. build.py defines Version, App and Compression. Uninstalling leaves the profile.

[Setup]
AppId=Paraphraser
AppName=Paraphraser
AppVersion={#Version}
AppPublisher=The Paraphraser authors
DefaultDirName={autopf}\Paraphraser
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
; The first Windows 10 that honours the manifest's UTF-8 code page.
MinVersion=10.0.18362
ChangesAssociations=yes
UninstallDisplayIcon={app}\paraphraser-gui.exe
Compression={#Compression}
SolidCompression=yes
WizardStyle=modern

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "ja"; MessagesFile: "compiler:Languages\Japanese.isl"

[InstallDelete]
; An older version's libraries and pack parts must not mix with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#App}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Paraphraser"; Filename: "{app}\paraphraser-gui.exe"
Name: "{autoprograms}\Paraphraser Look-up"; Filename: "{app}\paraphraser-gui.exe"; Parameters: "lookup --window"

[Registry]
; Offered under "Open with". No file type's default changes.
Root: HKA; Subkey: "Software\Classes\Paraphraser.Document"; ValueType: string; ValueData: "Paraphraser"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Paraphraser.Document\shell\open\command"; ValueType: string; ValueData: """{app}\paraphraser-gui.exe"" ""%1"""
Root: HKA; Subkey: "Software\Classes\.txt\OpenWithProgids"; ValueType: string; ValueName: "Paraphraser.Document"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.md\OpenWithProgids"; ValueType: string; ValueName: "Paraphraser.Document"; ValueData: ""; Flags: uninsdeletevalue
Root: HKA; Subkey: "Software\Classes\.docx\OpenWithProgids"; ValueType: string; ValueName: "Paraphraser.Document"; ValueData: ""; Flags: uninsdeletevalue

[Run]
Filename: "{app}\paraphraser-gui.exe"; Description: "{cm:LaunchProgram,Paraphraser}"; Flags: nowait postinstall skipifsilent
