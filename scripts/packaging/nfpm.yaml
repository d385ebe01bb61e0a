# A template: linux.sh fills in the words between at signs.
name: foxling
arch: "@ARCH@"
version: "@VERSION@"
release: "@BUILD@"
section: games
priority: optional
maintainer: "@NAME@ maintainers"
description: |-
  @SUMMARY@
  A virtual pet that hatches, eats, sleeps and grows up, in minutes or by
  your own clock, and plays three minigames.

contents:
  - { src: bin/foxling, dst: /usr/bin/foxling }
  - { src: share/applications/*, dst: /usr/share/applications/ }
  - { src: share/metainfo/*, dst: /usr/share/metainfo/ }
  - { src: share/icons/hicolor, dst: /usr/share/icons/hicolor } # a slash at the end would flatten the folders
  - { src: share/bash-completion/completions/*, dst: /usr/share/bash-completion/completions/ }
  - { src: share/fish/vendor_completions.d/*, dst: /usr/share/fish/vendor_completions.d/ }
  - { src: share/zsh/site-functions/*, dst: /usr/share/zsh/site-functions/, packager: rpm }
  - { src: share/zsh/site-functions/*, dst: /usr/share/zsh/vendor-completions/, packager: deb }
  - { dst: /usr/share/doc/foxling, type: dir }
  - { src: share/doc/foxling/*, dst: /usr/share/doc/foxling/ }

# The binary links the first five. GLFW loads the rest as it starts, so no tool would find them.
overrides:
  deb:
    depends:
      - libc6 (>= @GLIBC@)
      - libasound2t64 | libasound2
      - libgl1
      - libx11-6
      - libwayland-client0
      - libxcursor1
      - libxi6
      - libxinerama1
      - libxrandr2
      - libxxf86vm1
      - libegl1
      - libwayland-cursor0
      - libwayland-egl1
      - libxkbcommon0
    recommends: [libgl1-mesa-dri, hicolor-icon-theme, fonts-noto-cjk]
  # By library, not by package, as Fedora and openSUSE name their packages differently.
  rpm:
    depends:
      - libc.so.6(GLIBC_@GLIBC@)(64bit)
      - libasound.so.2()(64bit)
      - libGL.so.1()(64bit)
      - libX11.so.6()(64bit)
      - libwayland-client.so.0()(64bit)
      - libXcursor.so.1()(64bit)
      - libXi.so.6()(64bit)
      - libXinerama.so.1()(64bit)
      - libXrandr.so.2()(64bit)
      - libXxf86vm.so.1()(64bit)
      - libEGL.so.1()(64bit)
      - libwayland-cursor.so.0()(64bit)
      - libwayland-egl.so.1()(64bit)
      - libxkbcommon.so.0()(64bit)
    recommends: ["font(:lang=zh-cn)", "font(:lang=ja)", "font(:lang=ko)"]

deb:
  compression: xz
rpm:
  compression: xz
