- rule:
    name: S001
    message: Keep a line within 120 characters.
    flags: re.MULTILINE
    patterns:
      - ^[^\n]{121,}$
