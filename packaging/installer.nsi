; The Windows installer, for one user and with no administrator rights. installer.py runs this.
; The data folder, %LOCALAPPDATA%\lacrosse-desktop, is never touched.
Target ${TARGET}
SetCompressor lzma
RequestExecutionLevel user
ManifestDPIAware true

!define NAME "Lacrosse Desktop"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define SEASON "LacrosseDesktop.Season"
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\LacrosseDesktop"

Name "${NAME}"
OutFile "${OUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON icon.ico
!define MUI_UNICON icon.ico
!define MUI_WELCOMEPAGE_TEXT "This installs ${NAME} ${VERSION} for you alone, and needs no \
    administrator.$\r$\n$\r$\nIf you have an earlier version, it is replaced. Your cards, games \
    and seasons stay as they are."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your cards, games and seasons stay \
    where they are, ready for the next time that you install it."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "${FILE}"
        ClearErrors
        FileOpen $0 "${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "${NAME} is open. Close it, and then click Retry." /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; By name, so that anything else that the player keeps in the folder stays.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "$INSTDIR\lacrosse-desktop.exe"
    ${If} ${FileExists} "$INSTDIR\_internal\lacrosse_desktop\*.*"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\third-party-licences"
        Delete "$INSTDIR\LICENSE"
    ${EndIf}
    Delete "${PROGRAM}"
    Delete "$INSTDIR\lacrosse-desktop.exe"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro RemoveProgram ; or an old version's modules and card sets would linger
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\.season" "" "${SEASON}"
    WriteRegStr HKCU "${CLASSES}\${SEASON}" "" "${NAME} season"
    WriteRegStr HKCU "${CLASSES}\${SEASON}\DefaultIcon" "" '"${PROGRAM}",0'
    WriteRegStr HKCU "${CLASSES}\${SEASON}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro TellExplorer

    WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.season" ""
    ${If} $0 == "${SEASON}"
        DeleteRegKey HKCU "${CLASSES}\.season"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${SEASON}"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro TellExplorer
SectionEnd
