name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]
  pull_request:
    paths: ["packaging/**", "pyproject.toml", ".github/workflows/installers.yml"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The Linux app runs on the system that built it and on later ones, so this is the oldest that Qt allows.
        os: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Build and smoke-test the app, and package it
        run: python packaging/launch.py --package

      - name: Install, test and remove the .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb ./dist/*.deb
          xvfb-run -a python packaging/smoke.py /usr/bin
          sudo apt-get remove -y paraphraser

      - name: Install, test and remove the Windows app
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = Join-Path $env:RUNNER_TEMP '言い換え 表'
          $quietly = '/VERYSILENT', '/SUPPRESSMSGBOXES'
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName ($quietly + '/CURRENTUSER' + "/DIR=`"$folder`"") -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          python packaging/smoke.py $folder
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process (Join-Path $folder 'unins000.exe') $quietly -Wait

      - name: Install and test the macOS app, and open a file as Finder does
        if: runner.os == 'macOS'
        run: |
          app="$RUNNER_TEMP/言い換え 表/Paraphraser.app"
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Paraphraser.app" "$app"
          hdiutil detach "$RUNNER_TEMP/image"
          codesign --verify --deep "$app"
          python packaging/smoke.py "$app/Contents/MacOS"
          echo "We made a decision." > "$RUNNER_TEMP/from-finder.txt"
          open --env "PARAPHRASER_HOME=$RUNNER_TEMP/home" -a "$app" "$RUNNER_TEMP/from-finder.txt"
          for _ in $(seq 60); do grep -qs from-finder "$RUNNER_TEMP/home/editor.ini" && exit 0; sleep 1; done
          exit 1

      - uses: actions/upload-artifact@v4
        with:
          name: paraphraser-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*-setup.exe
            dist/*.dmg
          compression-level: 0
          if-no-files-found: error
