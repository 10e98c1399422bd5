; Installs Stacker for one user. windows.py defines VERSION, CONTENTS, RUNTIME, KILOBYTES and OUT.
; The player's data lies in %LOCALAPPDATA%\stacker, which nothing here touches.

Target amd64-unicode
Name "Stacker"
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "Stacker ${VERSION}"
SetCompressor zlib

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Stacker"
!define FILE_TYPE "Stacker.Record"
!define PYTHON "$INSTDIR\${RUNTIME}\pythonw.exe"
; With -I, no other Python on the machine can change what Stacker imports.
!define ARGUMENTS "-I -m stacker"

InstallDir "$LOCALAPPDATA\Programs\Stacker"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "${CONTENTS}/stacker.ico"
!define MUI_UNICON "${CONTENTS}/stacker.ico"
!define MUI_FINISHPAGE_RUN "${PYTHON}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "${ARGUMENTS}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "German"

LangString DataStays ${LANG_ENGLISH} "Stacker will be removed. Your saved games, scores and settings stay."
LangString DataStays ${LANG_GERMAN} "Stacker wird entfernt. Deine Spielstände, Ergebnisse und Einstellungen bleiben."
LangString Running ${LANG_ENGLISH} "Stacker is open. Close it, then try again."
LangString Running ${LANG_GERMAN} "Stacker ist geöffnet. Schließe es und versuche es noch einmal."
LangString TooOld ${LANG_ENGLISH} "Stacker needs Windows 10 or newer."
LangString TooOld ${LANG_GERMAN} "Stacker braucht Windows 10 oder neuer."
LangString Record ${LANG_ENGLISH} "Stacker game"
LangString Record ${LANG_GERMAN} "Stacker-Partie"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Stacker"
VIAddVersionKey /LANG=0 "FileDescription" "Stacker setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "MIT licence"

; A running program's DLL cannot be opened for writing, and deleting the files around it would break the game.
!macro RemoveRuntime
    ${DoWhile} ${FileExists} "$INSTDIR\${RUNTIME}\python311.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\${RUNTIME}\python311.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
    RMDir /r "$INSTDIR\${RUNTIME}"
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveRuntime
    SetOutPath "$INSTDIR"
    File /r "${CONTENTS}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateDirectory "$SMPROGRAMS"
    CreateShortcut "$SMPROGRAMS\Stacker.lnk" "${PYTHON}" "${ARGUMENTS}" "$INSTDIR\stacker.ico"

    WriteRegStr HKCU "Software\Classes\.stacker" "" "${FILE_TYPE}"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(Record)"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\stacker.ico"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open" "FriendlyAppName" "Stacker"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"${PYTHON}" ${ARGUMENTS} open "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Stacker"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\stacker.ico"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
    !insertmacro RemoveRuntime
    ; One by one, since the player may have chosen a folder that holds other things.
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\NOTICES.txt"
    Delete "$INSTDIR\stacker.cmd"
    Delete "$INSTDIR\stacker.ico"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    ; The entries belong to the copy that was installed last.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" "InstallLocation"
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Stacker.lnk"
        ReadRegStr $0 HKCU "Software\Classes\.stacker" ""
        ${If} $0 == "${FILE_TYPE}"
            DeleteRegKey HKCU "Software\Classes\.stacker"
        ${EndIf}
        DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
        DeleteRegKey HKCU "${UNINSTALL_KEY}"
        !insertmacro AnnounceFileTypes
    ${EndIf}
SectionEnd
