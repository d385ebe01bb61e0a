# scripts/test pins the linter's version.
version: "2"

run:
  relative-path-mode: cfg

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - misspell # with no locale, so that British spelling passes
    - nolintlint
    - revive
    - unconvert
    - unparam

  settings:
    nolintlint:
      require-explanation: true
      require-specific: true

    # Imports run one way: main → app → widgets, assets, pet.
    # A package is matched by prefix, or exactly when it ends in $.
    depguard:
      rules:
        main:
          files: ["${config-path}/*.go", "!$test"]
          deny:
            - { pkg: foxling/widgets, desc: drawing belongs to app }
        widgets:
          files: ["${config-path}/widgets/**"]
          deny:
            - { pkg: foxling/app, desc: widgets know nothing of the app }
            - { pkg: foxling/pet, desc: widgets draw what they are given and know no rules }
        assets:
          files: ["${config-path}/assets/**"]
          deny:
            - { pkg: foxling/app, desc: assets know nothing of the app }
            - { pkg: foxling/pet, desc: assets know no rules }
            - { pkg: foxling/widgets, desc: "widgets import assets, never the reverse" }
        rules-import-nothing-above:
          files: ["${config-path}/pet/**"]
          list-mode: lax
          allow: [foxling/pet]
          deny:
            - { pkg: foxling/, desc: the rules import only other rules }
        rules-are-pure:
          files: ["${config-path}/pet/**", "!$test"]
          deny:
            - { pkg: fyne.io/, desc: the rules know no window }
            - { pkg: github.com/fyne-io/, desc: the rules draw nothing }
            - { pkg: os, desc: the rules touch no files; embed the data or take it as an argument }
            - { pkg: io/ioutil, desc: the rules touch no files }
            - { pkg: path/filepath, desc: the rules touch no files }
            - { pkg: github.com/gofrs/flock, desc: the rules touch no files }
            - { pkg: github.com/natefinch/atomic, desc: the rules touch no files }
            - { pkg: log, desc: the rules answer with state and events }
            - { pkg: net, desc: the rules touch nothing outside }
            - { pkg: syscall, desc: the rules touch nothing outside }
            - { pkg: golang.org/x/sys, desc: the rules touch nothing outside }
            - { pkg: crypto/rand, desc: the rules are given a seed }
        minigames:
          files: ["${config-path}/pet/games/**", "!$test"]
          deny:
            - { pkg: foxling/pet$, desc: minigames do not know the fox }
            - { pkg: foxling/pet/games/, desc: minigames do not know each other; share through pet/games }
        no-window:
          files: ["${config-path}/app/save/**", "${config-path}/app/instance/**", "${config-path}/app/core/**", "${config-path}/app/platform/native/**"]
          deny:
            - { pkg: fyne.io/fyne, desc: this package must work and cross-compile without a window }
        window-system:
          files: ["$all", "!${config-path}/app/platform/**", "!${config-path}/app/e2e/**"]
          deny:
            - { pkg: github.com/go-gl, desc: only app/platform knows GLFW }
            - { pkg: github.com/jezek/xgb, desc: only app/platform knows X11 }
            - { pkg: github.com/ebitengine/purego, desc: only app/platform knows Cocoa }
            - { pkg: golang.org/x/sys, desc: only app/platform knows Win32 }
            - { pkg: github.com/godbus, desc: only app/platform knows D-Bus }
            - { pkg: fyne.io/systray, desc: only app/platform has the tray }
        sound:
          files: ["$all", "!${config-path}/app/sound/**"]
          deny:
            - { pkg: github.com/gen2brain/malgo, desc: only app/sound opens the sound device }

    # These hold under pet/ only: see the exclusions.
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTicker|NewTimer|Local|LoadLocation|Time\.Local)$
          pkg: ^time$
          msg: the rules are given the time
        - pattern: ^rand\.(N|Int\w*|Uint\w*|\w*Float\d+|Perm|Shuffle|Seed|Read)$
          pkg: ^math/rand(/v2)?$
          msg: the rules roll their own seeded dice
        - pattern: ^toml\.DecodeFile$
          msg: the rules touch no files
        - pattern: ^(fmt\.Print(f|ln)?|print|println)$
          msg: the rules answer with state and events

  exclusions:
    presets: [std-error-handling]
    rules:
      - { linters: [forbidigo], path-except: ^pet/ }
      - { linters: [forbidigo, unparam], path: _test\.go$ }
