name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux-windows-web:
    runs-on: ubuntu-latest
    # An older glibc than the runner's, so that the Linux packages run on more systems.
    container: golang:1.26-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - name: Match the tag with FyneApp.toml
        run: grep -F "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - run: apt-get update && apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64-win32 zip
      - run: make linux windows web server-packages
      - uses: actions/upload-artifact@v4
        with:
          name: linux-windows-web
          path: .dist/madang[-_]*
          include-hidden-files: true
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: .dist/*.zip
          include-hidden-files: true
          if-no-files-found: error

  android:
    # This runner comes with Android's SDK and NDK.
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - name: make android
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          SOUND: ${{ vars.ANDROID_SOUND }}
        run: |
          if [[ $KEYSTORE_BASE64 ]]; then
            export ANDROID_KEYSTORE=$RUNNER_TEMP/android.p12
            base64 --decode <<<"$KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          else
            echo "::warning::No signing key is set, so no later release will install over this APK."
          fi
          make android
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: .dist/*.apk
          include-hidden-files: true
          if-no-files-found: error

  publish:
    needs: [linux-windows-web, macos, android]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: packages
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        working-directory: packages
        run: |
          sha256sum madang* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
