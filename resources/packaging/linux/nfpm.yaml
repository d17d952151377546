name: madang
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: Madang <madang@example.invalid>
description: |-
  Four games for the whole family
  Yutnori, tic-tac-toe, snake and Journey to a star, in Korean and English.
depends:
  - libc6 (>= ${GLIBC})
  - libasound2t64 | libasound2
  - libgl1
  - libwayland-client0
  - libx11-6
  # GLFW loads these as it starts, so the program's header does not name them.
  - libegl1
  - libwayland-cursor0
  - libwayland-egl1
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxkbcommon0
  - libxrandr2
  - libxxf86vm1
recommends:
  # Draws the title bar on Wayland, where the compositor does not.
  - libdecor-0-0
contents:
  - src: bin/madang
    dst: /usr/bin/madang
  - src: share
    dst: /usr/share
    type: tree
