"""Finding games: by id, name, alias, number or file, and by their relatives."""
