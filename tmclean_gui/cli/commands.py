"""The subcommands, and the module of each. Only the one that runs is imported."""

COMMANDS = {
    "check": "check",
    "clean": "clean",
    "info": "info",
    "convert": "convert",
    "search": "search",
    "replace": "replace",
    **dict.fromkeys(("decide", "accepted"), "deciding"),
    "overview": "overview",
    **dict.fromkeys(("merge", "split", "fill"), "maintain.memories"),
    **dict.fromkeys(("reverse", "languages", "strip-tags", "fields", "anonymize"), "maintain.units"),
    "export": "export",
    "terms": "terms",
    "audit": "audit",
    "realign": "realign",
    "resegment": "resegment",
    "changes": "changes",
    "evaluate": "learning",
    "train": "learning",
    "models": "models",
}
"""The module has a function, or a Typer of further commands, of the command's name with _ for -."""
