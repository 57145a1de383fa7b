name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:
    inputs:
      edition:
        description: The full edition carries the deep model
        type: choice
        options: [standard, full]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  # What Qt needs on Linux. The bundle takes its copies of the X libraries from here.
  LINUX_PACKAGES: >-
    fonts-dejavu-core libdbus-1-3 libegl1 libfontconfig1 libgl1 libxcb-cursor0 libxcb-icccm4 libxcb-image0
    libxcb-keysyms1 libxcb-render-util0 libxcb-shape0 libxkbcommon-x11-0 xvfb

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, python: "3.11" }
          - { runner: windows-latest, python: "3.12" }
          - { runner: macos-latest, python: "3.12" }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Test and lint
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python packaging/run.py test

  package:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        edition: ${{ fromJSON(github.ref_type == 'tag' && '["standard", "full"]' || format('["{0}"]', inputs.edition || 'standard')) }}
        system:
          # A Linux bundle runs on no older a C library than the one it was built with.
          - { runner: ubuntu-22.04, target: x86_64-manylinux_2_35 }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.system.runner }}
    timeout-minutes: 120
    env:
      MACOSX_DEPLOYMENT_TARGET: "12.0"
      SIGNS_FOR_WINDOWS: ${{ github.event_name != 'pull_request' && secrets.WINDOWS_CERTIFICATE != '' }}
      SIGNS_FOR_MACOS: ${{ github.event_name != 'pull_request' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"

      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && xargs sudo apt-get install -y -qq <<<"$LINUX_PACKAGES"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      # pip would choose wheels for the runner's own, newer macOS.
      - name: Install the dependencies
        run: |
          python -m pip install uv
          python -m uv pip install --system --python-platform ${{ matrix.system.target }} \
            --constraint packaging/constraints.txt --editable ".[bundle]"

      - name: Import the Windows certificate
        if: runner.os == 'Windows' && env.SIGNS_FOR_WINDOWS == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $certificate = Import-PfxCertificate -FilePath $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
          Remove-Item $file
          "WINDOWS_CERTIFICATE_THUMBPRINT=$($certificate.Thumbprint)" >> $env:GITHUB_ENV
          (Get-ChildItem "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe")[-1].DirectoryName >> $env:GITHUB_PATH
      - name: Import the Apple certificate
        if: runner.os == 'macOS' && env.SIGNS_FOR_MACOS == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db file=$RUNNER_TEMP/certificate.p12 key=$(uuidgen)
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security list-keychains -d user -s "$keychain" login.keychain-db
          base64 --decode <<<"$CERTIFICATE" >"$file"
          security import "$file" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          rm "$file"
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" >/dev/null
          identity=$(security find-identity -v -p codesigning "$keychain" | awk 'NR == 1 { print $2 }')
          echo "MACOS_SIGNING_IDENTITY=$identity" >>"$GITHUB_ENV"
          if [ -n "$APPLE_ID" ]; then
            xcrun notarytool store-credentials tmclean --apple-id "$APPLE_ID" --password "$APPLE_PASSWORD" --team-id "$APPLE_TEAM"
            echo MACOS_NOTARY_PROFILE=tmclean >>"$GITHUB_ENV"
          fi

      - name: Build
        run: python packaging/build.py --no-install --edition ${{ matrix.edition }}

      - name: Install and self-test on Linux
        if: runner.os == 'Linux'
        run: |
          tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
          xvfb-run -s "-screen 0 1366x768x24" env PATH= "$RUNNER_TEMP/TMClean/tmclean" self-test --screenshot window.png
      - name: Install, self-test, upgrade and uninstall on Windows
        if: runner.os == 'Windows'
        run: |
          python packaging/try_installer.py dist/*-setup.exe --screenshot window.png
          python -m zipfile --extract dist/*-portable.zip portable
          portable/TMClean/tmclean.exe self-test
      - name: Install and self-test on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/TMClean.app" /Applications/TMClean.app
          hdiutil detach -force "$RUNNER_TEMP/image"
          codesign --verify --deep --strict /Applications/TMClean.app
          /Applications/TMClean.app/Contents/MacOS/tmclean self-test --screenshot window.png

      - uses: actions/upload-artifact@v4
        with:
          name: TMClean-${{ matrix.edition }}-${{ matrix.system.target }}
          path: |
            dist/TMClean-*
            window.png
          compression-level: 0
          if-no-files-found: error
