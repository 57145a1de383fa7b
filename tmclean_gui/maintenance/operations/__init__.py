"""Operations that read memories and write new files. `flow` runs them; each is a file of its own."""
