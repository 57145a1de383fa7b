; The per-user installer. for_windows.py defines the names in capitals.
; Her data is in $LOCALAPPDATA\TMClean, which nothing here touches.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
; It is well within the size limit, and far quicker to pack than LZMA.
SetCompressor zlib

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\TMClean"
!define APPLICATION_KEY "Software\Classes\Applications\${PROGRAM}"
!define FILE_TYPE "TMClean.File"
!define OPEN '"$INSTDIR\${PROGRAM}" "%1"'
!define EXIT_REFUSED 2

Name "TMClean"
OutFile "${OUTPUT}"
BrandingText "TMClean ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\TMClean"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
AllowSkipFiles off

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey "ProductName" "TMClean"
VIAddVersionKey "FileDescription" "TMClean Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "${COPYRIGHT}"

!ifdef SIGN
  !finalize '${SIGN} "%1"' = 0
  !uninstfinalize '${SIGN} "%1"' = 0
!endif

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "${DESCRIPTION}.$\n$\nIt is installed for you alone, and needs no administrator rights. \
  An earlier version is replaced; your decisions, profiles and word lists are kept.$\n$\n${COPYRIGHT}."
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_FINISHPAGE_SHOWREADME ""
!define MUI_FINISHPAGE_SHOWREADME_TEXT "Put an icon on the desktop, to drop files on"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopIcon
!define MUI_UNCONFIRMPAGE_TEXT_TOP "The program will be removed. Your decisions, profiles and word lists are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

!macro Refuse
  SetErrorLevel ${EXIT_REFUSED}
  Quit
!macroend

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "$INSTDIR\${FILE}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "TMClean is running. Close it first." /SD IDCANCEL IDCANCEL`
      !insertmacro Refuse
    ${EndIf}
  ${Loop}
!macroend

; Only our own files, in case she keeps others in that folder.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "${COMMAND}"
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\${PROGRAM}"
  Delete "$INSTDIR\${COMMAND}"
!macroend

; Under "Open with" only: a double click must still go to her CAT tool.
!macro Offer EXTENSION
  WriteRegStr HKCU "Software\Classes\${EXTENSION}\OpenWithProgids" "${FILE_TYPE}" ""
  WriteRegStr HKCU "${APPLICATION_KEY}\SupportedTypes" "${EXTENSION}" ""
!macroend

!macro Withdraw EXTENSION
  DeleteRegValue HKCU "Software\Classes\${EXTENSION}\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey /ifempty HKCU "Software\Classes\${EXTENSION}\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "Software\Classes\${EXTENSION}"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "TMClean needs a 64-bit Windows 10 or later." /SD IDOK
    !insertmacro Refuse
  ${EndIf}
FunctionEnd

Function AddDesktopIcon
  CreateShortcut "$DESKTOP\TMClean.lnk" "$INSTDIR\${PROGRAM}"
FunctionEnd

Section
  ; Libraries that an earlier version left could be loaded in place of the new ones.
  ${If} ${FileExists} "$INSTDIR\${PROGRAM}"
    !insertmacro RemoveProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\TMClean.lnk" "$INSTDIR\${PROGRAM}"

  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "Translation memory or bilingual file"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '${OPEN}'
  WriteRegStr HKCU "${APPLICATION_KEY}" "FriendlyAppName" "TMClean"
  WriteRegStr HKCU "${APPLICATION_KEY}\shell\open\command" "" '${OPEN}'
  !define ForExtension "!insertmacro Offer"
  !include "${EXTENSIONS}"
  !insertmacro TellExplorer

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "TMClean"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\TMClean.lnk"
  Delete "$DESKTOP\TMClean.lnk"

  !define /redef ForExtension "!insertmacro Withdraw"
  !include "${EXTENSIONS}"
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  DeleteRegKey HKCU "${APPLICATION_KEY}"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro TellExplorer
SectionEnd
