"""The subcommands that maintain memories."""
