"""The ``cardnight`` command, one module to a subcommand."""
