# The pages for users, in the order in which Help shows them.
manual_pages = files(
  'using.md',
  'practice.md',
  'one-punch.md',
  'instructions.md',
  'cards.md',
  'knitting.md',
  'decks.md',
  'reward-cards.md',
  'documents.md',
  'command-line.md',
)

# The system's Python comes first, since the system's packages install their modules for that one.
manual_python = find_program('/usr/bin/python3', 'python3')
if run_command(manual_python, '-c', 'import markdown', check: false).returncode() != 0
  error('The manual needs Python-Markdown, which Debian calls python3-markdown.')
endif

manual = custom_target(
  input: manual_pages,
  output: 'manual.html',
  depfile: 'manual.d',
  command: [manual_python, files('manual/make.py'), meson.project_version(), '@OUTPUT@',
            '@DEPFILE@', '@INPUT@'],
  install: true,
  install_dir: manual_dir,
)
