- id: validate
  name: validate 18xx titles
  description: Check the title files, packs and scenario files that a commit changes.
  entry: validate
  language: golang
  files: (?i)\.cue$
  exclude: (^|/)cue\.mod/
  require_serial: true
