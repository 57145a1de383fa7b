"""Finding user names, e-mail addresses and phone numbers, wherever in a TMX file they stand."""
