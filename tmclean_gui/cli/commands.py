"""The subcommands, and the module of each. Only the one that runs is imported."""

COMMANDS = {
    "check": "check",
    "clean": "clean",
    "info": "info",
    "convert": "convert",
    "realign": "realign",
    "resegment": "resegment",
    "changes": "changes",
    "evaluate": "learning",
    "train": "learning",
    "models": "models",
}
"""The module has a function, or a Typer of further commands, of the command's name with _ for -."""
