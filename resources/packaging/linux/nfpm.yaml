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
  - libx11-6
  # GLFW loads these as it starts, so the program's header does not name them.
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxxf86vm1
contents:
  - src: bin/madang
    dst: /usr/bin/madang
  - src: share
    dst: /usr/share
    type: tree
